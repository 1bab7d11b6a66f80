// A model decision-impact test. It passes with `dart run`, and fails with
// GAME_FAULTS=magicianStale.
import 'dart:io';

import 'package:cascade_recorder/io.dart';
import 'package:example_game/example_game.dart';

const Round round = Round(
  hand: [
    GameCard(Face.five, Suit.spades, seal: Bonus('poly', times: 1.5)),
    GameCard(Face.six, Suit.hearts, seal: Bonus('foil', flat: 50)),
    GameCard(Face.king, Suit.diamonds),
  ],
  result: Result.playerWon,
  draws: 1,
  pattern: Bonus('twenty-one', flat: 40, plus: 4),
  tableRules: [Bonus('deputy', times: 1.25)],
  charms: [Bonus('tower', times: 2), Bonus('magician', plus: 4)],
  deathHesitates: false,
  multCeiling: 100,
  engineChips: 100,
);

const List<Map<String, Object?>> expected = [
  {'type': 'PipScore', 'source': '5S', 'chips': 5, 'mult': 0.0},
  {'type': 'PipScore', 'source': '6H', 'chips': 11, 'mult': 0.0},
  {'type': 'PipScore', 'source': 'KD', 'chips': 21, 'mult': 0.0},
  {'type': 'StickerScore', 'source': 'poly', 'chips': 21, 'mult': 0.0},
  {'type': 'StickerScore', 'source': 'foil', 'chips': 71, 'mult': 0.0},
  {'type': 'HandArchetypeScore', 'source': 'twenty-one', 'mult': 5.2},
  {'type': 'LongGameApplied', 'source': 'twenty-one', 'factor': 1.3},
  {'type': 'HouseRuleScore', 'source': 'deputy', 'mult': 6.5},
  {'type': 'ArcanumAdditive', 'source': 'magician', 'mult': 10.5},
  {'type': 'ArcanumMultiplicative', 'source': 'tower', 'engineMoment': true},
  {'type': 'ArcanumMultiplicative', 'source': 'poly', 'mult': 31.5},
  {'type': 'FinalScore', 'score': 3497, 'chips': 111, 'mult': 31.5},
];

void main() {
  const name = 'the magician adds before the tower multiplies';
  recordGolden(name, specOf(round), expected.map(CascadeEvent.fromJson));

  final difference = firstDifference(expected, eventsJson(score(round)));
  print(difference == null ? 'passed: $name' : 'FAILED: $name: $difference');
  exitCode = difference == null ? 0 : 1;
}
