/// The chips and mult after a tick.
typedef Totals = ({int chips, double mult});

/// One step of scoring. Cascade calls it an event.
sealed class Tick {
  const Tick(this.totals, {this.card, this.via});

  final Totals totals;

  /// The position of the card that set off a per-card charm.
  final int? card;

  /// The key of the charm that retriggered this, or that this copies.
  final String? via;
}

final class CardCounted extends Tick {
  const CardCounted(
    super.totals,
    this.code,
    this.index,
    this.flat, {
    super.via,
  });

  final String code;
  final int index;
  final int flat;
}

final class SealCounted extends Tick {
  const SealCounted(
    super.totals,
    this.key,
    this.index,
    this.flat,
    this.plus, {
    super.via,
  });

  final String key;
  final int index;
  final int flat;
  final double plus;
}

final class PatternCounted extends Tick {
  const PatternCounted(super.totals, this.key, this.flat, this.plus);

  final String key;
  final int flat;
  final double plus;
}

final class StreakNoted extends Tick {
  const StreakNoted(super.totals, this.key, this.scale);

  final String key;
  final double scale;
}

final class TableRuleApplied extends Tick {
  const TableRuleApplied(super.totals, this.key, this.index, this.times);

  final String key;
  final int index;
  final double times;
}

final class CharmAdded extends Tick {
  const CharmAdded(
    super.totals,
    this.key,
    this.index,
    this.flat,
    this.plus, {
    super.card,
    super.via,
  });

  final String key;
  final int index;
  final int flat;
  final double plus;
}

final class Multiplied extends Tick {
  const Multiplied(
    super.totals,
    this.key,
    this.index,
    this.times, {
    required this.bigMoment,
    super.card,
    super.via,
  });

  final String key;
  final int index;
  final double times;
  final bool bigMoment;
}

final class CeilingHit extends Tick {
  const CeilingHit(super.totals);
}

final class DeathHesitated extends Tick {
  const DeathHesitated(super.totals, this.code, this.index);

  final String code;
  final int index;
}

final class PaidOut extends Tick {
  const PaidOut(super.totals, this.payout);

  final int payout;
}
