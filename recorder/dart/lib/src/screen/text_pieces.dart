import 'dart:math';

/// A text on screen and the box that it is painted in.
final class TextPiece {
  TextPiece(
    String text, {
    required double left,
    required double top,
    required double width,
    required double height,
  }) : text = text.trim(),
       _across = (left, left + width),
       _down = (top, top + height);

  final String text;
  final _Span _across;
  final _Span _down;
}

typedef _Span = (double from, double to);

final RegExp _digit = RegExp(r'\d');
final RegExp _word = RegExp(r'\p{L}{2}', unicode: true);
final RegExp _endsInDigit = RegExp(r'\d$');

/// What a player reads in a counter that is painted in several [pieces].
///
/// A text that is painted over itself, for an outline or a shadow, counts once.
/// Texts in a row are joined from the left, and a caption above or below a
/// number is left out. Null if there is no text, or if numbers compete, as in a
/// cross-fade or while a digit rolls.
String? joinTexts(Iterable<TextPiece> pieces) {
  final distinct = <TextPiece>[];
  for (final piece in pieces.where((piece) => piece.text.isNotEmpty)) {
    if (!distinct.any((other) => _repeats(piece, other))) distinct.add(piece);
  }
  final numbers = distinct.where((piece) => piece.text.contains(_digit));
  final rivals = (numbers.isEmpty ? distinct : numbers).toList();
  if (rivals.isEmpty || !_areInOneRow(rivals)) return null;
  final row = [
    for (final piece in distinct)
      if (rivals.any((rival) => _sharesRow(piece, rival))) piece,
  ]..sort((one, other) => one._across.$1.compareTo(other._across.$1));

  var text = row.first.text;
  for (var index = 1; index < row.length; index++) {
    final gap = _gapBetween(row[index - 1].text, row[index].text);
    if (gap == null) return null;
    text += gap + row[index].text;
  }
  return text;
}

bool _repeats(TextPiece one, TextPiece other) =>
    one.text == other.text &&
    _sharesColumn(one, other) &&
    _sharesRow(one, other);

bool _areInOneRow(List<TextPiece> pieces) => pieces.indexed.every(
  (one) => pieces
      .skip(one.$1 + 1)
      .every(
        (other) => _sharesRow(one.$2, other) && !_sharesColumn(one.$2, other),
      ),
);

bool _sharesRow(TextPiece one, TextPiece other) =>
    _mostlyOverlap(one._down, other._down);

bool _sharesColumn(TextPiece one, TextPiece other) =>
    _mostlyOverlap(one._across, other._across);

bool _mostlyOverlap(_Span one, _Span other) =>
    min(one.$2, other.$2) - max(one.$1, other.$1) >
    min(one.$2 - one.$1, other.$2 - other.$1) / 2;

/// What to put between two texts of a row. Null if both are numbers, since `12`
/// and `345` would read as one number even with a space between them.
String? _gapBetween(String left, String right) {
  if (left.length == 1 && right.length == 1) return '';
  final endsInDigit = left.contains(_endsInDigit);
  if (endsInDigit && right.startsWith(_digit)) return null;
  if (left.contains(_word) || right.contains(_word)) return ' ';
  if (!endsInDigit) return '';
  // A fraction or a unit belongs to the number; another amount does not.
  return right.startsWith(RegExp('[.,]')) || !right.contains(_digit) ? '' : ' ';
}
