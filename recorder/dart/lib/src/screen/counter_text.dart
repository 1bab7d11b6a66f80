import 'dart:math';

/// A number that a text may stand for. `unit` is its precision: 0.1 for `3.9`.
typedef _Reading = ({double value, double unit});

/// One number, whatever stands before and after it.
final RegExp _oneNumber = RegExp(
  r"^(\D*)(\d+(?:[.,]\d+|[\s'’]\d{3}(?!\d))*)(\D*)$",
);
final RegExp _groups = RegExp(r'^\d{1,3}([.,]\d{2})*([.,]\d{3})+$');
final RegExp _minus = RegExp(r'[-−]\p{Sc}?$', unicode: true);

/// As in `12K`. What the letter stands for depends on the language.
final RegExp _scaleLetter = RegExp(
  r'^\s?[kmbt](?![a-wyz])',
  caseSensitive: false,
);

/// Whether [text] is [total] at the precision shown.
bool showsTotal(String? text, num total) => _readings(
  text,
).any((read) => (read.value - total).abs() <= read.unit * 0.500001);

/// Whether no easing curve could have taken a counter from [first] to [last]
/// on its way to [total], in the share [progress] of its tween.
///
/// False for a text without exactly one number in full, which is not judged.
bool isOffCourse(String? first, String? last, num total, double progress) {
  // The shares of the way that a counter can have gone by now. They leave room
  // for the slowest of Flutter's easeIn curves, and for those that overshoot.
  final (least, most) = (0.5 * pow(progress, 6), 2 - progress);
  bool isOnCourse(_Reading from, _Reading now) {
    final way = total - from.value;
    final (near, far) = (from.value + least * way, from.value + most * way);
    final slack = from.unit + now.unit;
    return now.value >= min(near, far) - slack &&
        now.value <= max(near, far) + slack;
  }

  final outcomes = [
    for (final from in _readings(first))
      for (final now in _readings(last)) isOnCourse(from, now),
  ];
  return outcomes.isNotEmpty && !outcomes.contains(true);
}

/// The numbers that [text] may stand for. `1,234` gives both 1234 and 1.234,
/// since the locale is not known here.
List<_Reading> _readings(String? text) {
  final match = _oneNumber.firstMatch(text ?? '');
  if (match == null || _scaleLetter.hasMatch(match[3]!)) return const [];
  final digits = match[2]!.replaceAll(RegExp(r'[^\d.,]'), '');
  final whole = double.parse(digits.replaceAll(RegExp('[.,]'), ''));
  final mark = digits.lastIndexOf(RegExp('[.,]'));
  final unit = pow(10.0, mark + 1 - digits.length).toDouble();
  return [
    // A dash may be a minus, or only a separator, as in `Chips -40`.
    for (final sign in [1, if (_minus.hasMatch(match[1]!)) -1]) ...[
      if (mark < 0 || _groups.hasMatch(digits)) (value: sign * whole, unit: 1),
      if (mark >= 0) (value: sign * whole * unit, unit: unit),
    ],
  ];
}
