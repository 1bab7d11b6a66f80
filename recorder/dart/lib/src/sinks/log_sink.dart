import 'dart:math';

import '../unique_name.dart';
import 'record_sink.dart';

/// Prints records as `@cascade:KEY:PART/PARTS:PAYLOAD:@` lines, for
/// `flutter run | cascade record OUT`.
///
/// Frames are left out: they would hold the log up, and cost it hands.
final class LogSink extends RecordSink implements Queueing {
  /// The first argument prints a line. If it queues lines, as Flutter's
  /// `debugPrint` does, the second must complete once they are out, or those
  /// still queued at exit are lost unnoticed.
  LogSink([this._log = print, this._drained]);

  /// Phone logs cut lines near 1,000 bytes. The tag adds at most 50 to this.
  static const int _payloadLength = 750;

  /// A reader may attach to the log late, and nothing tells us when.
  static const int _handsPerRuleset = 20;

  // "@" is escaped too, so that no payload can look like a tag or its end.
  static final RegExp _unsafe = RegExp(r'[^\x20-\x3f\x41-\x7e]');

  final void Function(String line) _log;
  final Future<void> Function()? _drained;
  final String _keyPrefix = uniqueName();
  RulesetPreamble _preamble = RulesetPreamble();
  int _hands = 0;
  int _records = 0;
  int _handsOut = 0;

  @override
  int get queued => _drained == null ? 0 : _hands - _handsOut;

  @override
  void add(RecordLine record) {
    if (++_hands % _handsPerRuleset == 0) _preamble = RulesetPreamble();
    _preamble.linesFor(record.withoutFrames).forEach(_logInParts);
    if (_drained != null) flush().ignore();
  }

  @override
  Future<void> flush() async {
    final given = _hands;
    await _drained?.call();
    _handsOut = max(_handsOut, given);
  }

  void _logInParts(String json) {
    final text = json.replaceAllMapped(_unsafe, _escape);
    final key = '$_keyPrefix-${(_records++).toRadixString(36)}';
    final parts = (text.length / _payloadLength).ceil();
    for (var part = 1; part <= parts; part++) {
      final payload = text.substring(
        (part - 1) * _payloadLength,
        min(part * _payloadLength, text.length),
      );
      _log('@cascade:$key:$part/$parts:$payload:@');
    }
  }

  static String _escape(Match match) =>
      '\\u${match[0]!.codeUnitAt(0).toRadixString(16).padLeft(4, '0')}';
}
