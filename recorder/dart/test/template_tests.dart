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
    final packages = File('$game/package_config.json')
      ..writeAsStringSync(
        jsonEncode({
          'configVersion': 2,
          'packages': [
            for (final (name, root) in [
              ('cascade_recorder', Platform.script.resolve('../')),
              ('my_game', Uri.directory(game)),
            ])
              {'name': name, 'rootUri': '$root', 'packageUri': 'lib/'},
          ],
        }),
      );
    final resolver = await Process.start(Platform.resolvedExecutable, [
      '--packages=${packages.path}',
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
