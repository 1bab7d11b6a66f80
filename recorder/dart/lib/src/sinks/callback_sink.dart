import 'record_sink.dart';

/// Gives each JSON line to a function: `CallbackSink(print)` feeds a pipe.
final class CallbackSink extends RecordSink {
  CallbackSink(this._onLine);

  final void Function(String line) _onLine;
  final RulesetPreamble _preamble = RulesetPreamble();

  @override
  void add(RecordLine record) => _preamble.linesFor(record).forEach(_onLine);
}
