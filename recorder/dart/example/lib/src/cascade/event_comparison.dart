import 'dart:math';

/// Says where [actual] first departs from [expected]; null if nowhere.
///
/// As in Cascade, a field that [expected] leaves out is not compared, integers
/// must be equal and doubles must agree within a relative 1e-9. Unlike the
/// package's `cascadeDifference`, it counts a field that only [actual] lacks,
/// so that a fault which loses a `via` or a `card` is seen to show.
String? firstDifference(
  List<Map<String, Object?>> expected,
  List<Map<String, Object?>> actual,
) {
  for (var index = 0; index < min(expected.length, actual.length); index++) {
    for (final MapEntry(key: field, :value) in expected[index].entries) {
      final found = actual[index][field];
      if (value != null && !_agree(field, value, found)) {
        return 'event $index: $field is $found, expected $value';
      }
    }
  }
  return expected.length == actual.length
      ? null
      : '${actual.length} events, expected ${expected.length}';
}

bool _agree(String field, Object expected, Object? actual) {
  if (expected is num && actual is double) {
    return (expected - actual).abs() <=
        1e-9 * max(expected.abs(), actual.abs());
  }
  if (field == 'type') {
    return '$expected'.toLowerCase() == '$actual'.toLowerCase();
  }
  // Only a multiplier carries the tag; on other events absent means false.
  return expected == (field == 'engineMoment' ? actual ?? false : actual);
}
