import 'dart:math';

import '../dealing/dealer.dart';
import '../dealing/run_dealer.dart';
import '../faults/fault.dart';
import '../model/charm.dart';
import '../model/round.dart';
import '../model/run.dart';
import 'engine_rules.dart';
import 'shop.dart';

/// A hand of a run. `isMiscarried` says that a fault spoilt one of its counters
/// on the way from the hand before.
typedef RunHand = ({Round round, bool afterLoad, bool isMiscarried});

/// Plays whole runs: four to nine rounds of five hands, with a shop before each.
/// One hand in twenty follows a save and a load.
final class Engine {
  Engine(this._random, Iterable<Fault> faults)
    : _table = Dealer(_random, withCodedCharm: false) {
    for (final fault in faults.whereType<EngineFault>()) {
      fault.plant(_rules);
    }
  }

  static const int handsPerRound = 5;
  static const int _startingCoins = 10;
  static const int _coinsPerWin = 2;

  final Random _random;
  final Dealer _table;
  final EngineRules _rules = EngineRules();
  final EngineRules _healthyRules = EngineRules();

  List<RunHand> playRun() {
    final hands = <RunHand>[];
    final rounds = 4 + _random.nextInt(6);
    var coins = _startingCoins;
    for (var index = 0; index < rounds * handsPerRound; index++) {
      final last = hands.lastOrNull?.round;
      final afterLoad = last != null && _random.nextInt(20) == 0;
      final healthy = _carriedTray(_healthyRules, last, afterLoad);
      final tray = _carriedTray(_rules, last, afterLoad);
      final miscarried = {
        for (final (slot, charm) in tray.indexed)
          if (charm.counter != healthy[slot].counter) charm,
      };
      if (index % handsPerRound == 0) coins = visitShop(tray, coins, _random);
      // After the shop, or a new icicle could pass for the old one refrozen.
      tray.removeWhere(_hasMelted);

      final run = Run(coins: coins, round: 1 + index ~/ handsPerRound);
      final round = _deal(tray, run);
      hands.add((
        round: round,
        afterLoad: afterLoad,
        isMiscarried: tray.any(miscarried.contains),
      ));
      if (round.result == Result.playerWon) coins += _coinsPerWin;
    }
    return hands;
  }

  List<ScriptedCharm> _carriedTray(
    EngineRules rules,
    Round? last,
    bool throughSave,
  ) => [
    if (last != null)
      for (final charm in last.charms.cast<ScriptedCharm>())
        rules.carried(charm, last, throughSave: throughSave),
  ];

  bool _hasMelted(ScriptedCharm charm) =>
      charm.key == 'icicle' && charm.counter! <= 0;

  Round _deal(List<ScriptedCharm> tray, Run run) {
    final played = _table.deal();
    return Round(
      hand: played.hand,
      result: played.result,
      draws: played.draws,
      deathHesitates: played.deathHesitates,
      pattern: RunDealer.levelledPattern(played.pattern!),
      charms: tray,
      run: run,
    );
  }
}
