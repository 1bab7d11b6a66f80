import 'package:cascade_recorder/cascade_recorder.dart';

import '../model/tick.dart';

/// The game's ticks as the JSON maps of Cascade's events.
List<Map<String, Object?>> eventsJson(Iterable<Tick> ticks) => [
  for (final tick in ticks) eventOf(tick).toJson(),
];

/// The switch is exhaustive, so a new kind of tick cannot go unrecorded.
CascadeEvent eventOf(Tick tick) {
  final (:chips, :mult) = tick.totals;
  return switch (tick) {
    CardCounted() => CascadeEvent(
      CascadeEventType.pipScore,
      source: tick.code,
      slot: tick.index,
      via: tick.via,
      addChips: tick.flat,
      chips: chips,
      mult: mult,
    ),
    SealCounted() => CascadeEvent(
      CascadeEventType.stickerScore,
      source: tick.key,
      slot: tick.index,
      via: tick.via,
      addChips: tick.flat,
      addMult: tick.plus,
      chips: chips,
      mult: mult,
    ),
    PatternCounted() => CascadeEvent(
      CascadeEventType.handArchetypeScore,
      source: tick.key,
      addChips: tick.flat,
      addMult: tick.plus,
      chips: chips,
      mult: mult,
    ),
    StreakNoted() => CascadeEvent(
      CascadeEventType.longGameApplied,
      source: tick.key,
      factor: tick.scale,
      chips: chips,
      mult: mult,
    ),
    TableRuleApplied() => CascadeEvent(
      CascadeEventType.houseRuleScore,
      source: tick.key,
      slot: tick.index,
      xMult: tick.times,
      chips: chips,
      mult: mult,
    ),
    CharmAdded() => CascadeEvent(
      CascadeEventType.arcanumAdditive,
      source: tick.key,
      slot: tick.index,
      card: tick.card,
      via: tick.via,
      addChips: tick.flat,
      addMult: tick.plus,
      chips: chips,
      mult: mult,
    ),
    Multiplied() => CascadeEvent(
      CascadeEventType.arcanumMultiplicative,
      source: tick.key,
      slot: tick.index,
      card: tick.card,
      via: tick.via,
      xMult: tick.times,
      engineMoment: tick.bigMoment,
      chips: chips,
      mult: mult,
    ),
    CeilingHit() => CascadeEvent(
      CascadeEventType.mercyCapFire,
      chips: chips,
      mult: mult,
    ),
    DeathHesitated() => CascadeEvent(
      CascadeEventType.deathsHesitationFire,
      source: tick.code,
      slot: tick.index,
      chips: chips,
      mult: mult,
    ),
    PaidOut() => CascadeEvent(
      CascadeEventType.finalScore,
      score: tick.payout,
      chips: chips,
      mult: mult,
    ),
  };
}
