import 'dart:math';

import 'package:cascade_recorder/cascade_recorder.dart';

import 'runner.dart';
import 'sample_hand.dart';

const List<int> _totals = [10, 11, 61, 61, 1500, 1200, 1200];

final Map<String, double Function(double)> _curves = {
  'linear': (t) => t,
  'easeIn': (t) => pow(t, 5).toDouble(),
  'easeOut': (t) => 1 - pow(1 - t, 3).toDouble(),
  'overshoot': (t) => 1 + 2.7 * pow(t - 1, 3) + 1.7 * pow(t - 1, 2),
};

/// A watch on a virtual clock, and the record that it makes.
final class _Screen {
  _Screen({int tweenMs = 250}) {
    final recorder = CascadeRecorder([
      CallbackSink(_lines.add),
    ], clockMs: () => nowMs);
    watch = ScreenWatch(
      recorder.beginHand(sampleSpec),
      tween: Duration(milliseconds: tweenMs),
    );
  }

  final List<String> _lines = [];
  late final ScreenWatch watch;
  int nowMs = 0;

  Object? get track => at(decodeLines(_lines).single, 'ui');

  List<Object?> each(String path) => [
    for (final beat in at(track, 'events') as List<Object?>) at(beat, path),
  ];

  void hold(CascadeEvent event, String chips) {
    watch
      ..beat(event)
      ..painted(chips: chips, score: '45', atRest: true);
    nowMs += 400;
  }
}

/// The chips recorded for beats of 400 ms on timers, with a counter that tweens
/// from wherever it is to [target].
List<Object?> _play({
  required int hertz,
  required int tweenMs,
  String curve = 'linear',
  int Function(int beat)? target,
}) {
  final screen = _Screen(tweenMs: tweenMs);
  var (beat, from, to, shown) = (-1, 0.0, 0, 0.0);
  int? startMs;
  for (var frame = 0; !screen.watch.isOver; frame++) {
    final frameMs = 3 + frame * 1000 ~/ hertz;
    final begins = frameMs >= (beat + 1) * 400;
    if (begins) {
      screen.nowMs = ++beat * 400;
      beat == _totals.length
          ? screen.watch.end()
          : screen.watch.beat(
              CascadeEvent(CascadeEventType.pipScore, chips: _totals[beat]),
            );
    }
    screen.nowMs = frameMs;
    if (begins && beat < _totals.length) {
      (from, to, startMs) = (
        shown,
        target?.call(beat) ?? _totals[beat],
        frameMs,
      );
    }
    final progress = tweenMs == 0 ? 1.0 : (frameMs - startMs!) / tweenMs;
    shown = progress >= 1
        ? to * 1.0
        : from + (to - from) * _curves[curve]!(progress);
    screen.watch.painted(chips: '${shown.floor()}');
  }
  return screen.each('shown.chips');
}

bool _accuses(List<Object?> texts) => texts.indexed.any(
  (text) => text.$2 != null && text.$2 != '${_totals[text.$1]}',
);

void screenWatchTests() {
  test('a tween shorter than its beat is read on every beat', () {
    for (final hertz in [30, 60, 120]) {
      expect(
        _play(hertz: hertz, tweenMs: 250),
        _totals.map((total) => '$total'),
      );
    }
  });

  test('a healthy counter is never accused, however its tween is cut', () {
    for (final hertz in [24, 30, 60, 90, 120]) {
      for (final tweenMs in [0, 380, 400, 420, 600, 2000]) {
        for (final curve in _curves.keys) {
          final texts = _play(hertz: hertz, tweenMs: tweenMs, curve: curve);
          expect(
            _accuses(texts),
            false,
            '$hertz Hz, $tweenMs ms, $curve: $texts',
          );
        }
      }
    }
  });

  test('a frozen, lagging or wrong counter is recorded as painted', () {
    final bugs = <String, int Function(int)>{
      'frozen': (_) => 0,
      'lagging': (beat) => beat == 0 ? 0 : _totals[beat - 1],
      'wrong once': (beat) => beat == 2 ? 161 : _totals[beat],
    };
    for (final MapEntry(key: bug, value: target) in bugs.entries) {
      for (final hertz in [30, 60, 120]) {
        for (final tweenMs in [250, 400, 600]) {
          expect(
            _accuses(_play(hertz: hertz, tweenMs: tweenMs, target: target)),
            true,
            '$bug at $hertz Hz, $tweenMs ms',
          );
        }
      }
    }
  });

  test('a screen at rest is read from its one frame', () {
    final screen = _Screen()
      ..hold(kingPips, '0')
      ..hold(finalScore, '0')
      ..watch.end();
    expect(screen.each('shown'), [
      {'chips': '0'},
      {'chips': '0', 'score': '45'},
    ]);
  });

  test('beats go unjudged from a pause to the first frame after it', () {
    final screen = _Screen()
      ..hold(kingPips, '10')
      ..hold(kingPips, '10')
      ..watch.paused()
      ..hold(kingPips, '10')
      ..watch.resumed()
      ..hold(kingPips, '10')
      ..hold(finalScore, '10')
      ..watch.end();
    expect(screen.each('interrupted'), [null, true, true, true, null]);
  });

  test('leaving the screen abandons a hand only before its final beat', () {
    final early = _Screen()
      ..hold(kingPips, '4')
      ..watch.left();
    expect(
      [at(early.track, 'unfinished'), ...early.each('interrupted')],
      [true, true],
    );
    final late = _Screen()
      ..hold(finalScore, '10')
      ..watch.left();
    expect(
      [at(late.track, 'unfinished'), ...late.each('shown.score')],
      [null, '45'],
    );
  });

  test('among the beats of one frame, the engine beat gets its line', () {
    final engine = CascadeEvent(
      CascadeEventType.arcanumMultiplicative,
      engineMoment: true,
    );
    for (final (beats, voices) in [
      ([kingPips, engine], [null, 'engineMoment']),
      ([engine, kingPips], ['engineMoment', null]),
      ([kingPips, finalScore], ['engineMoment', null]),
    ]) {
      final screen = _Screen();
      screen.watch
        ..beat(beats.first)
        ..voice('engineMoment')
        ..beat(beats.last)
        ..end();
      expect(screen.each('voice'), voices);
    }
  });

  test('a hand can turn untimed', () {
    final screen = _Screen()
      ..hold(kingPips, '10')
      ..watch.hand.untimed()
      ..watch.end();
    expect(at(screen.track, 'untimed'), true);
  });
}
