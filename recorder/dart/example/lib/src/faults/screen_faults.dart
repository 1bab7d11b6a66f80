import '../model/tick.dart';
import '../screen/staging.dart';
import 'fault.dart';

final List<Fault> screenFaults = [
  ScreenFault(
    'beatDropped',
    Family.ui,
    'One beat is never shown',
    (staging) => _editBeats(staging, (ticks, at) => ticks.removeAt(at)),
  ),
  ScreenFault(
    'beatDoubled',
    Family.ui,
    'One beat is shown twice',
    (staging) =>
        _editBeats(staging, (ticks, at) => ticks.insert(at, ticks[at])),
  ),
  ScreenFault(
    'beatsSwapped',
    Family.ui,
    'Two neighbouring beats change places',
    (staging) => _editBeats(
      staging,
      (ticks, at) => ticks.insert(at + 1, ticks.removeAt(at)),
    ),
  ),
  ScreenFault(
    'beatCutShort',
    Family.ui,
    'One beat lasts 260 ms',
    (staging) =>
        staging.holdMs = (ticks, beat, planned) =>
            beat == staging.victimAmong(ticks) ? 260 : planned,
  ),
  ScreenFault(
    'countersLag',
    Family.ui,
    'The counters show the totals of the beat before',
    (staging) =>
        staging.counterTarget = (ticks, beat) =>
            beat == 0 ? (chips: 0, mult: 0) : ticks[beat - 1].totals,
  ),
  ScreenFault(
    'multTruncated',
    Family.ui,
    'The mult counter cuts its decimals instead of rounding',
    (staging) =>
        staging.multText = (mult) =>
            '×${((mult * 10 + 1e-9).floor() / 10).toStringAsFixed(1)}',
  ),
  ScreenFault(
    'slowModeIgnored',
    Family.ui,
    'Slow mode plays at full speed',
    (staging) => staging.slowBeatMs = staging.beatMs,
  ),
  ScreenFault(
    'noSlowdown',
    Family.ui,
    'The engine beat is not held',
    (staging) => staging.bigMomentStretch = 1,
  ),
  ScreenFault(
    'voiceMissing',
    Family.ui,
    'The dealer is silent on the engine beat',
    (staging) => staging.speaksOn = (_, _) => false,
  ),
  ScreenFault(
    'voiceLate',
    Family.ui,
    'The dealer speaks one beat late',
    (staging) =>
        staging.speaksOn = (ticks, beat) =>
            beat > 0 && isBigBeat(ticks[beat - 1]),
  ),
];

void _editBeats(Staging staging, void Function(List<Tick>, int at) edit) {
  final running = staging.runningOrder;
  staging.runningOrder = (scored) {
    final ticks = [...running(scored)];
    if (staging.victimAmong(ticks) case final at?) edit(ticks, at);
    return ticks;
  };
}
