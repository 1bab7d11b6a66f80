import 'dart:math';

import '../model/card.dart';
import '../model/charm.dart';
import '../model/round.dart';
import '../model/tick.dart';
import 'script.dart';
import 'scripts.dart';
import 'steps.dart';
import 'tally.dart';

/// A bonus and its position in the hand, the tray or the table rules.
typedef Placed = (int index, Bonus bonus);

typedef Step = void Function(Tally tally);

/// Every decision that scoring makes. As built it is the healthy game; a fault
/// replaces a part, so the steps themselves know nothing of faults.
final class Rulebook {
  final List<Step> steps = [
    countCards,
    countSeals,
    countPattern,
    applyTableRules,
    addCharms,
    multiplyCharms,
    applyCeiling,
  ];

  final Map<String, Script> scripts = {
    ...charmScripts,
    ...runCharmScripts,
    ...patternScripts,
    ...tableRuleScripts,
  };

  Totals Function(Totals previousRound) opening = (_) => (chips: 0, mult: 0);
  int Function(GameCard card) pips = (card) => card.face.pips;
  Bonus Function(Bonus bonus) amounts = (bonus) => bonus;
  bool Function(Bonus seal) announcesSeal = (_) => true;

  double streakStep = 0.3;
  int longestStreak = 3;
  int shortestNotedStreak = 1;
  double streakScale(int draws) => 1 + streakStep * min(draws, longestStreak);
  Bonus Function(Bonus pattern, double scale, Tally tally) scaledPattern =
      (pattern, scale, _) => pattern.copyWith(plus: pattern.plus * scale);

  List<Placed> Function(List<Placed> charms) tray = (charms) => charms;
  List<Placed> Function(List<Placed> charms, List<Placed> seals) multipliers =
      (charms, seals) => [...charms, ...seals];

  int bigMomentMultipliers = 2;
  bool Function(int chips, Round round) hasBigMomentChips = (chips, round) =>
      chips >= round.engineChips;

  double Function(Round round) ceiling = (round) => round.multCeiling;
  bool Function(Round round) softensBusts = (round) => round.deathHesitates;
  bool Function(Face face) stallsDeath = (face) => face.isCourt;

  double Function(double mult) storedMult = (mult) => mult;
  int Function(double product) payout = (product) => product.round();
  int Function(int payout) halved = (payout) => (payout / 2).round();
}
