import 'dart:convert';
import 'dart:io';

import 'package:cascade_recorder/io.dart';

import 'runner.dart';
import 'sample_hand.dart';

List<Object?> _open(String report) {
  final [first, ...body, last] = LineSplitter.split(report).toList();
  expect(
    [first, last],
    ['-----BEGIN CASCADE REPORT-----', '-----END CASCADE REPORT-----'],
  );
  expect(body.take(body.length - 1).every((line) => line.length == 64), true);
  final text = utf8.decode(zlib.decode(base64.decode(body.join())));
  return decodeLines(LineSplitter.split(text));
}

void reportRingTests() {
  test('a report has the last hands and the one in play', () async {
    final ring = ReportRing(capacity: 3);
    final recorder = CascadeRecorder([ring]);
    ['a', 'b', 'c'].forEach(recorder.recordSample);
    final hand = recorder.beginHand(sampleSpec, id: 'd')..beat(kingPips);

    final during = _open(await ring.export());
    expect(namesIn(during), ['b', 'c', 'd']);
    expect(at(during, '2.ui.unfinished'), true);

    hand.end();
    final after = _open(await ring.export());
    expect(namesIn(after), ['b', 'c', 'd']);
    expect(at(after, '2.ui.unfinished'), null);
  });

  test('a ring keeps the numbers of a run, and hands that lost', () async {
    final folder = temporaryFolder();
    final first = CascadeRecorder([ReportRing(folder: folder)])
      ..beginRun(name: 'r')
      ..recordSample('evicted')
      ..recordHand(specEndingIn(CascadeOutcome.loss), [])
      ..beginHand(specEndingIn(CascadeOutcome.bust)).end();
    await first.close();

    final ring = ReportRing(capacity: 3, folder: folder);
    CascadeRecorder([ring])
      ..beginRun(name: 'r', nextHand: first.run!.nextHand)
      ..beginHand(specEndingIn(CascadeOutcome.push));
    final records = _open(await ring.export());
    expect(placesIn(records), ['r 2', 'r 3', 'r 4']);
    expect(records.map((record) => at(record, 'spec.outcome')), [
      'loss',
      'bust',
      'push',
    ]);
  });

  test('a ring survives a kill in mid-hand', () async {
    final folder = temporaryFolder();
    final script = Platform.script.resolve('killed_game.dart').toFilePath();
    final game = await Process.start(Platform.resolvedExecutable, [
      script,
      folder,
    ]);
    await game.stdout.first;
    game.kill(ProcessSignal.sigkill);
    await game.exitCode;

    final records = _open(await ReportRing(folder: folder).export());
    expect(namesIn(records), ['sample', 'whole', 'cut']);
    expect(at(records, '1.harness.unfinished'), null);
    expect(at(records, '2.harness.unfinished'), true);
    expect(at(records, '2.ui.unfinished'), true);
    expect(at(records, '2.ui.events.0.source'), 'KS');
  });

  test(
    'a later run carries on, within capacity, past a damaged file',
    () async {
      final folder = temporaryFolder();
      final first = CascadeRecorder(
        [ReportRing(folder: folder)],
        ruleset: {'name': 'old'},
      );
      ['a', 'b', 'c'].forEach(first.recordSample);
      await first.close();
      File('$folder/hand-2.jsonl').writeAsStringSync('{"id": "c", "sp');

      final ring = ReportRing(capacity: 2, folder: folder);
      CascadeRecorder([ring], ruleset: {'name': 'new'}).recordSample('d');
      expect(namesIn(_open(await ring.export())), ['old', 'b', 'new', 'd']);
      expect([Directory(folder).listSync().length, ring.dropped], [2, 1]);
    },
  );

  test('only the last hand with frames keeps them, across runs', () async {
    final folder = temporaryFolder();
    final ring = ReportRing(folder: folder);
    CascadeRecorder([ring])
      ..recordPictured('a')
      ..recordPictured('b')
      ..recordSample('c');
    expect(framedIn(_open(await ring.export())), [false, true, false]);

    final later = ReportRing(folder: folder);
    CascadeRecorder([later]).recordPictured('d');
    final records = _open(await later.export());
    expect(namesIn(records), ['a', 'b', 'c', 'd']);
    expect(framedIn(records), [false, false, false, true]);
    expect(
      Directory(folder)
          .listSync()
          .where((file) => File(file.path).readAsStringSync().contains('frame'))
          .length,
      1,
    );
  });

  test('a ring whose folder is unusable still reports from memory', () async {
    final file = File('${temporaryFolder()}/a-file')..createSync();
    final ring = ReportRing(folder: file.path);
    CascadeRecorder([ring]).recordSample('a');
    expect(namesIn(_open(await ring.export())), ['a']);
    expect(ring.lastError is FileSystemException, true);
  });
}
