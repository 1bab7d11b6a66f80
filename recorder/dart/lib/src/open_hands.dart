import 'dart:async';

import 'frame_clock.dart';
import 'hand_recording.dart';
import 'record_encoding.dart';
import 'sinks/record_sink.dart';

/// Beginning one more ends the oldest as unfinished.
const int _maxOpenHands = 16;

/// A hand whose JSON is longer, not counting its frames, is dropped.
const int _maxRecordLength = 1 << 20;

/// Cascade reads records of up to 4 MiB. The margin is for the `frame` keys.
const int _maxRecordBytes = 3900 * 1000;

/// How long a hand waits for the frame after its last beat.
const Duration _lastFrameWait = Duration(seconds: 1);

/// Holds the hands in play and sends each to the sinks when it ends. It catches
/// every error on the way, so that recording cannot crash the game.
final class OpenHands implements HandOwner {
  OpenHands(this.sinks, this.clock);

  final List<RecordSink> sinks;
  @override
  final FrameClock clock;
  final Set<HandRecording> _open = {};
  final Map<HandRecording, (Timer, void Function())> _endingLater = {};

  /// Hands that have ended, and go to the sinks once their pictures are made.
  final Map<HandRecording, Future<void>> _awaitingPictures = {};
  Future<void>? _closing;
  String? ruleset;
  int dropped = 0;
  int refusedEvents = 0;
  int droppedFrames = 0;
  Object? lastError;

  int get awaitingPictures => _awaitingPictures.length;

  @override
  bool guard(void Function() action) {
    try {
      action();
      return true;
    } catch (error) {
      lastError = error;
      return false;
    }
  }

  void open(HandRecording hand, void Function() fillHead) {
    if (_closing != null || !guard(fillHead)) {
      dropped += sinks.length;
      return;
    }
    if (_open.length == _maxOpenHands) _cutShort(_open.first);
    _open.add(hand);
    _announce(hand);
  }

  @override
  bool isOpen(HandRecording hand) => _open.contains(hand);

  @override
  void countDroppedEvent() => refusedEvents++;

  @override
  void countDroppedFrame(Object reason) {
    droppedFrames++;
    lastError = reason;
  }

  /// The timer is in the root zone, or a widget test would report it as leaked.
  @override
  void endLater(HandRecording hand, void Function() end) {
    if (!isOpen(hand)) return;
    _endingLater[hand] ??= (Zone.root.createTimer(_lastFrameWait, end), end);
  }

  @override
  void update(HandRecording hand, void Function() change) {
    if (!_open.contains(hand)) return;
    guard(change);
    _announce(hand);
  }

  @override
  void finish(HandRecording hand, {required bool unfinished}) {
    if (!_open.remove(hand)) return;
    _endingLater.remove(hand)?.$1.cancel();
    if (!hand.frames.isPending) return _send(hand, unfinished: unfinished);
    _announce(hand, unfinished: unfinished);
    _awaitingPictures[hand] = Zone.root.run(() async {
      await hand.frames.arrived();
      _awaitingPictures.remove(hand)?.ignore();
      _send(hand, unfinished: unfinished);
    });
  }

  Future<void> close() {
    _open.toList().forEach(_cutShort);
    return _closing ??= awaitSinks((sink) => sink.close());
  }

  Future<void> awaitSinks(Future<void> Function(RecordSink) action) async {
    if (_awaitingPictures.isNotEmpty) {
      await Future.wait(_awaitingPictures.values);
    }
    await Future.wait([
      for (final sink in sinks)
        Future.sync(
          () => action(sink),
        ).then<void>((_) {}, onError: (Object error) => lastError = error),
    ]);
  }

  void _cutShort(HandRecording hand) {
    _endingLater[hand]?.$2();
    finish(hand, unfinished: true);
  }

  void _send(HandRecording hand, {required bool unfinished}) {
    var line = _encode(hand, unfinished: unfinished);
    if (line != null && hand.frames.length > 0) {
      line = _withFrames(line, hand, unfinished: unfinished);
    }
    for (final sink in sinks) {
      if (line == null || !guard(() => sink.add(line!))) dropped++;
    }
  }

  RecordLine _withFrames(
    RecordLine plain,
    HandRecording hand, {
    required bool unfinished,
  }) {
    // In UTF-8 a code unit takes up to three bytes, but frames are ASCII.
    if (3 * plain.json.length + hand.frames.length > _maxRecordBytes) {
      hand.frames.dropAll(StateError('the record has no room for frames'));
      return plain;
    }
    var line = plain;
    guard(() {
      final json = encodeRecord(hand.toJsonWithFrames(unfinished: unfinished));
      line = RecordLine(
        json,
        ruleset: ruleset,
        hand: hand,
        jsonWithoutFrames: plain.json,
      );
    });
    return line;
  }

  void _announce(HandRecording hand, {bool unfinished = true}) {
    for (final sink in sinks) {
      guard(
        () => sink.progress(hand, () => _encode(hand, unfinished: unfinished)),
      );
    }
  }

  RecordLine? _encode(HandRecording hand, {required bool unfinished}) {
    RecordLine? line;
    guard(() {
      final json = encodeRecord(hand.toJson(unfinished: unfinished));
      if (json.length > _maxRecordLength) {
        throw StateError('a record of ${json.length} characters is too long');
      }
      line = RecordLine(json, ruleset: ruleset, hand: hand);
    });
    return line;
  }
}
