import 'dart:math';

import 'counter_text.dart';

/// The counters' texts in one frame. Null is one that is not on screen.
typedef CounterTexts = ({String? chips, String? mult, String? score});

/// What a beat's counters should come to, where its event tells.
typedef CounterTotals = ({num? chips, num? mult, num? score});

/// What was painted during one beat, and which of it may be judged.
final class WatchedBeat {
  WatchedBeat(this.totals, this.tween, {required this.startMs});

  final CounterTotals totals;
  final int startMs;
  final Duration tween;
  (Duration, CounterTexts)? _first;
  (Duration, CounterTexts)? _last;

  /// No frame was due after the latest.
  bool isAtRest = false;

  void painted(CounterTexts texts, Duration time, {required bool atRest}) {
    _last = (time, texts);
    _first ??= _last;
    isAtRest = atRest;
  }

  /// The share of the tween that has been painted.
  double get progress {
    final (first, last) = (_first, _last);
    if (first == null || last == null) return 0;
    final elapsed = last.$1 - first.$1;
    if (elapsed >= tween) return 1;
    // A game's animation clock may be set back.
    return max(0, elapsed.inMicroseconds / tween.inMicroseconds);
  }

  /// How long its counters may go on moving after the latest frame.
  Duration get tweenLeft => tween * (1 - progress);

  CounterTexts? get latest => _last?.$2;

  /// Whether the screen came to rest on the latest texts, going by the frame
  /// [following] them, which was itself [atRest] or not.
  bool hasStopped(CounterTexts? following, {required bool atRest}) =>
      following == latest && (isAtRest || atRest);

  /// What to record of a tween that the beat's end cut short. [following] is
  /// the frame after, which may show where it arrived.
  ///
  /// A text on its way to the total is left out, since it is no bug.
  CounterTexts textsWhenCut(CounterTexts? following) {
    String? choose(num? total, String? Function(CounterTexts) counter) {
      final [first, last, next] = [
        for (final texts in [_first?.$2, latest, following])
          texts == null ? null : counter(texts),
      ];
      if (total == null) return null;
      if (showsTotal(last, total)) return last;
      if (showsTotal(next, total)) return next;
      return isOffCourse(first, last, total, progress) ? last : null;
    }

    return (
      chips: choose(totals.chips, (texts) => texts.chips),
      mult: choose(totals.mult, (texts) => texts.mult),
      score: choose(totals.score, (texts) => texts.score),
    );
  }
}
