import 'dart:math';

import '../unique_name.dart';
import 'record_sink.dart';

/// Prints records as `@cascade:KEY:PART/PARTS:PAYLOAD:@` lines, for
/// `flutter run | cascade record OUT`.
///
/// KEY names the record and PART counts from 1. The payloads join to the
/// record's JSON, in printable ASCII with `\uXXXX` escapes. A log may put any
/// prefix before a line.
///
/// Frames are left out, because a phone's log is slow and drops lines when it
/// is flooded.
final class LogSink extends RecordSink implements Queueing {
  /// The first argument prints a line. If it queues lines, as Flutter's
  /// `debugPrint` does, the second must complete once they are out, or those
  /// still queued at exit are lost unnoticed.
  LogSink([this._log = print, this._drained]);

  /// The tag adds at most 50 to this. Flutter's users report that lines are cut
  /// at about 980 bytes on Android and 1,000 on iOS:
  /// https://github.com/flutter/flutter/issues/151093
  /// https://github.com/flutter/flutter/issues/65244
  static const int _payloadLength = 750;

  /// The ruleset is repeated this often, for a reader that attaches late.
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
