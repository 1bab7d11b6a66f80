import 'package:example_game/example_game.dart';
import 'package:example_game/src/dealing/play.dart';
import 'package:example_game/src/screen/animator.dart';
import 'package:example_game/src/screen/clock.dart';
import 'package:example_game/src/screen/screen_log.dart';

import '../../test/runner.dart';
import 'decision_impact_test.dart' show round;

/// The model round has 12 beats, and beat 9 is its engine moment.
Future<ScreenLog> _watch({
  String faults = '',
  bool relaxed = false,
  FrameHook? onFrame,
}) async {
  final clock = VirtualClock();
  final log = ScreenLog(clock);
  final play = Play(
    round,
    faultsNamed(faults),
    previous: noTotals,
    relaxed: relaxed,
    luck: 2,
  );
  await play.animate(clock, log, onFrame: onFrame);
  return log;
}

List<int> _gaps(ScreenLog log) => [
  for (var beat = 1; beat < log.beats.length; beat++)
    log.beats[beat].atMs - log.beats[beat - 1].atMs,
];

int _spokenBeat(ScreenLog log) =>
    log.beats.indexWhere((beat) => beat.dealerSpoke);

void animatorTests() {
  test('beats last 400 ms and the engine beat is held and spoken', () async {
    final log = await _watch();
    expect(_gaps(log), [...List.filled(9, 400), 800, 400]);
    expect(_spokenBeat(log), 9);
    final labels = log.beats.last.labels!;
    expect(
      [labels.chips, labels.mult, labels.payout],
      ['111', '×31.5', '3,497'],
    );
    expect(_gaps(await _watch(relaxed: true)), [
      ...List.filled(9, 800),
      1600,
      800,
    ]);
  });

  test(
    'a tap stops the counters in mid-tween and jumps to the payout',
    () async {
      final log = await _watch(
        onFrame: (animator, beat, frame) async {
          if (beat == 4 && frame == 4) animator.tap();
        },
      );
      expect(log.beats.map((beat) => beat.cutIn), [
        false,
        false,
        false,
        false,
        true,
        false,
      ]);
      // Three of fifteen frames on the way from 21 to 71.
      expect(log.beats[4].labels!.chips, '31');
      expect([log.fastForwarded, log.beats.last.labels!.chips], [true, '111']);
    },
  );

  test('screen faults do what their descriptions say', () async {
    Future<Iterable<String>> chips(String fault) async => (await _watch(
      faults: fault,
    )).beats.take(4).map((beat) => beat.labels!.chips);
    expect(await chips('countersLag'), ['0', '5', '11', '21']);
    expect((await _watch(faults: 'beatDropped')).beats.length, 11);
    expect((await _watch(faults: 'beatDoubled')).beats.length, 13);
    expect(
      (await _watch(faults: 'beatsSwapped')).beats[3].tick is CardCounted,
      true,
    );
    expect(_gaps(await _watch(faults: 'beatCutShort'))[2], 260);
    expect(_gaps(await _watch(faults: 'noSlowdown'))[9], 400);
    expect(
      _gaps(await _watch(faults: 'slowModeIgnored', relaxed: true))[0],
      400,
    );
    expect(_spokenBeat(await _watch(faults: 'voiceMissing')), -1);
    expect(_spokenBeat(await _watch(faults: 'voiceLate')), 10);
  });
}
