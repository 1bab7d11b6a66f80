import 'dart:math';

import '../model/card.dart';
import '../model/catalog.dart';
import '../model/charm.dart';
import '../model/round.dart';

/// Plays rounds of blackjack from a fresh deck, with a random tray each time.
interface class Dealer {
  Dealer(this._random, {required bool withCodedCharm})
    : _charms = withCodedCharm ? Catalog.charms : Catalog.plainCharms;

  final Random _random;
  final List<Charm> _charms;

  Round deal() {
    final deck = [
      for (final face in Face.values)
        for (final suit in Suit.values) GameCard(face, suit),
    ];
    final hand = _drawTo(15 + _random.nextInt(4), deck);
    final total = bestTotal(hand);
    // This house stands on 15, so that most rounds have a cascade to show.
    final house = bestTotal(_drawTo(15, deck));
    return Round(
      hand: hand.map(_perhapsSealed).toList(),
      result: switch (total) {
        > 21 => Result.playerBust,
        _ when house > 21 || total > house => Result.playerWon,
        _ when total == house => Result.tie,
        _ => Result.dealerWon,
      },
      draws: hand.length - 2,
      pattern: switch (total) {
        <= 21 when hand.length >= 5 => Catalog.charlie,
        21 => Catalog.twentyOne,
        _ => Catalog.stand,
      },
      tableRules: [if (_random.nextInt(5) < 2) _oneOf(Catalog.tableRules)],
      charms: ([..._charms]..shuffle(_random)).sublist(0, _random.nextInt(6)),
      deathHesitates: _random.nextInt(3) > 0,
    );
  }

  List<GameCard> _drawTo(int standOn, List<GameCard> deck) {
    final hand = <GameCard>[];
    while (hand.length < 2 || bestTotal(hand) < standOn) {
      hand.add(deck.removeAt(_random.nextInt(deck.length)));
    }
    return hand;
  }

  GameCard _perhapsSealed(GameCard card) => _random.nextInt(4) == 0
      ? GameCard(card.face, card.suit, seal: _oneOf(Catalog.seals))
      : card;

  T _oneOf<T>(List<T> choices) => choices[_random.nextInt(choices.length)];
}
