import 'frame_clock.dart';
import 'hand_recording.dart';
import 'record_encoding.dart';
import 'sinks/record_sink.dart';

/// Beginning one more ends the oldest as unfinished.
const int _maxOpenHands = 16;

/// A hand whose JSON is longer is dropped.
const int _maxRecordLength = 1 << 20;

/// The hands in play, and the barrier that keeps errors from the game.
final class OpenHands implements HandOwner {
  OpenHands(this.sinks, this.clock);

  final List<RecordSink> sinks;
  @override
  final FrameClock clock;
  final Set<HandRecording> _open = {};
  Future<void>? _closing;
  String? ruleset;
  int dropped = 0;
  int refusedEvents = 0;
  Object? lastError;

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
    if (_open.length == _maxOpenHands) {
      finish(_open.first, unfinished: true);
    }
    _open.add(hand);
    _announce(hand);
  }

  @override
  bool isOpen(HandRecording hand) => _open.contains(hand);

  @override
  void countDroppedEvent() => refusedEvents++;

  @override
  void update(HandRecording hand, void Function() change) {
    if (!_open.contains(hand)) return;
    guard(change);
    _announce(hand);
  }

  @override
  void finish(HandRecording hand, {required bool unfinished}) {
    if (!_open.remove(hand)) return;
    final line = _encode(hand, unfinished: unfinished);
    for (final sink in sinks) {
      if (line == null || !guard(() => sink.add(line))) dropped++;
    }
  }

  Future<void> close() {
    for (final hand in _open.toList()) {
      finish(hand, unfinished: true);
    }
    return _closing ??= awaitSinks((sink) => sink.close());
  }

  Future<void> awaitSinks(Future<void> Function(RecordSink) action) =>
      Future.wait([
        for (final sink in sinks)
          Future.sync(
            () => action(sink),
          ).then<void>((_) {}, onError: (Object error) => lastError = error),
      ]);

  void _announce(HandRecording hand) {
    for (final sink in sinks) {
      guard(() => sink.progress(hand, () => _encode(hand, unfinished: true)));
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
