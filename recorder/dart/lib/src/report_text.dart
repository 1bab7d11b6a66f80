import 'dart:convert';
import 'dart:io';
import 'dart:math';

import 'sinks/record_sink.dart';

const int _columns = 64;

/// [records] as a block of text that survives chat, mail and web forms.
String reportText(Iterable<RecordLine> records) {
  // A ruleset holds for all that follows it, so hands without one go first.
  final ordered = [
    ...records.where((record) => record.ruleset == null),
    ...records.where((record) => record.ruleset != null),
  ];
  final lines = ordered.map(RulesetPreamble().textFor).join();
  final text = base64.encode(zlib.encode(utf8.encode(lines)));
  return [
    '-----BEGIN CASCADE REPORT-----',
    for (var start = 0; start < text.length; start += _columns)
      text.substring(start, min(start + _columns, text.length)),
    '-----END CASCADE REPORT-----\n',
  ].join('\n');
}
