import 'package:cascade_recorder/cascade_recorder.dart';

import 'runner.dart';

/// In letters that are 10 wide and 20 high.
TextPiece _at(double left, String text, {double top = 0}) => TextPiece(
  text,
  left: left,
  top: top,
  width: 10.0 * text.length,
  height: 20,
);

String? _row(List<String> texts) => joinTexts([
  for (final (index, text) in texts.indexed) _at(100.0 * index, text),
]);

void textPiecesTests() {
  test('an outline or a shadow counts once, and a repeated digit twice', () {
    expect(joinTexts([_at(0, '40'), _at(0, '40'), _at(2, '40', top: 2)]), '40');
    expect(
      joinTexts([_at(0, '1'), _at(0, '1'), _at(8, '1'), _at(8, '1')]),
      '11',
    );
  });

  test('pieces are read from the left, even if they bounce', () {
    expect(
      joinTexts([_at(20, '3'), _at(0, '1', top: -6), _at(10, '2')]),
      '123',
    );
  });

  test('the parts of a number are joined, and words are set apart', () {
    expect(_row(['1', ',', '2', '3', '4']), '1,234');
    expect(_row(['×', '13', '.9']), '×13.9');
    expect(_row(['1.2', 'K']), '1.2K');
    expect(_row(['N', 'a', 'N']), 'NaN');
    expect(_row(['Score:', '9', '9', 'pts']), 'Score: 99 pts');
    expect(_row(['+21', '+2']), '+21 +2');
  });

  test('a caption over a number is left out', () {
    expect(
      joinTexts([_at(-15, 'CHIPS', top: -20), _at(0, '4'), _at(10, '0')]),
      '40',
    );
  });

  test('numbers that compete are not read', () {
    expect(joinTexts([_at(0, '19'), _at(0, '40')]), null);
    expect(
      joinTexts([_at(0, '1'), _at(10, '2', top: -9), _at(10, '3', top: 11)]),
      null,
    );
    expect(_row(['12', '345']), null);
    expect(_row(['Level 3', '450']), null);
    expect(_row([' ']), null);
  });
}
