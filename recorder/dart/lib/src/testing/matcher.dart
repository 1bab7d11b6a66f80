import 'dart:math';

import '../model/event.dart';
import 'event_alignment.dart';

/// Thrown when a game's events are not the expected ones. Any test framework
/// reports it as a failure, with its [message].
final class CascadeMismatch implements Exception {
  const CascadeMismatch(this.message);

  final String message;

  @override
  String toString() => message;
}

/// Throws a [CascadeMismatch] unless [actual] agrees with [expected], as
/// [cascadeDifference] judges it. The message starts with [reason].
void expectCascade(
  Iterable<CascadeEvent> actual,
  Iterable<Map<String, Object?>> expected, {
  String? reason,
}) {
  if (cascadeDifference(actual, expected) case final difference?) {
    throw CascadeMismatch([?reason, difference].join('\n'));
  }
}

/// Both lists side by side with what differs marked, or null if they agree.
///
/// [expected] holds events as JSON maps. As in Cascade, a field that either
/// side leaves out is not compared, integers must be equal, and mults and
/// factors must agree within a relative 1e-9. An expected score must be given.
String? cascadeDifference(
  Iterable<CascadeEvent> actual,
  Iterable<Map<String, Object?>> expected,
) {
  final rows = alignEvents(expected.toList(), [
    for (final event in actual) event.toJson(),
  ]);
  final findings = rows.map(_finding).toList();
  final first = findings.indexWhere((finding) => finding != null);
  if (first < 0) return null;

  final names = [for (final row in rows) _name((row.expected ?? row.actual)!)];
  final width = names.map((name) => name.length).reduce(max);
  var index = 0;
  return [
    'Event $first, ${names[first]}: ${findings[first]}',
    for (final (at, row) in rows.indexed)
      [
        findings[at] == null ? ' ' : _mark(row),
        (row.expected == null ? '' : '${index++}').padLeft(3),
        names[at].padRight(width),
        findings[at] ?? _amounts(row.actual!),
      ].join(' ').trimRight(),
  ].join('\n');
}

String? _finding(EventPair row) {
  final (:expected, :actual) = row;
  if (actual == null) return 'missing; expected ${_amounts(expected!)}'.trim();
  if (expected == null) return 'extra, with ${_amounts(actual)}'.trim();
  final fields = differingFields(expected, actual);
  if (fields.isEmpty) return null;
  return fields
      .map((field) => '$field is ${actual[field]}, expected ${expected[field]}')
      .join('; ');
}

String _mark(EventPair row) =>
    row.actual == null ? '-' : (row.expected == null ? '+' : '!');

String _name(EventJson event) => [
  ?event['type'],
  ?event['source'],
  if (event['slot'] case final slot?) '[$slot]',
  if (event['via'] case final via?) 'via $via',
].join(' ');

String _amounts(EventJson event) => [
  for (final MapEntry(key: field, :value) in event.entries)
    if (!const {'type', 'source', 'slot', 'via'}.contains(field))
      '$field $value',
].join(', ');
