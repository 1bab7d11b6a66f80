import '../model/card.dart';
import 'fault.dart';

final List<Fault> outsideFaults = [
  ScoringFault(
    'chipsLeak',
    Family.outside,
    "A tenth of the previous hand's chips is carried over",
    (book) {
      final opening = book.opening;
      book.opening = (previous) =>
          (chips: previous.chips ~/ 10, mult: opening(previous).mult);
    },
  ),
  ScoringFault('heartsBonus', Family.outside, 'Each heart counts 3 pips more', (
    book,
  ) {
    final pips = book.pips;
    book.pips = (card) => pips(card) + (card.suit == Suit.hearts ? 3 : 0);
  }),
  ScoringFault(
    'pairBonus',
    Family.outside,
    "A pair adds a tenth of its pips to the archetype's mult",
    (book) {
      final scaled = book.scaledPattern;
      book.scaledPattern = (pattern, scale, tally) {
        final bonus = scaled(pattern, scale, tally);
        return bonus.copyWith(
          plus: bonus.plus + _pairedPips(tally.round.hand) / 10,
        );
      };
    },
  ),
  ScoringFault(
    'slotBonus',
    Family.outside,
    'An arcanum that adds chips adds 7 more for each slot before it',
    (book) {
      final tray = book.tray;
      book.tray = (charms) => [
        for (final (index, charm) in tray(charms))
          (
            index,
            charm.flat == 0
                ? charm
                : charm.copyWith(flat: charm.flat + 7 * index),
          ),
      ];
    },
  ),
  ScoringFault(
    'scoreDigitsSwapped',
    Family.outside,
    "The score's last two digits change places",
    (book) {
      final payout = book.payout;
      book.payout = (product) => _swapLastDigits(payout(product));
    },
  ),
];

int _pairedPips(List<GameCard> hand) => hand
    .where((card) => hand.where((other) => other.face == card.face).length > 1)
    .fold(0, (sum, card) => sum + card.face.pips);

int _swapLastDigits(int value) =>
    value - value % 100 + value % 10 * 10 + value % 100 ~/ 10;
