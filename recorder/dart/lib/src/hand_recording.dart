import 'model/event.dart';

/// What a [HandRecording] needs from its recorder.
abstract interface class HandOwner {
  int nowMs();

  /// Runs [change], swallowing what it throws, unless [hand] has ended.
  void update(HandRecording hand, void Function() change);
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
    final now = _owner.nowMs();
    _ui.used = true;
    _append(_ui, {
      ...event.toJson(),
      'atMs': now - (_firstBeatMs ??= now),
      'slowMode': ?slowMode,
    });
  });

  /// The texts on screen now that the current beat's counters have stopped.
  void settled({String? chips, String? mult, String? score}) =>
      _markBeat('shown', {'chips': ?chips, 'mult': ?mult, 'score': ?score});

  /// The dealer speaks [line] on the current beat.
  void voice(String line) => _markBeat('voice', line);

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

  void _markBeat(String field, Object value) => _owner.update(this, () {
    if (!_ui.cut) _ui.events.lastOrNull?[field] = value;
  });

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

final class _Track {
  final List<Map<String, Object?>> events = [];
  bool used = false;
  bool cut = false;

  Map<String, Object?> toJson(bool unfinished) => {
    if (unfinished || cut) 'unfinished': true,
    'events': events,
  };
}
