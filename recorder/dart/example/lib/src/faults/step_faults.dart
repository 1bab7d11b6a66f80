import '../scoring/rulebook.dart';
import '../scoring/steps.dart';
import '../scoring/tally.dart';
import 'fault.dart';

final List<Fault> stepFaults = [
  ScoringFault(
    'empressSkipped',
    Family.step,
    'The empress is left out',
    (book) => _fireCharm(book, 'empress', times: 0),
  ),
  ScoringFault(
    'starTwice',
    Family.step,
    'The star fires twice',
    (book) => _fireCharm(book, 'star', times: 2),
  ),
  ScoringFault(
    'houseRulesLast',
    Family.step,
    'House rules come after pass B',
    (book) => _move(book, applyTableRules, after: multiplyCharms),
  ),
  ScoringFault(
    'capEarly',
    Family.step,
    'The mercy cap comes before pass B',
    (book) => _move(book, applyCeiling, after: addCharms),
  ),
  ScoringFault(
    'houseRulesSkipped',
    Family.step,
    'House rules are left out',
    (book) => book.steps.remove(applyTableRules),
  ),
  ScoringFault(
    'capSkipped',
    Family.step,
    'The mercy cap is left out',
    (book) => book.steps.remove(applyCeiling),
  ),
  ScoringFault(
    'stickersTwice',
    Family.step,
    'The sticker step runs twice',
    (book) => book.steps.insert(book.steps.indexOf(countSeals), countSeals),
  ),
  ScoringFault(
    'trayReversed',
    Family.step,
    'The tray is read from its end in both passes',
    (book) {
      final tray = book.tray;
      book.tray = (charms) => tray(charms).reversed.toList();
    },
  ),
  ScoringFault(
    'passesMerged',
    Family.step,
    'Each arcanum adds and multiplies before the next',
    (book) => book.steps
      ..[book.steps.indexOf(multiplyCharms)] = _addAndMultiply
      ..remove(addCharms),
  ),
  ScoringFault(
    'longGameScalesChips',
    Family.step,
    "The Long Game scales the archetype's chips too",
    (book) {
      final scaled = book.scaledPattern;
      book.scaledPattern = (pattern, scale, tally) => scaled(
        pattern,
        scale,
        tally,
      ).copyWith(flat: (pattern.flat * scale).round());
    },
  ),
  ScoringFault(
    'hesitationNotHalved',
    Family.step,
    "Death's Hesitation pays in full",
    (book) => book.halved = (payout) => payout,
  ),
];

void _fireCharm(Rulebook book, String key, {required int times}) {
  final tray = book.tray;
  book.tray = (charms) => [
    for (final placed in tray(charms))
      ...List.filled(placed.$2.key == key ? times : 1, placed),
  ];
}

void _move(Rulebook book, Step step, {required Step after}) {
  book.steps.remove(step);
  book.steps.insert(book.steps.indexOf(after) + 1, step);
}

void _addAndMultiply(Tally tally) {
  final queued = queuedMultipliers(tally).length;
  var isFirst = true;
  void multiply(Placed placed) {
    if (placed.$2.times == 1) return;
    multiplyBy(tally, placed, bigMoment: isFirst && isBigMoment(tally, queued));
    isFirst = false;
  }

  for (final charm in tally.charms) {
    addCharm(tally, charm);
    multiply(charm);
  }
  tally.seals.forEach(multiply);
}
