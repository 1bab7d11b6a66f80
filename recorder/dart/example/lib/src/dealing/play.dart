import '../cascade/event_adapter.dart';
import '../cascade/event_comparison.dart';
import '../faults/fault.dart';
import '../model/round.dart';
import '../model/tick.dart';
import '../scoring/scorer.dart';
import '../screen/animator.dart';
import '../screen/clock.dart';
import '../screen/screen_log.dart';
import '../screen/staging.dart';

/// A round, the faults planted in it, and all else that decides its record.
final class Play {
  Play(
    this.round,
    this.faults, {
    required this.previous,
    required this.relaxed,
    required this.luck,
  });

  final Round round;
  final List<Fault> faults;
  final Totals previous;

  /// Whether it is shown in slow mode.
  final bool relaxed;

  /// Seeds what happens at random on screen.
  final int luck;

  late final List<Tick> ticks = Scorer(faults, previous: previous).score(round);

  Future<void> animate(
    Clock clock,
    ScreenObserver observer, {
    FrameHook? onFrame,
  }) {
    final staging = Staging(luck: luck);
    for (final fault in faults.whereType<ScreenFault>()) {
      fault.plant(staging);
    }
    return Animator(
      clock,
      staging,
      observer,
      onFrame: onFrame,
    ).play(ticks, relaxed: relaxed);
  }

  /// Whether the record would be different without [fault], by more than
  /// Cascade's tolerances.
  Future<bool> shows(Fault fault) async {
    final without = Play(
      round,
      [...faults]..remove(fault),
      previous: previous,
      relaxed: relaxed,
      luck: luck,
    );
    if (fault is ScoringFault) {
      return firstDifference(eventsJson(without.ticks), eventsJson(ticks)) !=
          null;
    }
    final (ours, theirs) = (await _rehearse(), await without._rehearse());
    return ours.length != theirs.length ||
        ours.indexed.any((beat) => _differ(beat.$2, theirs[beat.$1]));
  }

  Future<List<LoggedBeat>> _rehearse() async {
    final clock = VirtualClock();
    final log = ScreenLog(clock);
    await animate(clock, log);
    return log.beats;
  }
}

bool _differ(LoggedBeat ours, LoggedBeat theirs) =>
    firstDifference(eventsJson([ours.tick]), eventsJson([theirs.tick])) !=
        null ||
    ours.atMs != theirs.atMs ||
    ours.dealerSpoke != theirs.dealerSpoke ||
    ours.labels!.chips != theirs.labels!.chips ||
    ours.labels!.mult != theirs.labels!.mult && !_isFairMult(ours);

/// Whether the mult is shown rightly rounded. For 1.95, both 1.9 and 2.0 are.
bool _isFairMult(LoggedBeat beat) {
  final shown = double.parse(beat.labels!.mult.substring(1));
  return (shown - beat.tick.totals.mult).abs() < 0.05 + 1e-6;
}
