import '../scoring/steps.dart';
import '../scoring/tally.dart';
import 'fault.dart';

final List<Fault> conventionFaults = [
  ScoringFault(
    'scoreFloored',
    Family.convention,
    'The score is rounded down',
    (book) => book.payout = (product) => product.floor(),
  ),
  ScoringFault(
    'halvedDown',
    Family.convention,
    'Half of an odd score is rounded down',
    (book) => book.halved = (payout) => payout ~/ 2,
  ),
  ScoringFault(
    'startMultOne',
    Family.convention,
    'Mult starts at 1',
    (book) => book.opening = (_) => (chips: 0, mult: 1),
  ),
  ScoringFault(
    'stickersByCard',
    Family.convention,
    "Each sticker follows its card's pips",
    (book) => book.steps
      ..remove(countSeals)
      ..[book.steps.indexOf(countCards)] = _countCardsWithSeals,
  ),
  ScoringFault(
    'stickerXMultFirst',
    Family.convention,
    'Stickers multiply before the arcana',
    (book) => book.multipliers = (charms, seals) => [...seals, ...charms],
  ),
  ScoringFault(
    'silentStickersSkipped',
    Family.convention,
    'A sticker that adds nothing has no event',
    (book) => book.announcesSeal = (seal) => seal.adds,
  ),
];

void _countCardsWithSeals(Tally tally) {
  for (var index = 0; index < tally.round.hand.length; index++) {
    countCard(tally, index);
    for (final seal in tally.seals.where((seal) => seal.$1 == index)) {
      countSeal(tally, seal);
    }
  }
}
