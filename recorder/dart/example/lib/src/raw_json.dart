import 'model/charm.dart';
import 'model/round.dart';
import 'model/tick.dart';
import 'screen/screen_log.dart';

// The game's own dump format, which knows nothing of Cascade. `map.json`
// renames it.

Map<String, Object?> rawRound(Round round, {required bool keysOnly}) {
  Object raw(Charm charm) {
    if (keysOnly || charm is! SimpleCharm) return charm.key;
    final Bonus(:key, :flat, :plus, :times) = charm.bonusFor(round.hand);
    final isTableRule = round.tableRules.contains(charm);
    return {
      'key': key,
      if (!isTableRule) ...{'flat': flat, 'plus': plus},
      if (charm != round.pattern) 'times': times,
    };
  }

  return {
    'hand': [
      for (final card in round.hand)
        {
          'face': card.face.name,
          'family': card.suit.name,
          if (card.seal case final seal?) 'seal': raw(seal),
        },
    ],
    'result': round.result.name,
    'draws': round.draws,
    if (round.pattern case final pattern?) 'pattern': raw(pattern),
    'tableRules': round.tableRules.map(raw).toList(),
    'charms': round.charms.map(raw).toList(),
    'deathHesitates': round.deathHesitates,
    if (!keysOnly) 'multCeiling': round.multCeiling,
    if (!keysOnly) 'engineChips': round.engineChips,
  };
}

Map<String, Object?> rawTick(Tick tick) => {
  ...switch (tick) {
    CardCounted() => {
      'kind': 'CardCounted',
      'from': tick.code,
      'index': tick.index,
      'flat': tick.flat,
    },
    SealCounted() => {
      'kind': 'SealCounted',
      'from': tick.key,
      'index': tick.index,
      'flat': tick.flat,
      'plus': tick.plus,
    },
    PatternCounted() => {
      'kind': 'PatternCounted',
      'from': tick.key,
      'flat': tick.flat,
      'plus': tick.plus,
    },
    StreakNoted() => {
      'kind': 'StreakNoted',
      'from': tick.key,
      'scale': tick.scale,
    },
    TableRuleApplied() => {
      'kind': 'TableRuleApplied',
      'from': tick.key,
      'index': tick.index,
      'times': tick.times,
    },
    CharmAdded() => {
      'kind': 'CharmAdded',
      'from': tick.key,
      'index': tick.index,
      'flat': tick.flat,
      'plus': tick.plus,
    },
    Multiplied() => {
      'kind': 'Multiplied',
      'from': tick.key,
      'index': tick.index,
      'times': tick.times,
      'bigMoment': tick.bigMoment,
    },
    CeilingHit() => {'kind': 'CeilingHit'},
    DeathHesitated() => {
      'kind': 'DeathHesitated',
      'from': tick.code,
      'index': tick.index,
    },
    PaidOut() => {'kind': 'PaidOut', 'payout': tick.payout},
  },
  'chipTotal': tick.totals.chips,
  'multTotal': tick.totals.mult,
};

Map<String, Object?> rawScreen(ScreenLog log, {required bool relaxed}) => {
  'relaxed': relaxed,
  'audioLogged': true,
  if (log.fastForwarded) 'fastForwarded': true,
  'ticks': [
    for (final beat in log.beats)
      {
        ...rawTick(beat.tick),
        'clock': beat.atMs,
        if (beat.labels case (:final chips, :final mult, :final payout))
          'labels': {
            'chipLabel': chips,
            'multLabel': mult,
            'payoutLabel': ?payout,
          },
        if (beat.dealerSpoke) 'dealerLine': 'bigMomentLine',
        if (beat.cutIn) 'cutIn': true,
      },
  ],
};
