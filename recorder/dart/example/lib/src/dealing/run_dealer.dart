import 'dart:math';

import '../model/card.dart';
import '../model/catalog.dart';
import '../model/charm.dart';
import '../model/round.dart';
import '../model/run.dart';
import '../scoring/scripts.dart';
import 'dealer.dart';

/// Deals rounds with scripted charms, each with random run state of its own.
final class RunDealer implements Dealer {
  RunDealer(this._random) : _table = Dealer(_random, withCodedCharm: false);

  static final Map<Charm, String> _levelledPatterns = {
    Catalog.stand: 'steady',
    Catalog.twentyOne: 'bullseye',
    Catalog.charlie: 'caravan',
  };

  /// The scripted pattern that stands in for a [flat] one.
  static Charm levelledPattern(Charm flat) =>
      ScriptedCharm(_levelledPatterns[flat]!);

  final Random _random;
  final Dealer _table;

  @override
  Round deal() {
    final played = _table.deal();
    final tray = _some(charmScripts.keys, 1 + _random.nextInt(5));
    return Round(
      hand: played.hand,
      result: played.result,
      draws: played.draws,
      deathHesitates: played.deathHesitates,
      pattern: levelledPattern(played.pattern!),
      tableRules: [
        for (final key in _some(tableRuleScripts.keys, _random.nextInt(2)))
          ScriptedCharm(key),
      ],
      charms: [
        for (final key in tray)
          ScriptedCharm(
            key,
            counter: key == 'abacus' ? 1 + _random.nextInt(12) : null,
          ),
      ],
      run: Run(
        coins: _random.nextInt(36),
        ante: 1 + _random.nextInt(8),
        bossRound: _random.nextInt(3) == 0,
        luckySuit: Suit.values[_random.nextInt(Suit.values.length)],
        levels: {
          for (final key in patternScripts.keys)
            if (_random.nextBool()) key: 2 + _random.nextInt(4),
        },
        charges: {
          if (tray.contains('hourglass')) 'hourglass': _random.nextInt(7),
        },
      ),
    );
  }

  List<String> _some(Iterable<String> keys, int count) =>
      ([...keys]..shuffle(_random)).sublist(0, count);
}
