import 'dart:io';

import 'package:cascade_recorder/cascade_recorder.dart';

import 'runner.dart';
import 'sample_hand.dart';

Iterable<Object?> _voices(List<String> lines) =>
    (at(decodeLines(lines).single, 'ui.events') as List<Object?>).map(
      (beat) => at(beat, 'voice'),
    );

/// In [script], a number is the time, `beat` a beat, and any other word a line.
Iterable<Object?> _voicesAfter(String script) {
  final lines = <String>[];
  var now = 0;
  final hand = CascadeRecorder([
    CallbackSink(lines.add),
  ], clockMs: () => now).beginHand(sampleSpec);
  for (final word in script.split(' ')) {
    if (int.tryParse(word) case final time?) {
      now = time;
    } else {
      word == 'beat' ? hand.beat(kingPips) : hand.voice(word);
    }
  }
  hand.end();
  return _voices(lines);
}

void voiceTests() {
  test('a line just before its beat belongs to that beat', () {
    expect(_voicesAfter('beat 400 hi beat'), [null, 'hi']);
    expect(_voicesAfter('hi beat 400 beat'), ['hi', null]);
    expect(_voicesAfter('beat ho 400 hi beat'), ['ho', 'hi']);
  });

  test('a line stays on a beat of its own frame, or a frame early', () {
    expect(_voicesAfter('beat 400 beat hi beat'), [null, 'hi', null]);
    expect(_voicesAfter('beat 392 hi 400 beat'), ['hi', null]);
  });

  test("another line does not replace the engine moment's", () {
    const engine = 'engineMoment';
    expect(_voicesAfter('beat $engine 300 hi 800 beat'), [engine, null]);
    expect(_voicesAfter('beat $engine 800 hi beat'), [engine, 'hi']);
    expect(_voicesAfter('beat 400 $engine hi beat'), [null, engine]);
  });

  test('a slow call between a line and its beat does not part them', () async {
    final lines = <String>[];
    final hand = CascadeRecorder([
      CallbackSink(lines.add),
    ]).beginHand(sampleSpec)..beat(kingPips);
    await Future<void>.delayed(const Duration(milliseconds: 10));
    hand.voice('hi');
    sleep(const Duration(milliseconds: 10));
    hand
      ..beat(finalScore)
      ..end();
    expect(_voices(lines), [null, 'hi']);
  });
}
