import 'dart:async';
import 'dart:math';
import 'dart:typed_data';

import '../hand_recording.dart';
import '../model/event.dart';
import 'watched_beat.dart';
import 'watched_label.dart';

/// Keeps a tween within what a [Duration] can hold.
const double _leastSpeed = 1e-6;

/// Takes a PNG of what was last painted, or null for none. It may finish later.
///
/// It is not called for a beat that was never painted, during a pause, or on
/// [ScreenWatch.left]. [HandRecording.pictured] gives the limits on pictures.
typedef ScreenCamera = FutureOr<Uint8List?> Function();

/// The beat on screen, and its place in the record.
typedef _Beat = ({
  WatchedBeat counters,
  WatchedLabel label,
  RecordedBeat record,
  bool isFinal,
});

/// Records a hand's animation from what is painted in each frame, and works
/// out by itself which text belongs to which beat.
///
/// Use it in place of the hand's own `beat`, `settled` and `end`. No method
/// throws, and calls after [end] add nothing.
///
/// A beat's text is the last one painted before the next beat. If the beat ends
/// before [tween] has passed, a counter may rightly still be moving. Its text
/// is then recorded only in these cases:
///
/// - It shows the event's total, in the beat's last frame or the one after.
/// - No usual easing curve could have taken it there, as when it is still at
///   the old total late in the tween.
/// - On the final beat, it stays the same over [end] with no further frame due.
///
/// The first two need the right total and a text with one number in full, such
/// as `1,234`, `×3.9` or `Score: 999`, but not `12K`. Chips are worked out from
/// `addChips`, but for mult the event must have `mult`.
///
/// A pop-up that appears or changes during a beat is recorded by its last text,
/// even if it is gone by the end, unless it changed again in a beat shorter
/// than [tween]. One left from an earlier beat is recorded only if it stays to
/// the end of a beat that gives an amount and outlasts [tween]. If your pop-ups
/// rightly linger so long, give a longer [tween].
class ScreenWatch {
  /// [tween] is the longest that a counter takes to reach its total, from the
  /// start of a beat. If unsure, say more: with too little, a counter that is
  /// still moving is reported as wrong. It is the time at speed 1, and is
  /// divided by the hand's speed unless [tweenIgnoresSpeed].
  ///
  /// A [camera] is asked for a picture at the end of each beat.
  ScreenWatch(
    this.hand, {
    required this.tween,
    this.tweenIgnoresSpeed = false,
    ScreenCamera? camera,
  }) : _camera = camera;

  final HandRecording hand;
  final Duration tween;
  final bool tweenIgnoresSpeed;
  final ScreenCamera? _camera;

  _Beat? _beat;

  /// Records the texts of the beat before, if its end cut a tween short. That
  /// waits for the next frame, which may show where the counters arrived.
  void Function(CounterTexts? following, bool atRest)? _awaitingFrame;
  String? _labelOnScreen;

  /// The chips that the events so far add up to; null if they do not tell.
  num? _chips = 0;
  bool _isEngineBeat = false;

  /// The engine's line was spoken, and is kept back in case its beat is next.
  bool _holdsEngineLine = false;
  bool _isPaused = false;

  /// The game has resumed, but has not painted a frame since.
  bool _isCatchingUp = false;
  bool _isEnding = false;

  /// Whether the hand has gone to the sinks, so that no more frames are wanted.
  bool get isOver => !hand.isOpen;

  /// The animator starts to show [event]. Give [slowMode] or [speed] if it just
  /// changed.
  void beat(CascadeEvent event, {bool? slowMode, double? speed}) {
    if (_isEnding) return;
    final earlier = _closeBeat();
    final json = event.toJson();
    _isEngineBeat = json['engineMoment'] == true;
    if (!_isEngineBeat) _speakHeldLine();
    hand.beat(event, slowMode: slowMode, speed: speed);
    _speakHeldLine();
    if (_isPaused || _isCatchingUp) hand.paused();
    final isFinal = json['type'] == CascadeEventType.finalScore.jsonName;
    _beat = (
      counters: WatchedBeat(
        _totalsAfter(json, isFinal: isFinal),
        _tweenAfter(earlier?.counters),
        startMs: hand.nowMs,
      ),
      label: WatchedLabel(
        _labelOnScreen,
        expectsOne: _givingAmounts.contains(json['type']),
      ),
      record: hand.latestBeat,
      isFinal: isFinal,
    );
    // Last, so that the time it takes is not in the new beat's `atMs`.
    _takePicture(earlier);
  }

  /// A frame has been painted with these texts; leave out one that is not on
  /// screen. Call it after every frame. [label] is the newest pop-up.
  ///
  /// [time] is the frame's on the animations' clock, by default the recorder's.
  /// Set [atRest] if no further frame is due.
  void painted({
    String? chips,
    String? mult,
    String? score,
    String? label,
    Duration? time,
    bool atRest = false,
  }) {
    final texts = (chips: chips, mult: mult, score: score);
    _isCatchingUp = false;
    _speakHeldLine();
    _settleEarlierBeat(texts, atRest: atRest);
    if (_isEnding) return _finish(unfinished: false);
    time ??= Duration(milliseconds: hand.nowMs);
    _beat?.counters.painted(texts, time, atRest: atRest);
    _beat?.label.painted(label);
    _labelOnScreen = label;
  }

  /// The dealer speaks [line]; see [HandRecording.voice].
  ///
  /// After a stall several beats may begin in one frame. The engine's line then
  /// belongs to the engine beat if that is the one before it or after it.
  void voice(String line) {
    if (_isEnding) return;
    final isUnpainted = _beat != null && _beat?.counters.latest == null;
    _speakHeldLine();
    _holdsEngineLine = line == engineLine && isUnpainted && !_isEngineBeat;
    if (!_holdsEngineLine) hand.voice(line);
  }

  /// The player tapped to skip. Call it before the beat that it jumps to.
  void skipped() {
    if (!_isEnding) hand.skipped();
  }

  /// The game is paused or hidden. No beat's text or length is judged from
  /// this one until a frame is painted after [resumed].
  void paused() {
    if (_isEnding) return;
    _isPaused = true;
    hand.paused();
  }

  /// The game goes on after [paused].
  void resumed() {
    _isCatchingUp |= _isPaused;
    _isPaused = false;
  }

  /// The last beat is over. If that cuts a tween short, the hand is sent after
  /// one more frame, on [left], or after a second with neither.
  void end() {
    if (_isEnding) return;
    _isEnding = true;
    _takePicture(_closeBeat());
    if (_awaitingFrame == null || _isPaused) return _finish(unfinished: false);
    hand.endLater(left);
  }

  /// The screen is gone. Before the final beat, the hand ends as unfinished.
  void left() {
    final isAbandoned = !_isEnding && _beat?.isFinal != true;
    if (isAbandoned) hand.paused();
    _isEnding = true;
    _closeBeat();
    _finish(unfinished: isAbandoned);
  }

  void _speakHeldLine() {
    if (_holdsEngineLine) hand.voice(engineLine);
    _holdsEngineLine = false;
  }

  void _finish({required bool unfinished}) {
    _speakHeldLine();
    _settleEarlierBeat(null);
    hand.end(unfinished: unfinished);
  }

  /// Returns the beat that was on screen.
  _Beat? _closeBeat() {
    _settleEarlierBeat(null);
    final beat = _beat;
    _beat = null;
    if (beat != null) _settle(beat);
    return beat;
  }

  void _settle(_Beat beat) {
    final (:counters, :label, :record, :isFinal) = beat;
    final latest = counters.latest;
    if (latest == null) return;
    void report(CounterTexts texts, String? label) => record.settle(
      chips: texts.chips,
      mult: texts.mult,
      score: isFinal ? texts.score : null,
      label: label,
    );

    final hasHadTime =
        hand.isUntimed ||
        hand.nowMs - counters.startMs >= counters.tween.inMilliseconds;
    if (counters.progress == 1 || counters.isAtRest && hasHadTime) {
      return report(latest, label.whenSettled);
    }
    // Between beats, a screen at rest may be one whose tween starts late. After
    // the last, it is what the player is left with.
    final isLast = _isEnding && isFinal;
    _awaitingFrame = (following, atRest) => report(
      isLast && counters.hasStopped(following, atRest: atRest)
          ? latest
          : counters.textsWhenCut(following),
      label.whenCut,
    );
  }

  void _settleEarlierBeat(CounterTexts? following, {bool atRest = false}) {
    _awaitingFrame?.call(following, atRest);
    _awaitingFrame = null;
  }

  /// A beat that was never painted has no picture of its own, and during a
  /// pause the screen may show anything.
  void _takePicture(_Beat? beat) {
    if (_camera == null || _isPaused || beat?.counters.latest == null) return;
    beat?.record.picture(_camera);
  }

  /// How long the new beat's counters may move. That is longer than usual if the
  /// [earlier] beat began a tween at a lower speed, and it is still running.
  Duration _tweenAfter(WatchedBeat? earlier) {
    final own = tweenIgnoresSpeed
        ? tween
        : tween * (1 / max(hand.speed, _leastSpeed));
    final left = earlier?.tweenLeft ?? Duration.zero;
    return left > own ? left : own;
  }

  /// What the counters should show after [event]. Chips can be added up from
  /// the amounts. Mult cannot, since games differ in what it starts at.
  CounterTotals _totalsAfter(
    Map<String, Object?> event, {
    required bool isFinal,
  }) {
    num? number(String field) => switch (event[field]) {
      final num value when value.isFinite => value,
      _ => null,
    };
    final added =
        number('addChips') ?? (_addingChips.contains(event['type']) ? null : 0);
    final before = isFinal ? null : _chips;
    _chips =
        number('chips') ??
        (before == null || added == null ? null : before + added);
    return (chips: _chips, mult: number('mult'), score: number('score'));
  }

  static final Set<String> _addingChips = {
    CascadeEventType.pipScore.jsonName,
    CascadeEventType.stickerScore.jsonName,
    CascadeEventType.handArchetypeScore.jsonName,
    CascadeEventType.arcanumAdditive.jsonName,
  };

  static final Set<String> _givingAmounts = {
    ..._addingChips,
    CascadeEventType.houseRuleScore.jsonName,
    CascadeEventType.arcanumMultiplicative.jsonName,
  };
}
