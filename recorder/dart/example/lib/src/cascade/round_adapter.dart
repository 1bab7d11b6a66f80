import 'package:cascade_recorder/cascade_recorder.dart';

import '../model/card.dart';
import '../model/catalog.dart';
import '../model/charm.dart';
import '../model/round.dart';
import '../model/run.dart';
import '../scoring/scripts.dart';
import 'spec_adapter.dart';

/// As [roundOfSpec], from decoded JSON.
Round roundOf(Object? json) => roundOfSpec(CascadeSpec.fromJson(json));

/// Cascade's spec as the game's round. What the spec leaves out comes from the
/// [Catalog]. A charm that is code is always run, whatever amounts were filled
/// in for it. Throws [FormatException] on a bad spec.
Round roundOfSpec(CascadeSpec spec) => Round(
  hand: [
    for (final CascadeCard(:code, :sticker) in spec.cards)
      GameCard.parse(
        code,
        seal: sticker == null ? null : _bonus(sticker, Catalog.seals),
      ),
  ],
  result: Result.values.firstWhere(
    (result) => cascadeOutcomes[result] == spec.outcome,
  ),
  draws: spec.hitCount,
  pattern: spec.archetype == null ? null : _pattern(spec.archetype!),
  tableRules: spec.houseRules.map(_tableRule).toList(),
  charms: spec.arcana.map(_charm).toList(),
  deathHesitates: spec.softener,
  multCeiling: spec.mercyCap ?? Catalog.multCeiling,
  engineChips: spec.engineMomentMinChips ?? Catalog.engineChips,
  run: _hasScripts(spec) ? _run(spec.runState) : null,
);

/// Only scripts read run state. Without one it is not parsed, so a spec from
/// another game is not refused for having, say, a text in `coins`.
bool _hasScripts(CascadeSpec spec) =>
    patternScripts.containsKey(spec.archetype?.id) ||
    spec.arcana.any((arcanum) => _isScripted(arcanum.id));

bool _isScripted(String key) =>
    charmScripts.containsKey(key) || runCharmScripts.containsKey(key);

Run _run(CascadeRunState state) => Run(
  coins: state.integer('coins') ?? 0,
  ante: state.integer('ante') ?? 1,
  round: state.integer('round'),
  bossRound: state.flag('bossRound') ?? false,
  luckySuit: Suit.values
      .where((suit) => suit.symbol == state.text('luckySuit')?.toUpperCase())
      .firstOrNull,
  levels: state.integers('levels'),
  charges: state.integers('charges'),
);

Charm _pattern(CascadeEffect effect) {
  if (patternScripts.containsKey(effect.id)) return ScriptedCharm(effect.id);
  _refuse(effect, 'xMult', isUsed: (effect.xMult ?? 1) != 1);
  return _bonus(effect, Catalog.patterns);
}

Charm _tableRule(CascadeEffect effect) {
  if (tableRuleScripts.containsKey(effect.id)) return ScriptedCharm(effect.id);
  _refuse(effect, 'chips', isUsed: (effect.chips ?? 0) != 0);
  _refuse(effect, 'mult', isUsed: (effect.mult ?? 0) != 0);
  return _bonus(effect, Catalog.tableRules);
}

Charm _charm(CascadeEffect effect) {
  const emperor = Emperor();
  if (effect.id == emperor.key) return emperor;
  if (!_isScripted(effect.id)) return _bonus(effect, Catalog.plainCharms);
  final counterName = ScriptedCharm.counterNames[effect.id];
  return ScriptedCharm(
    effect.id,
    counter: counterName == null ? null : effect.runState.integer(counterName),
  );
}

void _refuse(CascadeEffect effect, String part, {required bool isUsed}) {
  if (isUsed) throw FormatException('"${effect.id}" cannot use $part');
}

Bonus _bonus(CascadeEffect effect, List<Bonus> known) {
  final CascadeEffect(:id, :chips, :mult, :xMult) = effect;
  if (effect.hasAmounts) {
    return Bonus(id, flat: chips ?? 0, plus: mult ?? 0, times: xMult ?? 1);
  }
  final isBareId = effect.toJson() is String;
  return known.where((bonus) => bonus.key == id).firstOrNull ??
      (isBareId ? throw FormatException('unknown id "$id"') : Bonus(id));
}
