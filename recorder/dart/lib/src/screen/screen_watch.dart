import '../hand_recording.dart';
import '../model/event.dart';
import 'watched_beat.dart';

const String _engineLine = 'engineMoment';

/// Records a hand's animation from what is painted in each frame, and works
/// out by itself which text belongs to which beat.
///
/// Use it in place of the hand's own `beat`, `settled` and `end`. No method
/// throws, and calls after [end] add nothing.
class ScreenWatch {
  /// [tween] is the longest that a counter takes to reach its total, from the
  /// start of a beat. If unsure, say more: too little accuses a moving counter.
  ScreenWatch(this.hand, {required this.tween});

  final HandRecording hand;
  final Duration tween;

  WatchedBeat? _beat;
  void Function(CounterTexts) _report = (_) {};

  /// Settles the beat before, once it is known what the next frame shows.
  void Function(CounterTexts? following)? _awaitingFrame;
  num? _chips = 0;
  bool _isEngineBeat = false;
  bool _holdsEngineLine = false;
  bool _isFinalBeat = false;
  bool _isPaused = false;
  bool _isCatchingUp = false;
  bool _isEnding = false;

  /// Whether the hand has gone to the sinks, so that no more frames are wanted.
  bool get isOver => !hand.isOpen;

  /// The animator starts to show [event]. Give [slowMode] if it just changed.
  void beat(CascadeEvent event, {bool? slowMode}) {
    if (_isEnding) return;
    _closeBeat();
    final json = event.toJson();
    _isEngineBeat = json['engineMoment'] == true;
    if (!_isEngineBeat) _speakHeldLine();
    hand.beat(event, slowMode: slowMode);
    _speakHeldLine();
    if (_isPaused || _isCatchingUp) hand.paused();
    _isFinalBeat = json['type'] == CascadeEventType.finalScore.jsonName;
    _beat = WatchedBeat(_totalsAfter(json), tween, startMs: hand.nowMs);
    final settle = hand.settlerOfLatestBeat();
    final showsScore = _isFinalBeat;
    _report = (texts) =>
        settle(texts.chips, texts.mult, showsScore ? texts.score : null);
  }

  /// A frame has been painted with these texts; leave out one that is not on
  /// screen. Call it after every frame.
  ///
  /// [time] is the frame's on the animations' clock, by default the recorder's.
  /// Set [atRest] if no further frame is due.
  void painted({
    String? chips,
    String? mult,
    String? score,
    Duration? time,
    bool atRest = false,
  }) {
    final texts = (chips: chips, mult: mult, score: score);
    _isCatchingUp = false;
    _speakHeldLine();
    _settleEarlierBeat(texts);
    if (_isEnding) return _finish(unfinished: false);
    time ??= Duration(milliseconds: hand.nowMs);
    _beat?.painted(texts, time, atRest: atRest);
  }

  /// The dealer speaks [line]; see [HandRecording.voice].
  ///
  /// After a stall several beats may begin in one frame. The engine's line then
  /// belongs to the engine beat if that is the one before it or after it.
  void voice(String line) {
    final isUnpainted = _beat != null && _beat?.latest == null;
    _speakHeldLine();
    _holdsEngineLine = line == _engineLine && isUnpainted && !_isEngineBeat;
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

  void resumed() {
    _isCatchingUp |= _isPaused;
    _isPaused = false;
  }

  /// The last beat is over. If that cuts a tween short, the hand is sent after
  /// one more frame, or on [left].
  void end() {
    if (_isEnding) return;
    _isEnding = true;
    _closeBeat();
    if (_awaitingFrame == null || _isPaused) _finish(unfinished: false);
  }

  /// The screen is gone. Before the final beat, the hand ends as unfinished.
  void left() {
    final isAbandoned = !_isEnding && !_isFinalBeat;
    if (isAbandoned) hand.paused();
    _isEnding = true;
    _closeBeat();
    _finish(unfinished: isAbandoned);
  }

  void _speakHeldLine() {
    if (_holdsEngineLine) hand.voice(_engineLine);
    _holdsEngineLine = false;
  }

  void _finish({required bool unfinished}) {
    _speakHeldLine();
    _settleEarlierBeat(null);
    hand.end(unfinished: unfinished);
  }

  void _closeBeat() {
    _settleEarlierBeat(null);
    final (beat, report) = (_beat, _report);
    _beat = null;
    if (beat == null) return;
    final texts = beat.latest;
    if (texts == null) return;
    final hasHadTime =
        hand.isUntimed || hand.nowMs - beat.startMs >= tween.inMilliseconds;
    if (beat.progress == 1 || beat.isAtRest && hasHadTime) return report(texts);
    _awaitingFrame = (following) => report(beat.textsWhenCut(following));
  }

  void _settleEarlierBeat(CounterTexts? following) {
    _awaitingFrame?.call(following);
    _awaitingFrame = null;
  }

  /// Chips follow from amounts. Mult does not, as it depends on conventions.
  CounterTotals _totalsAfter(Map<String, Object?> event) {
    num? number(String field) => switch (event[field]) {
      final num value when value.isFinite => value,
      _ => null,
    };
    final added =
        number('addChips') ?? (_addingChips.contains(event['type']) ? null : 0);
    final before = _isFinalBeat ? null : _chips;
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
}
