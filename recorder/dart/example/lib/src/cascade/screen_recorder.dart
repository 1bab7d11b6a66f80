import 'package:cascade_recorder/cascade_recorder.dart';

import '../model/tick.dart';
import '../screen/animator.dart';
import 'event_adapter.dart';

/// Turns what the animator shows into a hand's `ui` track.
final class ScreenRecorder implements ScreenObserver {
  ScreenRecorder(this._hand);

  final HandRecording _hand;

  @override
  void beatStarted(Tick tick) => _hand.beat(eventOf(tick));

  @override
  void countersStopped(Labels labels) => _hand.settled(
    chips: labels.chips,
    mult: labels.mult,
    score: labels.payout,
  );

  @override
  void dealerSpoke() => _hand.voice('engineMoment');

  @override
  void paused() => _hand.paused();

  @override
  void skipped() => _hand.skipped();
}
