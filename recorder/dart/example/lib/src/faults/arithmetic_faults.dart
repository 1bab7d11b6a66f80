import 'dart:typed_data';

import 'fault.dart';

final List<Fault> arithmeticFaults = [
  ScoringFault(
    'scoreCeiled',
    Family.arithmetic,
    'The score is rounded up',
    (book) => book.payout = (product) => product.ceil(),
  ),
  ScoringFault(
    'multRoundedEachStep',
    Family.arithmetic,
    'Mult is rounded to one decimal after each step',
    (book) => book.storedMult = (mult) => (mult * 10).roundToDouble() / 10,
  ),
  ScoringFault(
    'multInteger',
    Family.arithmetic,
    'Mult is cut to an integer after each step',
    (book) => book.storedMult = (mult) => mult.truncateToDouble(),
  ),
  ScoringFault(
    'multFloat32',
    Family.arithmetic,
    'Mult is kept in a 32-bit float',
    (book) => book.storedMult = (mult) => (Float32List(1)..[0] = mult)[0],
  ),
];
