/// One hand as a line of JSON, without the line break.
final class RecordLine {
  const RecordLine(
    this.json, {
    this.ruleset,
    this.hand,
    this.jsonWithoutFrames,
  });

  final String json;

  /// The `{"ruleset": …}` line that a reader must have seen first.
  final String? ruleset;

  /// The object that [RecordSink.progress] was given for this hand.
  final Object? hand;

  /// The same hand in far less text. Null if it has no frames.
  final String? jsonWithoutFrames;

  /// A copy without [hand]. Store this, so that the hand's memory can be freed.
  RecordLine get detached =>
      RecordLine(json, ruleset: ruleset, jsonWithoutFrames: jsonWithoutFrames);

  RecordLine get withoutFrames =>
      RecordLine(jsonWithoutFrames ?? json, ruleset: ruleset);
}

/// Where records go. Extend it to send them somewhere else.
abstract class RecordSink {
  /// Hands that this sink was given and has lost.
  int dropped = 0;
  Object? lastError;

  /// Takes a hand that has ended. Must return without waiting.
  void add(RecordLine record);

  /// An open [hand] has changed. [snapshot] encodes it, marked unfinished, as
  /// it stands when called and without frames. It is a function so that nothing
  /// is encoded for a sink that wants only whole hands.
  void progress(Object hand, RecordLine? Function() snapshot) {}

  Future<void> flush() async {}

  Future<void> close() => flush();
}

/// A sink that sends hands some time after it is given them.
abstract interface class Queueing {
  /// Hands that are waiting or being written.
  int get queued;
}

/// Puts a ruleset ahead of the first hand that needs it on one stream.
final class RulesetPreamble {
  String? _sent;

  List<String> linesFor(RecordLine record) {
    final ruleset = record.ruleset == _sent ? null : record.ruleset;
    _sent = record.ruleset;
    return [?ruleset, record.json];
  }

  String textFor(RecordLine record) => '${linesFor(record).join('\n')}\n';
}
