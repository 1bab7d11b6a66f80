import 'dart:math';

import '../model/card.dart';
import 'script.dart';

final Map<String, Script> charmScripts = Map.unmodifiable({
  'lantern': Pays((_, _) => chips(25)),
  'candle': Pays((_, _) => mult(3)),

  'anvil': PaysPerCard(chips(12), (_, card) => card.suit == Suit.clubs),
  'rosary': PaysPerCard(mult(2.5), (_, card) => card.face == Face.ace),
  'crown': PaysPerCard(times(1.3), (_, card) => card.face == Face.queen),
  'compass': PaysPerCard(
    mult(2),
    (round, card) => card.suit == round.run?.luckySuit,
  ),

  'summit': Pays((round, _) => bestTotal(round.hand) >= 19 ? times(1.8) : null),
  'gambit': Pays((round, _) => round.draws >= 2 ? mult(7) : null),
  'twins': Pays((round, _) => _hasPair(round.hand) ? chips(45) : null),
  'eclipse': Pays(
    (round, _) => round.run?.bossRound ?? false ? times(2.25) : null,
  ),

  'ladder': Pays((round, _) => chips(9 * (round.run?.ante ?? 1))),
  'strongbox': Pays((round, _) => mult(min((round.run?.coins ?? 0) ~/ 4, 6))),
  'hourglass': Pays(
    (round, charm) => times(1 + 0.25 * (round.run?.charges[charm.key] ?? 0)),
  ),
  'abacus': Pays((_, charm) => chips(6 * (charm.counter ?? 0))),

  'encore': Retriggers((_, index) => index == 0),
  'drum': Retriggers((hand, index) => hand[index].suit == Suit.diamonds),

  'parrot': Copies((slot, _) => slot - 1),
  'shadow': Copies((_, traySize) => traySize - 1),
});

/// Charms whose counters the engine moves, so only whole runs deal them.
final Map<String, Script> runCharmScripts = Map.unmodifiable({
  'bonfire': Pays((_, charm) => mult(2 * (charm.counter ?? 0))),
  'icicle': Pays((_, charm) => chips(charm.counter ?? 0)),
  'beehive': Pays((_, charm) => chips(4 * (charm.counter ?? 0))),
});

final Map<String, Script> patternScripts = Map.unmodifiable({
  'steady': _levelled(flat: 12, plus: 2, flatPerLevel: 6, plusPerLevel: 0.5),
  'bullseye': _levelled(flat: 36, plus: 3, flatPerLevel: 14, plusPerLevel: 1),
  'caravan': _levelled(flat: 55, plus: 5, flatPerLevel: 20, plusPerLevel: 2),
});

final Map<String, Script> tableRuleScripts = Map.unmodifiable({
  'curfew': Pays((round, _) => round.draws == 0 ? times(1.4) : null),
  'tithe': Pays((_, _) => times(0.9)),
});

bool _hasPair(List<GameCard> hand) =>
    {for (final card in hand) card.face}.length < hand.length;

Script _levelled({
  required int flat,
  required double plus,
  required int flatPerLevel,
  required double plusPerLevel,
}) => Pays((round, pattern) {
  final gained = (round.run?.levels[pattern.key] ?? 1) - 1;
  return (
    flat: flat + flatPerLevel * gained,
    plus: plus + plusPerLevel * gained,
    times: 1,
  );
});
