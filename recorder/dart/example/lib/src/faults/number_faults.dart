import '../model/card.dart';
import '../model/charm.dart';
import '../scoring/rulebook.dart';
import 'fault.dart';

final List<Fault> numberFaults = [
  ScoringFault(
    'aceEleven',
    Family.number,
    'An ace counts 11 pips',
    (book) => _setPips(book, Face.ace, 11),
  ),
  ScoringFault(
    'kingThirteen',
    Family.number,
    'A king counts 13 pips',
    (book) => _setPips(book, Face.king, 13),
  ),
  ScoringFault(
    'foilStale',
    Family.number,
    'Foil gives 40 chips',
    (book) => _retune(book, 'foil', (foil) => foil.copyWith(flat: 40)),
  ),
  ScoringFault(
    'magicianStale',
    Family.number,
    'The magician gives 3 mult',
    (book) => _retune(book, 'magician', (charm) => charm.copyWith(plus: 3)),
  ),
  ScoringFault(
    'towerStale',
    Family.number,
    'The tower multiplies by 2.5',
    (book) => _retune(book, 'tower', (charm) => charm.copyWith(times: 2.5)),
  ),
  ScoringFault(
    'deputyStale',
    Family.number,
    'The deputy multiplies by 1.5',
    (book) => _retune(book, 'deputy', (rule) => rule.copyWith(times: 1.5)),
  ),
  ScoringFault(
    'capLow',
    Family.number,
    'The mercy cap is 50',
    (book) => book.ceiling = (_) => 50,
  ),
  ScoringFault(
    'engineThresholdHigh',
    Family.number,
    'The engine moment needs 150 chips',
    (book) => book.hasBigMomentChips = (chips, _) => chips >= 150,
  ),
  ScoringFault(
    'longGameStepLow',
    Family.number,
    'The Long Game grows by 0.25 a hit',
    (book) => book.streakStep = 0.25,
  ),
  ScoringFault(
    'longGameUnclamped',
    Family.number,
    'The Long Game grows past three hits',
    (book) => book.longestStreak = 1000,
  ),
];

void _setPips(Rulebook book, Face face, int pips) {
  final others = book.pips;
  book.pips = (card) => card.face == face ? pips : others(card);
}

void _retune(Rulebook book, String key, Bonus Function(Bonus) change) {
  final others = book.amounts;
  book.amounts = (bonus) => bonus.key == key ? change(bonus) : others(bonus);
}
