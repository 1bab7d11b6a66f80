// Names start with "Cascade" so that they clash neither with a game's own
// HandSpec nor with Flutter's Card.

enum CascadeOutcome { win, bust, loss, push }

/// A sticker, archetype, house rule or arcanum.
///
/// Given no amounts, it is looked up in the ruleset. Given any, it stands as
/// written.
final class CascadeEffect {
  const CascadeEffect(this.id, {this.chips, this.mult, this.xMult});

  final String id;
  final int? chips;
  final double? mult;
  final double? xMult;

  Object toJson() => chips == null && mult == null && xMult == null
      ? id
      : {'id': id, 'chips': ?chips, 'mult': ?mult, 'xMult': ?xMult};
}

final class CascadeCard {
  const CascadeCard(this.rank, this.suit, {this.sticker});

  /// `A`, `2` to `10`, `J`, `Q` or `K`.
  final String rank;

  /// `S`, `H`, `D` or `C`.
  final String suit;
  final CascadeEffect? sticker;

  Map<String, Object?> toJson() => {
    'rank': rank,
    'suit': suit,
    'sticker': ?sticker?.toJson(),
  };
}

/// Everything that decides a hand's score.
final class CascadeSpec {
  const CascadeSpec({
    required this.cards,
    this.outcome = CascadeOutcome.win,
    this.hitCount = 0,
    this.archetype,
    this.houseRules = const [],
    this.arcana = const [],
    this.softener = false,
    this.mercyCap,
    this.engineMomentMinChips,
    this.extra = const {},
  });

  final List<CascadeCard> cards;
  final CascadeOutcome outcome;
  final int hitCount;
  final CascadeEffect? archetype;
  final List<CascadeEffect> houseRules;

  /// In tray order.
  final List<CascadeEffect> arcana;
  final bool softener;
  final double? mercyCap;
  final int? engineMomentMinChips;

  /// Fields of the game's own. Cascade keeps them and hands them to
  /// `--resolver`.
  final Map<String, Object?> extra;

  Map<String, Object?> toJson() => {
    ...extra,
    'cards': [for (final card in cards) card.toJson()],
    'outcome': outcome.name,
    'hitCount': hitCount,
    'archetype': ?archetype?.toJson(),
    'houseRules': [for (final rule in houseRules) rule.toJson()],
    'arcana': [for (final arcanum in arcana) arcanum.toJson()],
    'softener': softener,
    'mercyCap': ?mercyCap,
    'engineMomentMinChips': ?engineMomentMinChips,
  };
}
