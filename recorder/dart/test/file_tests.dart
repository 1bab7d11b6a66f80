import 'dart:io';

import 'package:cascade_recorder/io.dart';

import 'runner.dart';
import 'sample_hand.dart';

void fileTests() {
  test('tests of one name each get a file, written without waiting', () {
    final folder = temporaryFolder();
    for (final id in ['a', 'b']) {
      final recorder = CascadeRecorder([
        testFileSink('../a test', folder: folder),
      ])..recordSample(id);
      afterTest(recorder.close);
    }
    final files = Directory(folder).listSync().cast<File>();
    final lines = files.expand((file) => file.readAsLinesSync());
    expect(namesIn(decodeLines(lines))..sort(), ['a', 'b']);
  });

  test('a file sink appends after a line torn by a crash', () async {
    final file = File('${temporaryFolder()}/hands.jsonl')
      ..writeAsStringSync('{"id": "to');
    final recorder =
        CascadeRecorder([FileSink(file.path)], ruleset: sampleRuleset)
          ..recordSample('a')
          ..recordSample('b');
    await recorder.close();
    final lines = file.readAsLinesSync();
    expect(lines.first, '{"id": "to');
    expect(namesIn(decodeLines(lines.skip(1))), ['sample', 'a', 'b']);
  });

  test('a path that cannot be written costs hands, not the game', () async {
    final folder = temporaryFolder();
    final recorder = CascadeRecorder([FileSink(folder), BatchFileSink(folder)])
      ..recordSample('a')
      ..recordSample('b');
    await recorder.close();
    expect(recorder.dropped, 4);
    expect(recorder.lastError is FileSystemException, true);
  });

  test('a hand counts as queued until it is in the file', () async {
    final file = File('${temporaryFolder()}/hands.jsonl');
    final recorder = CascadeRecorder([FileSink(file.path)])..recordSample('a');
    afterTest(recorder.close);
    var isFlushed = false;
    recorder.flush().then((_) => isFlushed = true).ignore();
    while (recorder.queued > 0) {
      await Future<void>(() {});
    }
    expect(isFlushed, true);
    expect(namesIn(decodeLines(file.readAsLinesSync())), ['a']);
  });

  test('a batch sink has written before the loop ever yields', () {
    final file = File('${temporaryFolder()}/new/batch.jsonl');
    final recorder = CascadeRecorder([BatchFileSink(file.path)])
      ..recordSample('a')
      ..recordSample('b');
    afterTest(recorder.close);
    expect(namesIn(decodeLines(file.readAsLinesSync())), ['a', 'b']);
  });

  test('each golden has one file, which a second run replaces', () {
    final folder = temporaryFolder();
    recordGolden('a/b', sampleSpec, [kingPips], folder: folder);
    recordGolden('A b', sampleSpec, [kingPips], folder: folder);
    final file = recordGolden('a/b', sampleSpec, [finalScore], folder: folder)!;
    expect(Directory(folder).listSync().length, 2);
    expect(decodeLines(file.readAsLinesSync()), [
      {
        'id': 'a/b',
        'spec': sampleSpec.toJson(),
        'golden': {
          'events': [finalScore.toJson()],
        },
      },
    ]);
  });
}
