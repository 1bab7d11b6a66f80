import 'dart:async';
import 'dart:typed_data';

import 'frame_clock.dart';
import 'hand_frames.dart';
import 'model/event.dart';

/// The dealer's line for the engine moment, the only one that Cascade judges.
const String engineLine = 'engineMoment';

/// What a [HandRecording] needs from its recorder.
abstract interface class HandOwner {
  FrameClock get clock;

  /// Runs [action], and says whether it did so without throwing.
  bool guard(void Function() action);

  /// Runs [change], swallowing what it throws, unless [hand] has ended.
  void update(HandRecording hand, void Function() change);
  bool isOpen(HandRecording hand);
  void finish(HandRecording hand, {required bool unfinished});

  /// Calls [end] after a second unless [hand] has ended by then. It is called
  /// sooner if the recorder closes or has too many open hands.
  void endLater(HandRecording hand, void Function() end);
  void countDroppedEvent();
  void countDroppedFrame(Object reason);
}

/// A hand being played. No method throws, and calls after [end] are ignored.
final class HandRecording {
  /// Games call `CascadeRecorder.beginHand` instead.
  HandRecording(this._owner, this._head, this._uiSettings, {double? speed}) {
    if (_takeSpeed(speed) case final speed?) _uiSettings['speed'] = speed;
  }

  /// Later events are dropped, and their track is marked unfinished.
  static const int maxEventsPerTrack = 2048;

  final HandOwner _owner;
  final Map<String, Object?> _head;
  final Map<String, Object?> _uiSettings;
  final _Track _harness = _Track();
  final _Track _ui = _Track();
  late final HandFrames _frames = HandFrames(_owner.countDroppedFrame);
  double _speed = 1;
  int? _firstBeatMs;
  Moment? _latestBeat;

  /// A line that moves to the next beat if that starts in the same frame, and
  /// the line that the current beat then gets back.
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

  /// The screen promised the score [text] before the hand was played. It is
  /// part of the UI track, so it is recorded only if the hand has a beat.
  void previewed(String text) =>
      _owner.update(this, () => _uiSettings['preview'] = text);

  /// The animator starts to show [event]. Give [slowMode] or [speed] if it just
  /// changed. If the speed changes in mid-beat, call [paused] then, and give the
  /// new speed with the next beat.
  void beat(CascadeEvent event, {bool? slowMode, double? speed}) =>
      _owner.update(this, () {
        final now = _latestBeat = _owner.clock.now;
        _ui.used = true;
        final line = _takeEarlyLine(now);
        _append(_ui, {
          ...event.toJson(),
          'atMs': now.ms - (_firstBeatMs ??= now.ms),
          'slowMode': ?slowMode,
          'speed': ?_takeSpeed(speed),
          'voice': ?line,
        });
      });

  /// The texts on screen now that the current beat's counters have stopped,
  /// and the [label] that popped up for it.
  void settled({String? chips, String? mult, String? score, String? label}) =>
      latestBeat.settle(chips: chips, mult: mult, score: score, label: label);

  /// A picture of the screen at the end of the current beat. If [png] is still
  /// being made, the hand waits for it, for up to 3 seconds after [end].
  ///
  /// A picture is left out, and counted in `CascadeRecorder.droppedFrames`, if
  /// it fails, is late, is not a PNG, or is over 2,048 pixels on a side or
  /// 500,000 characters as a URI. So is one that would take the hand's pictures
  /// past 2 million characters, and all are if the record could pass the 4 MiB
  /// that Cascade reads.
  void pictured(FutureOr<Uint8List?> png) {
    // If it comes too late to be used, its error must still not reach the game.
    if (png is Future<Uint8List?>) png.ignore();
    latestBeat.picture(() => png);
  }

  /// The dealer speaks [line], which is `engineMoment` for the engine's.
  ///
  /// Call it just before or just after [beat]. The line belongs to the current
  /// beat, unless the next one starts in the same frame and the current one did
  /// not. "The same frame" means within 4 ms or, without a `clockMs`, in one
  /// turn of the event loop.
  ///
  /// A beat holds one line: `engineMoment` if that was spoken, else the last.
  void voice(String line) => _owner.update(this, () {
    final (beat, now) = (_latestBeat, _owner.clock.now);
    if (_earlyLine case (line: engineLine, :final at, displaced: _)) {
      if (FrameClock.inOneFrame(at, now)) return;
    }
    if (beat == null || !FrameClock.inOneFrame(beat, now)) {
      _earlyLine = (line: line, at: now, displaced: _current?['voice']);
    }
    if (_current?['voice'] != engineLine) _current?['voice'] = line;
  });

  /// A pause cut into the current beat, so its text and length are not judged.
  void paused() => _owner.update(this, () => _current?['interrupted'] = true);

  /// The player skipped: the track may stop here or jump to its final score.
  void skipped() {
    paused();
    _owner.update(this, () => _uiSettings['skipped'] = true);
  }

  /// Beats have no set length from here on, so no beat's length is judged.
  void untimed() => _owner.update(this, () => _uiSettings['untimed'] = true);

  /// Sends the hand to the sinks. Set [unfinished] if it was abandoned.
  void end({bool unfinished = false}) =>
      _owner.finish(this, unfinished: unfinished);

  /// The record as it stands, without its frames.
  Map<String, Object?> toJson({bool unfinished = false}) => {
    ..._head,
    if (_harness.used) 'harness': _harness.toJson(unfinished),
    if (_ui.used) 'ui': {..._uiSettings, ..._ui.toJson(unfinished)},
  };

  Map<String, Object?>? get _current => _ui.cut ? null : _ui.events.lastOrNull;

  /// Returns [speed] if it can be recorded. No beat length follows from one such
  /// as 0 or infinity, so that makes the track untimed instead.
  double? _takeSpeed(double? speed) {
    if (speed == null) return null;
    if (speed > 0 && speed.isFinite) return _speed = speed;
    _uiSettings['untimed'] = true;
    return null;
  }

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

/// What the rest of the package needs of a hand, and a game does not.
extension HandInternals on HandRecording {
  bool get isOpen => _owner.isOpen(this);

  double get speed => _speed;

  HandFrames get frames => _frames;

  int get nowMs {
    var now = 0;
    _owner.guard(() => now = _owner.clock.nowMs);
    return now;
  }

  RecordedBeat get latestBeat =>
      RecordedBeat._(this, _current == null ? null : _ui.events.length - 1);

  void endLater(void Function() end) => _owner.endLater(this, end);

  Map<String, Object?> toJsonWithFrames({required bool unfinished}) => {
    ...toJson(unfinished: unfinished),
    'ui': {
      ..._uiSettings,
      ..._ui.toJson(unfinished),
      'events': [
        for (final (index, event) in _ui.events.indexed)
          {...event, 'frame': ?_frames[index]},
      ],
    },
  };
}

/// A beat whose text and picture may be learned after the next has begun.
final class RecordedBeat {
  RecordedBeat._(this._hand, this._index);

  final HandRecording _hand;

  /// Null if the beat is not in the track.
  final int? _index;

  void settle({String? chips, String? mult, String? score, String? label}) =>
      _update((index) {
        final shown = {
          'chips': ?chips,
          'mult': ?mult,
          'score': ?score,
          'label': ?label,
        };
        if (shown.isNotEmpty) _hand._ui.events[index]['shown'] = shown;
      });

  void picture(FutureOr<Uint8List?> Function() take) => _update((index) {
    try {
      _hand._frames.add(index, take());
    } catch (error) {
      _hand._owner.countDroppedFrame(error);
    }
  });

  void _update(void Function(int index) change) {
    if (_index != null) _hand._owner.update(_hand, () => change(_index));
  }
}

final class _Track {
  final List<Map<String, Object?>> events = [];

  /// Whether the record has this track, even with no events.
  bool used = false;

  /// Whether events are missing from its end.
  bool cut = false;

  Map<String, Object?> toJson(bool unfinished) => {
    if (unfinished || cut) 'unfinished': true,
    'events': events,
  };
}
