import 'package:cascade_recorder/cascade_recorder.dart';

import '../model/card.dart';
import '../model/charm.dart';
import '../model/round.dart';
import '../model/run.dart';

const Map<Result, CascadeOutcome> cascadeOutcomes = {
  Result.playerWon: CascadeOutcome.win,
  Result.playerBust: CascadeOutcome.bust,
  Result.dealerWon: CascadeOutcome.loss,
  Result.tie: CascadeOutcome.push,
};

/// The game's round as Cascade's spec. With [idsOnly], numbers are left to a
/// ruleset; otherwise each simple charm carries its amounts for this hand.
CascadeSpec specOf(Round round, {bool idsOnly = false}) {
  CascadeEffect effect(Charm charm) {
    if (idsOnly || charm is! SimpleCharm) {
      return CascadeEffect(
        charm.key,
        extra: {
          if (charm case ScriptedCharm(:final key, :final counter?))
            ScriptedCharm.counterNames[key]!: counter,
        },
      );
    }
    final Bonus(:flat, :plus, :times) = charm.bonusFor(round.hand);
    // An effect with no number at all would be looked up, so say "0 chips".
    final isNeutral = flat == 0 && plus == 0 && times == 1;
    final isTableRule = round.tableRules.contains(charm);
    return CascadeEffect(
      charm.key,
      chips: flat != 0 || isNeutral && !isTableRule ? flat : null,
      mult: plus != 0 ? plus : null,
      xMult: times != 1 || isTableRule ? times : null,
    );
  }

  return CascadeSpec(
    cards: [
      for (final GameCard(:face, :suit, :seal) in round.hand)
        CascadeCard(
          face.symbol,
          suit.symbol,
          sticker: seal == null ? null : effect(seal),
        ),
    ],
    outcome: cascadeOutcomes[round.result]!,
    hitCount: round.draws,
    archetype: round.pattern == null ? null : effect(round.pattern!),
    houseRules: round.tableRules.map(effect).toList(),
    arcana: round.charms.map(effect).toList(),
    softener: round.deathHesitates,
    mercyCap: idsOnly || round.multCeiling.isInfinite
        ? null
        : round.multCeiling,
    engineMomentMinChips: idsOnly ? null : round.engineChips,
    extra: round.run == null ? const {} : _runState(round.run!),
  );
}

Map<String, Object?> _runState(Run run) => {
  'coins': run.coins,
  'ante': run.ante,
  'round': ?run.round,
  'bossRound': run.bossRound,
  'luckySuit': ?run.luckySuit?.symbol,
  'levels': run.levels,
  'charges': run.charges,
};
