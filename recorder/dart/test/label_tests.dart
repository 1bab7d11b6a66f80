import 'package:cascade_recorder/cascade_recorder.dart';

import 'runner.dart';
import 'sample_hand.dart';
import 'virtual_screen.dart';

/// The labels recorded of [beats], each given as its pop-up in frames that are
/// 100 ms apart. The last beat is [last], and the others score pips.
List<Object?> _labelsOf(
  List<List<String?>> beats, {
  int tweenMs = 250,
  CascadeEvent? last,
}) {
  final screen = VirtualScreen(tweenMs: tweenMs);
  for (final frames in beats) {
    screen.watch.beat(frames == beats.last ? last ?? kingPips : kingPips);
    for (final label in frames) {
      screen.paint(screen.nowMs + 100, label: label);
    }
  }
  screen.watch
    ..end()
    ..left();
  return screen.each('shown.label');
}

void labelTests() {
  test('a pop-up is recorded though it comes late or goes early', () {
    expect(
      _labelsOf([
        ['+10', '+10', null, null],
        [null, '+10', '+10', null],
      ]),
      ['+10', '+10'],
    );
  });

  test('an earlier pop-up that fades out is not taken for this one', () {
    expect(
      _labelsOf([
        ['+10', '+10', '+10', '+10'],
        ['+10', '+9', '+9', '+9'],
        ['+9', '+9', null, null],
      ]),
      ['+10', '+9', null],
    );
  });

  test('a pop-up that stays counts again only where an amount is due', () {
    List<List<String?>> stuck() => [
      for (final _ in [1, 2]) List.filled(4, '+10'),
    ];
    expect(_labelsOf(stuck()), ['+10', '+10']);
    expect(_labelsOf(stuck(), last: finalScore), ['+10', null]);
    expect(_labelsOf(stuck(), tweenMs: 600), ['+10', null]);
  });

  test('a pop-up that counts up is recorded only once it has had time', () {
    final counting = [
      ['+1', '+4', '+7', '+10'],
    ];
    expect(_labelsOf(counting), ['+10']);
    expect(_labelsOf(counting, tweenMs: 600), [null]);
  });

  test('a game can give the speed, the preview and a label itself', () {
    final lines = <String>[];
    CascadeRecorder([
        CallbackSink(lines.add),
      ], clockMs: () => 0).beginHand(sampleSpec, speed: 2, preview: '45 pts')
      ..beat(finalScore, speed: 0.5)
      ..settled(label: '45!')
      ..end();
    expect(at(decodeLines(lines).single, 'ui'), {
      'slowMode': false,
      'speed': 2.0,
      'preview': '45 pts',
      'events': [
        {
          ...finalScore.toJson(),
          'atMs': 0,
          'speed': 0.5,
          'shown': {'label': '45!'},
        },
      ],
    });
  });
}
