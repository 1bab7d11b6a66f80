import 'dart:convert';
import 'dart:io';

import '../model/event.dart';
import '../model/json_values.dart';
import '../model/spec.dart';
import 'matcher.dart';

/// A spec and the events or the score that were approved for it.
final class CascadeGolden {
  CascadeGolden._(this.id, Map<String, Object?> record)
    : spec = CascadeSpec.fromJson(record['spec']),
      _track = typed(record['golden'], 'golden');

  /// The record's id, else its file and position.
  final String id;
  final CascadeSpec spec;
  final Map<String, Object?> _track;

  /// Throws a [CascadeMismatch] unless [resolve] gives what was approved.
  void verify(CascadeResolver resolve) {
    final actual = resolve(spec).toList();
    final reason = 'The golden "$id" differs.';
    if (_track case {'events': final List<Object?> events}) {
      expectCascade(
        _track['unfinished'] == true ? actual.take(events.length) : actual,
        events.map((event) => typed(event, 'an event')),
        reason: reason,
      );
    }
    if (_track case {'score': final num score}) {
      // A game may give no events at all for a hand that does not score.
      if (actual.isEmpty && score == 0) return;
      expectCascade(actual.reversed.take(1), [
        {'type': CascadeEventType.finalScore.jsonName, 'score': score},
      ], reason: reason);
    }
  }
}

/// The goldens in the JSON or JSON Lines file at [path], or in all such files
/// in and below that folder. Records without a golden are passed over.
///
/// Throws if there is none, so that a wrong path cannot pass a suite, and
/// throws a [FormatException] that names the file on a bad one.
List<CascadeGolden> readGoldens(String path) {
  final files = Directory(path).existsSync()
      ? [
          for (final entry in Directory(path).listSync(recursive: true))
            if (entry is File && _handFile.hasMatch(entry.path)) entry.path,
        ]
      : [path];
  final goldens = (files..sort()).expand(_goldensIn).toList();
  if (goldens.isEmpty) throw FormatException('$path holds no golden');
  return goldens;
}

final RegExp _handFile = RegExp(
  r'\.(json|jsonl|ndjson|cascade)$',
  caseSensitive: false,
);

List<CascadeGolden> _goldensIn(String path) {
  if (path.toLowerCase().endsWith('.cascade')) {
    throw FormatException('$path: make JSON of it with `cascade convert`');
  }
  try {
    return [
      for (final (index, record) in _records(path).indexed)
        if (record case {
          'golden': {'events': List<Object?>()} || {'score': num()},
        })
          CascadeGolden._(
            '${record['id'] ?? '$path #${index + 1}'}',
            typed(record, 'a record'),
          ),
    ];
  } on FormatException catch (error) {
    throw FormatException(
      '$path: ${error.message}',
      error.source,
      error.offset,
    );
  }
}

List<Object?> _records(String path) {
  final text = File(path).readAsStringSync();
  return [
    for (final value in _topLevelValues(text).map<Object?>(jsonDecode))
      if (value is List<Object?>) ...value else value,
  ];
}

final RegExp _stringOrBracket = RegExp(r'"[^"\\]*(?:\\.[^"\\]*)*"|[\[\]{}]');

/// Cuts [text] after each outermost bracket, so that one reader serves a
/// record, an array, JSON Lines, and pretty-printed records one after another.
Iterable<String> _topLevelValues(String text) sync* {
  var (start, depth) = (0, 0);
  for (final token in _stringOrBracket.allMatches(text)) {
    if (token[0] case '{' || '[') depth++;
    if (token[0] case '}' || ']' when --depth == 0) {
      yield text.substring(start, start = token.end);
    }
  }
  if (text.substring(start).trim().isNotEmpty) yield text.substring(start);
}
