import '../model/catalog.dart';
import '../model/charm.dart';
import '../screen/staging.dart';

/// The game's numbers as a Cascade ruleset: the content of `rules.json`.
Map<String, Object?> rulesetJson() {
  final staging = Staging();
  return {
    'name': 'example-game',
    'mercyCap': Catalog.multCeiling,
    'engineMomentMinChips': Catalog.engineChips,
    'stickers': _amountsById(Catalog.seals),
    'archetypes': _amountsById(Catalog.patterns),
    'houseRules': _amountsById(Catalog.tableRules),
    'arcana': _amountsById(Catalog.charms),
    'animator': {
      'beatMs': staging.beatMs,
      'slowBeatMs': staging.slowBeatMs,
      'engineSlowdown': staging.bigMomentStretch,
    },
  };
}

/// A coded charm is listed with no amounts, so that its id is known.
Map<String, Object?> _amountsById(List<Charm> charms) => {
  for (final charm in charms)
    charm.key: {
      if (charm case Bonus(:final flat) when flat != 0) 'chips': flat,
      if (charm case Bonus(:final plus) when plus != 0) 'mult': plus,
      if (charm case Bonus(:final times) when times != 1) 'xMult': times,
    },
};
