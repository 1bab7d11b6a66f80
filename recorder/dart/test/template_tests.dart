import 'dart:convert';
import 'dart:io';

import 'runner.dart';

void templateTests() {
  test('the files of `cascade init` compile, and name their blank', () async {
    final game = temporaryFolder();
    final templates = Platform.script.resolve(
      '../../../resources/templates/init/',
    );
    for (final place in [
      'lib/cascade_adapter.dart',
      'tool/cascade_resolver.dart',
    ]) {
      File('$game/$place').parent.createSync();
      File.fromUri(
        templates.resolve(place.split('/').last),
      ).copySync('$game/$place');
    }
    final packages = Platform.script.resolve(
      '../.dart_tool/package_config.json',
    );
    final resolver = await Process.start(Platform.resolvedExecutable, [
      '--packages=${packages.toFilePath()}',
      '$game/tool/cascade_resolver.dart',
    ]);
    resolver.stdin.writeln('{"cards": ["KS"]}');
    await resolver.stdin.close();
    expect(await utf8.decodeStream(resolver.stderr), '');
    expect(jsonDecode(await utf8.decodeStream(resolver.stdout)), {
      'error':
          'UnimplementedError: fill in resolveSpec in lib/cascade_adapter.dart',
    });
  });
}
