import 'charm.dart';

enum Face {
  ace('A', 1),
  two('2', 2),
  three('3', 3),
  four('4', 4),
  five('5', 5),
  six('6', 6),
  seven('7', 7),
  eight('8', 8),
  nine('9', 9),
  ten('10', 10),
  jack('J', 10),
  queen('Q', 10),
  king('K', 10);

  const Face(this.symbol, this.pips);

  final String symbol;
  final int pips;

  bool get isCourt => index >= jack.index;
}

enum Suit {
  spades,
  hearts,
  diamonds,
  clubs;

  String get symbol => name[0].toUpperCase();
}

final class GameCard {
  const GameCard(this.face, this.suit, {this.seal});

  /// Reads `KS`, `10H` or `th`.
  factory GameCard.parse(String code, {Bonus? seal}) {
    final wanted = code.toUpperCase().replaceFirst(RegExp('^T'), '10');
    for (final face in Face.values) {
      for (final suit in Suit.values) {
        final card = GameCard(face, suit, seal: seal);
        if (card.code == wanted) return card;
      }
    }
    throw FormatException('"$code" is not a card');
  }

  final Face face;
  final Suit suit;

  /// Cascade calls it a sticker.
  final Bonus? seal;

  String get code => '${face.symbol}${suit.symbol}';
}

int hardTotal(List<GameCard> hand) =>
    hand.fold(0, (sum, card) => sum + card.face.pips);

/// The blackjack value of [hand], with one ace as 11 if that fits.
int bestTotal(List<GameCard> hand) {
  final hard = hardTotal(hand);
  final hasAce = hand.any((card) => card.face == Face.ace);
  return hasAce && hard <= 11 ? hard + 10 : hard;
}
