import '../model/tick.dart';
import 'rulebook.dart';
import 'tally.dart';

void countCards(Tally tally) {
  for (var index = 0; index < tally.round.hand.length; index++) {
    countCard(tally, index);
  }
}

void countCard(Tally tally, int index) {
  final card = tally.round.hand[index];
  final pips = tally.book.pips(card);
  for (final via in tally.triggersOf(index)) {
    tally.ticks.add(
      CardCounted(tally.add(pips, 0), card.code, index, pips, via: via),
    );
  }
}

void countSeals(Tally tally) {
  for (final seal in tally.seals) {
    countSeal(tally, seal);
  }
}

void countSeal(Tally tally, Placed placed) {
  final (index, seal) = placed;
  if (!tally.book.announcesSeal(seal)) return;
  final totals = tally.add(seal.flat, seal.plus);
  tally.ticks.add(
    SealCounted(totals, seal.key, index, seal.flat, seal.plus, via: seal.via),
  );
}

void countPattern(Tally tally) {
  final Tally(:book, :round) = tally;
  final pattern =
      round.pattern ??
      (throw const FormatException('a hand that scores needs an archetype'));
  final plain = tally.firing.of(pattern).single;
  final scale = book.streakScale(round.draws);
  final scaled = book.scaledPattern(book.amounts(plain), scale, tally);
  final totals = tally.add(scaled.flat, scaled.plus);
  tally.ticks.add(PatternCounted(totals, plain.key, scaled.flat, scaled.plus));
  if (round.draws >= book.shortestNotedStreak) {
    tally.ticks.add(StreakNoted(totals, plain.key, scale));
  }
}

void applyTableRules(Tally tally) {
  for (final (index, rule) in tally.round.tableRules.indexed) {
    for (final bonus in tally.firing.of(rule)) {
      final times = tally.book.amounts(bonus).times;
      final totals = tally.multiply(times);
      tally.ticks.add(TableRuleApplied(totals, rule.key, index, times));
    }
  }
}

void addCharms(Tally tally) {
  for (final charm in tally.charms) {
    addCharm(tally, charm);
  }
}

void addCharm(Tally tally, Placed placed) {
  final (index, charm) = placed;
  if (!charm.adds) return;
  final totals = tally.add(charm.flat, charm.plus);
  tally.ticks.add(
    CharmAdded(
      totals,
      charm.key,
      index,
      charm.flat,
      charm.plus,
      card: charm.card,
      via: charm.via,
    ),
  );
}

void multiplyCharms(Tally tally) {
  final queue = queuedMultipliers(tally);
  final bigMoment = isBigMoment(tally, queue.length);
  for (final (position, placed) in queue.indexed) {
    multiplyBy(tally, placed, bigMoment: bigMoment && position == 0);
  }
}

List<Placed> queuedMultipliers(Tally tally) => [
  for (final placed in tally.book.multipliers(tally.charms, tally.seals))
    if (placed.$2.times != 1) placed,
];

bool isBigMoment(Tally tally, int multipliers) =>
    multipliers >= tally.book.bigMomentMultipliers &&
    tally.book.hasBigMomentChips(tally.totals.chips, tally.round);

void multiplyBy(Tally tally, Placed placed, {required bool bigMoment}) {
  final (index, bonus) = placed;
  final totals = tally.multiply(bonus.times);
  tally.ticks.add(
    Multiplied(
      totals,
      bonus.key,
      index,
      bonus.times,
      bigMoment: bigMoment,
      card: bonus.card,
      via: bonus.via,
    ),
  );
}

void applyCeiling(Tally tally) {
  final ceiling = tally.book.ceiling(tally.round);
  if (tally.totals.mult > ceiling) {
    tally.ticks.add(CeilingHit(tally.setMult(ceiling)));
  }
}
