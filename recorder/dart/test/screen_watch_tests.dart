import 'dart:math';

import 'package:cascade_recorder/cascade_recorder.dart';

import 'runner.dart';
import 'sample_hand.dart';
import 'virtual_screen.dart';

const List<int> _totals = [10, 11, 61, 61, 1500, 1200, 1200];

final Map<String, double Function(double)> _curves = {
  'linear': (t) => t,
  'easeIn': (t) => pow(t, 5).toDouble(),
  'easeOut': (t) => 1 - pow(1 - t, 3).toDouble(),
  'overshoot': (t) => 1 + 2.7 * pow(t - 1, 3) + 1.7 * pow(t - 1, 2),
};

/// The chips recorded for beats of 400 ms on timers, with a counter that tweens
/// from wherever it is to [target]. At a [speed], both are that much faster.
List<Object?> _play({
  required int hertz,
  required int tweenMs,
  String curve = 'linear',
  int Function(int beat)? target,
  String Function(int chips) format = _digits,
  int speed = 1,
}) {
  final screen = VirtualScreen(tweenMs: tweenMs, speed: speed * 1.0);
  final beatMs = 400 ~/ speed;
  var (beat, from, to, shown) = (-1, 0.0, 0, 0.0);
  int? startMs;
  for (var frame = 0; !screen.watch.isOver; frame++) {
    final frameMs = 3 + frame * 1000 ~/ hertz;
    final begins = frameMs >= (beat + 1) * beatMs;
    if (begins) {
      screen.nowMs = ++beat * beatMs;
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
    final progress = tweenMs == 0
        ? 1.0
        : (frameMs - startMs!) * speed / tweenMs;
    shown = progress >= 1
        ? to * 1.0
        : from + (to - from) * _curves[curve]!(progress);
    screen.watch.painted(chips: format(shown.floor()));
  }
  return screen.each('shown.chips');
}

String _digits(int chips) => '$chips';

bool _accuses(
  List<Object?> texts, [
  String Function(int chips) format = _digits,
]) => texts.indexed.any(
  (text) => text.$2 != null && text.$2 != format(_totals[text.$1]),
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

  test('a label around a number does not change what is recorded', () {
    String grouped(int chips, String mark) =>
        '$chips'.replaceFirst(RegExp(r'\B(?=\d{3}$)'), mark);
    for (final format in <String Function(int)>[
      (chips) => 'Score: $chips',
      (chips) => '$chips pts',
      (chips) => '$chips total',
      (chips) => 'Chips -$chips',
      (chips) => '\$${grouped(chips, ',')}',
      (chips) => '${grouped(chips, '\u202f')} jetons',
    ]) {
      for (final tweenMs in [420, 600]) {
        bool accuses([int Function(int)? target]) => _accuses(
          _play(hertz: 60, tweenMs: tweenMs, format: format, target: target),
          format,
        );
        expect([accuses(), accuses((_) => 0)], [false, true], format(1500));
      }
    }
  });

  test('a moving text that is not one number in full is never accused', () {
    for (final format in <String Function(int)>[
      (chips) => '${chips ~/ 100 / 10}K pts',
      (chips) => 'Round 3: $chips',
      (chips) => chips.toStringAsExponential(2),
    ]) {
      final texts = _play(hertz: 60, tweenMs: 600, format: format);
      expect(texts.nonNulls, <Object>[], format(1500));
    }
  });

  test('at a higher speed a counter has less time, and is still read', () {
    for (final speed in [2, 4]) {
      expect(
        _play(
          hertz: 120,
          tweenMs: 250,
          speed: speed,
          target: (beat) => _totals[beat] + 1,
        ),
        _totals.map((total) => '${total + 1}'),
      );
      expect(_accuses(_play(hertz: 60, tweenMs: 600, speed: speed)), false);
    }
  });

  test('a counter that has longer than at speed 1 is not accused', () {
    // Each tween is 500 ms long, and at 300 ms has brought the chips to 60.
    for (final screen in [
      VirtualScreen(speed: 0.5),
      VirtualScreen(tweenMs: 500, speed: 2, tweenIgnoresSpeed: true),
    ]) {
      screen.watch.beat(pipsTo(100));
      screen
        ..paint(0, chips: '0')
        ..paint(300, chips: '60')
        ..watch.end()
        ..paint(316, chips: '63');
      expect(screen.each('shown'), [null]);
    }
  });

  test('a tween begun at a lower speed may run on into the next beat', () {
    final screen = VirtualScreen(tweenMs: 1000)..watch.beat(pipsTo(100));
    screen
      ..paint(0, chips: '0')
      ..paint(400, chips: '40');
    screen.watch.beat(pipsTo(100), speed: 4);
    screen
      ..paint(410, chips: '41')
      ..paint(700, chips: '70')
      ..watch.end()
      ..paint(710, chips: '71');
    expect(screen.each('shown'), [null, null]);
    expect(screen.each('speed'), [null, 4.0]);
  });

  test('a speed that gives beats no length makes the track untimed', () {
    for (final speed in [0.0, -1.0, double.nan, double.infinity]) {
      final screen = VirtualScreen(speed: speed)
        ..hold(kingPips, '10')
        ..watch.end();
      expect(
        [
          at(screen.track, 'speed'),
          at(screen.track, 'untimed'),
          ...screen.each('shown.chips'),
        ],
        [null, true, '10'],
      );
    }
  });

  test('a wrong score that the screen is left on is recorded', () {
    for (final (restsFirst, after, restsAfter, recorded) in [
      (false, '3', true, '3'),
      (true, '3', false, '3'),
      // It may be counting up.
      (false, '3', false, null),
      (true, '5', false, null),
      // The table was cleared for the next hand.
      (false, '0', true, null),
      (false, '45', false, '45'),
    ]) {
      final screen = VirtualScreen()..hold(kingPips, '10');
      screen.watch
        ..skipped()
        ..beat(finalScore)
        ..painted(score: '3', atRest: restsFirst)
        ..end()
        ..painted(score: after, atRest: restsAfter);
      expect(screen.each('shown.score').last, recorded, 'before $after');
      expect(screen.each('interrupted'), [true, null]);
    }
  });

  test('a hand whose last frame never comes is sent as finished', () async {
    for (final closes in [true, false]) {
      final screen = VirtualScreen();
      screen.watch
        ..beat(finalScore)
        ..painted(score: '45')
        ..end();
      expect(screen.watch.isOver, false);
      await (closes ? screen.recorder.close() : screen.sent);
      expect(
        [at(screen.track, 'unfinished'), ...screen.each('shown.score')],
        [null, '45'],
      );
    }
  });

  test('a screen at rest is read from its one frame', () {
    final screen = VirtualScreen()
      ..hold(kingPips, '0')
      ..hold(finalScore, '0')
      ..watch.end();
    expect(screen.each('shown'), [
      {'chips': '0'},
      {'chips': '0', 'score': '45'},
    ]);
  });

  test('beats go unjudged from a pause to the first frame after it', () {
    final screen = VirtualScreen()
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
    final early = VirtualScreen()
      ..hold(kingPips, '4')
      ..watch.left();
    expect(
      [at(early.track, 'unfinished'), ...early.each('interrupted')],
      [true, true],
    );
    final late = VirtualScreen()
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
      final screen = VirtualScreen();
      screen.watch
        ..beat(beats.first)
        ..voice('engineMoment')
        ..beat(beats.last)
        ..end();
      expect(screen.each('voice'), voices);
    }
  });

  test('a line spoken after the end is not put on the last beat', () {
    final screen = VirtualScreen();
    screen.watch
      ..beat(finalScore)
      ..painted(score: '45')
      ..end()
      ..voice('wellPlayed')
      ..left();
    expect(screen.each('voice'), [null]);
  });

  test('an animation clock that is set back throws nothing', () {
    final screen = VirtualScreen(tweenMs: 0);
    screen.watch
      ..beat(kingPips)
      ..painted(chips: '10', time: const Duration(seconds: 1))
      ..painted(chips: '10', time: Duration.zero)
      ..beat(finalScore)
      ..end();
    expect(screen.each('shown.chips'), ['10', null]);
  });

  test('a hand can turn untimed', () {
    final screen = VirtualScreen()
      ..hold(kingPips, '10')
      ..watch.hand.untimed()
      ..watch.end();
    expect(at(screen.track, 'untimed'), true);
  });
}
