import 'dart:async';
import 'dart:convert';
import 'dart:io';
import 'dart:typed_data';

import 'package:cascade_recorder/io.dart';

import 'runner.dart';
import 'sample_hand.dart';
import 'virtual_screen.dart';

/// Two beats, of which the first has the picture that [camera] gives.
VirtualScreen _filmed(ScreenCamera camera) {
  var isFirst = true;
  final screen = VirtualScreen(camera: () => isFirst ? camera() : null)
    ..hold(kingPips, '10')
    ..hold(finalScore, '10');
  isFirst = false;
  return screen..watch.end();
}

void frameTests() {
  test('each beat gets the picture of its end, and keeps its time', () {
    late final VirtualScreen screen;
    screen = VirtualScreen(camera: () => samplePng(width: screen.nowMs += 30));
    screen
      ..hold(kingPips, '10')
      ..hold(finalScore, '10')
      ..watch.end();
    expect(screen.each('frame'), [
      uriOf(samplePng(width: 430)),
      uriOf(samplePng(width: 860)),
    ]);
    expect(screen.each('atMs'), [0, 400]);
  });

  test('no picture is taken of a screen that shows something else', () {
    final screen = VirtualScreen(camera: samplePng)
      ..watch.beat(kingPips)
      ..hold(kingPips, '10')
      ..hold(kingPips, '10')
      ..watch.paused()
      ..hold(finalScore, '10')
      ..watch.resumed()
      ..watch.left();
    expect(screen.each('frame'), [null, uriOf(samplePng()), null, null]);
  });

  test('a hand waits for a late picture, and close waits for both', () async {
    final png = Completer<Uint8List>();
    final screen = _filmed(() => png.future);
    final closed = screen.recorder.close();
    await Future<void>.delayed(Duration.zero);
    expect([screen.lines.length, screen.recorder.queued], [0, 1]);
    png.complete(samplePng());
    await closed;
    expect(screen.each('frame'), [uriOf(samplePng()), null]);
    expect([at(screen.track, 'unfinished'), screen.recorder.queued], [null, 0]);
  });

  test(
    'a picture that is bad, fails or never comes costs only itself',
    () async {
      for (final camera in <ScreenCamera>[
        () => Uint8List(0),
        () => Uint8List(100),
        () => samplePng(width: 2049),
        () => samplePng(height: 2049),
        () => samplePng(bytes: 384000),
        () => throw StateError('no surface'),
        () => Future.error(StateError('no surface')),
        () => Completer<Uint8List>().future,
      ]) {
        final screen = _filmed(camera);
        await screen.recorder.flush();
        expect(screen.each('frame'), [null, null]);
        expect(screen.each('shown.chips'), ['10', '10']);
        expect(
          [screen.recorder.droppedFrames, screen.recorder.dropped],
          [1, 0],
        );
      }
    },
  );

  test('frames stop before the record is too long for Cascade', () {
    // Each frame is 400,022 characters, so four fit in two million. The longest
    // note takes three million bytes, which leaves no room for those four.
    for (final (noteLength, kept) in [(0, 4), (1000000, 0)]) {
      final lines = <String>[];
      final recorder = CascadeRecorder([CallbackSink(lines.add)]);
      final hand = recorder.beginHand(
        sampleSpec,
        meta: {'note': '万' * noteLength},
      );
      for (var beat = 0; beat < 12; beat++) {
        hand
          ..beat(kingPips)
          ..pictured(samplePng(width: 2048, height: 2048, bytes: 300000));
      }
      hand.end();
      expect(utf8.encode(lines.single).length < 4000000, true);
      expect('"frame"'.allMatches(lines.single).length, kept);
      expect([recorder.droppedFrames, recorder.dropped], [12 - kept, 0]);
    }
  });

  test('a full queue gives up its oldest frames, and no hand', () async {
    final path = '${temporaryFolder()}/hands.jsonl';
    final recorder = CascadeRecorder([FileSink(path, maxQueuedLength: 100000)]);
    // Two frames of 40,000 characters fit.
    for (final id in ['a', 'b', 'c', 'd']) {
      recorder.recordPictured(id, bytes: 30000);
    }
    await recorder.close();
    final records = decodeLines(File(path).readAsLinesSync());
    expect(namesIn(records), ['a', 'b', 'c', 'd']);
    expect(framedIn(records), [false, false, true, true]);
  });

  test('a log gets the hand without its frames', () {
    final lines = <String>[];
    CascadeRecorder([LogSink(lines.add)]).recordPictured('a', bytes: 30000);
    expect(
      [lines.single.contains('FinalScore'), lines.single.contains('frame')],
      [true, false],
    );
  });
}
