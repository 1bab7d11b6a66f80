import 'dart:math';

typedef EventJson = Map<String, Object?>;

/// A row of two aligned lists. One side is null where an event has no partner.
typedef EventPair = ({EventJson? expected, EventJson? actual});

const List<String> _identity = ['type', 'source', 'slot'];

/// Pairs events by type, source and slot, so that one dropped event is one row.
List<EventPair> alignEvents(List<EventJson> expected, List<EventJson> actual) {
  bool isSame(int left, int right) =>
      differingFields(expected[left], actual[right], among: _identity).isEmpty;

  // The most pairs that the rest of both lists can make.
  final pairs = List.generate(
    expected.length + 1,
    (_) => List.filled(actual.length + 1, 0),
  );
  for (var left = expected.length - 1; left >= 0; left--) {
    for (var right = actual.length - 1; right >= 0; right--) {
      pairs[left][right] = isSame(left, right)
          ? pairs[left + 1][right + 1] + 1
          : max(pairs[left + 1][right], pairs[left][right + 1]);
    }
  }

  final rows = <EventPair>[];
  var (left, right) = (0, 0);
  while (left < expected.length || right < actual.length) {
    final hasBoth = left < expected.length && right < actual.length;
    if (hasBoth && isSame(left, right)) {
      rows.add((expected: expected[left++], actual: actual[right++]));
    } else if (hasBoth
        ? pairs[left + 1][right] >= pairs[left][right + 1]
        : left < expected.length) {
      rows.add((expected: expected[left++], actual: null));
    } else {
      rows.add((expected: null, actual: actual[right++]));
    }
  }
  return rows;
}

/// The fields that both events have, with different values. An expected `score`
/// must be there, or events without numbers would match anything.
List<String> differingFields(
  EventJson expected,
  EventJson actual, {
  Iterable<String>? among,
}) => [
  for (final field in among ?? expected.keys)
    if (expected[field] case final wanted?)
      if (actual[field] == null
          ? field == 'score'
          : !_agree(field, wanted, actual[field]!))
        field,
];

const Set<String> _realFields = {'addMult', 'xMult', 'factor', 'mult'};
final RegExp _ten = RegExp(r'^T(?=[SHDC]$)');
final RegExp _card = RegExp(r'^(10|[2-9ATJQK])[SHDC]$', caseSensitive: false);

bool _agree(String field, Object expected, Object actual) => switch ((
  expected,
  actual,
)) {
  (final num left, final num right) when _realFields.contains(field) =>
    left == right || (left - right).abs() < 1e-9 * max(left.abs(), right.abs()),
  (final String left, final String right) =>
    _spelled(field, left) == _spelled(field, right),
  // A field of the game's own, which Cascade does not compare either.
  (List<Object?>() || Map<Object?, Object?>(), _) => true,
  _ => expected == actual,
};

String _spelled(String field, String text) =>
    field == 'type' || _card.hasMatch(text)
    ? text.toUpperCase().replaceFirst(_ten, '10')
    : text;
