import 'frame_clock.dart';
import 'model/event.dart';

/// What a [HandRecording] needs from its recorder.
abstract interface class HandOwner {
  FrameClock get clock;

  /// Runs [action], and says whether it did so without throwing.
  bool guard(void Function() action);

  /// Runs [change], swallowing what it throws, unless [hand] has ended.
  void update(HandRecording hand, void Function() change);
  bool isOpen(HandRecording hand);
  void finish(HandRecording hand, {required bool unfinished});
  void countDroppedEvent();
}

/// A hand being played. No method throws, and calls after [end] are ignored.
final class HandRecording {
  /// Games call `CascadeRecorder.beginHand` instead.
  HandRecording(this._owner, this._head, this._uiSettings);

  /// Later events are dropped, and their track is marked unfinished.
  static const int maxEventsPerTrack = 2048;

  final HandOwner _owner;
  final Map<String, Object?> _head;
  final Map<String, Object?> _uiSettings;
  final _Track _harness = _Track();
  final _Track _ui = _Track();
  int? _firstBeatMs;
  Moment? _latestBeat;

  /// A line that may yet prove to be the next beat's, and the one it displaced.
  ({String line, Moment at, Object? displaced})? _earlyLine;

  /// Whether the lengths of its beats go unjudged.
  bool get isUntimed => _uiSettings['untimed'] == true;

  /// Adds the [events] that the game's resolver gave, at once or in parts.
  void harness(Iterable<CascadeEvent> events) => _owner.update(this, () {
    _harness.used = true;
    // Stays set if the game's lazy adapter throws half way through.
    final wasCut = _harness.cut;
    _harness.cut = true;
    for (final event in events) {
      if (!_append(_harness, event.toJson())) return;
    }
    _harness.cut = wasCut;
  });

  /// The animator starts to show [event]. Give [slowMode] if it just changed.
  void beat(CascadeEvent event, {bool? slowMode}) => _owner.update(this, () {
    final now = _latestBeat = _owner.clock.now;
    _ui.used = true;
    final line = _takeEarlyLine(now);
    _append(_ui, {
      ...event.toJson(),
      'atMs': now.ms - (_firstBeatMs ??= now.ms),
      'slowMode': ?slowMode,
      'voice': ?line,
    });
  });

  /// The texts on screen now that the current beat's counters have stopped.
  void settled({String? chips, String? mult, String? score}) =>
      _markBeat('shown', _shown(chips, mult, score));

  /// The dealer speaks [line], which is `engineMoment` for the engine's.
  ///
  /// It belongs to the current beat. But if no beat has begun in this frame and
  /// one begins before the frame is over, it belongs to that.
  void voice(String line) => _owner.update(this, () {
    final (beat, now) = (_latestBeat, _owner.clock.now);
    if (beat == null || !FrameClock.inOneFrame(beat, now)) {
      _earlyLine = (line: line, at: now, displaced: _current?['voice']);
    }
    _current?['voice'] = line;
  });

  /// A pause cut into the current beat, so its text and length are not judged.
  void paused() => _markBeat('interrupted', true);

  /// The player skipped: the track may stop here or jump to its final score.
  void skipped() {
    _markBeat('interrupted', true);
    _owner.update(this, () => _uiSettings['skipped'] = true);
  }

  /// Beats have no set length from here on, so no beat's length is judged.
  void untimed() => _owner.update(this, () => _uiSettings['untimed'] = true);

  /// Sends the hand to the sinks. Set [unfinished] if it was abandoned.
  void end({bool unfinished = false}) =>
      _owner.finish(this, unfinished: unfinished);

  /// The record as it stands.
  Map<String, Object?> toJson({bool unfinished = false}) => {
    ..._head,
    if (_harness.used) 'harness': _harness.toJson(unfinished),
    if (_ui.used) 'ui': {..._uiSettings, ..._ui.toJson(unfinished)},
  };

  Map<String, Object?>? get _current => _ui.cut ? null : _ui.events.lastOrNull;

  void _markBeat(String field, Object value) =>
      _owner.update(this, () => _current?[field] = value);

  String? _takeEarlyLine(Moment now) {
    final early = _earlyLine;
    _earlyLine = null;
    if (early == null || !FrameClock.inOneFrame(early.at, now)) return null;
    _current?.remove('voice');
    if (early.displaced case final line?) _current?['voice'] = line;
    return early.line;
  }

  bool _append(_Track track, Map<String, Object?> event) {
    if (track.events.length < maxEventsPerTrack) {
      track.events.add(event);
      return true;
    }
    track.cut = true;
    _owner.countDroppedEvent();
    return false;
  }
}

/// For `ScreenWatch`, which may learn a beat's text after the next has begun.
extension LateSettling on HandRecording {
  bool get isOpen => _owner.isOpen(this);

  int get nowMs {
    var now = 0;
    _owner.guard(() => now = _owner.clock.nowMs);
    return now;
  }

  void Function(String? chips, String? mult, String? score)
  settlerOfLatestBeat() {
    final beat = _current;
    return (chips, mult, score) => _owner.update(this, () {
      final shown = _shown(chips, mult, score);
      if (shown.isNotEmpty) beat?['shown'] = shown;
    });
  }
}

Map<String, String> _shown(String? chips, String? mult, String? score) => {
  'chips': ?chips,
  'mult': ?mult,
  'score': ?score,
};

final class _Track {
  final List<Map<String, Object?>> events = [];
  bool used = false;
  bool cut = false;

  Map<String, Object?> toJson(bool unfinished) => {
    if (unfinished || cut) 'unfinished': true,
    'events': events,
  };
}
