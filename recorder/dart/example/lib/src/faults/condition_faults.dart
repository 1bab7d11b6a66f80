import '../model/card.dart';
import 'fault.dart';

final List<Fault> conditionFaults = [
  ScoringFault(
    'engineStrict',
    Family.condition,
    'The engine moment needs chips above the threshold, not at it',
    (book) =>
        book.hasBigMomentChips = (chips, round) => chips > round.engineChips,
  ),
  ScoringFault(
    'engineOnOne',
    Family.condition,
    'One multiplier is enough for the engine moment',
    (book) => book.bigMomentMultipliers = 1,
  ),
  ScoringFault(
    'longGameBeatAlways',
    Family.condition,
    'The Long Game has a beat even with no hit',
    (book) => book.shortestNotedStreak = 0,
  ),
  ScoringFault('tenIsFace', Family.condition, 'Death hesitates on a ten', (
    book,
  ) {
    final others = book.stallsDeath;
    book.stallsDeath = (face) => face == Face.ten || others(face);
  }),
  ScoringFault(
    'jackNotFace',
    Family.condition,
    'Death does not hesitate on a jack',
    (book) {
      final others = book.stallsDeath;
      book.stallsDeath = (face) => face != Face.jack && others(face);
    },
  ),
  ScoringFault(
    'softenerIgnored',
    Family.condition,
    'Death hesitates with the softener off',
    (book) => book.softensBusts = (_) => true,
  ),
];
