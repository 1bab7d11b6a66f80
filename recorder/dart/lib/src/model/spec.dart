// Names start with "Cascade" so that they clash neither with a game's own
// HandSpec nor with Flutter's Card.
import 'dart:convert';

import 'json_values.dart';
import 'run_state.dart';

enum CascadeOutcome { win, bust, loss, push }

/// A sticker, archetype, house rule or arcanum.
///
/// An id is enough. Give amounts only if the effect gives exactly those, once,
/// in this hand: Cascade then uses them in place of any rule for the id.
final class CascadeEffect {
  const CascadeEffect(
    this.id, {
    this.chips,
    this.mult,
    this.xMult,
    this.extra = const {},
  }) : _wasObject = false;

  /// Reads a bare id or an object. Throws a [FormatException] on anything else.
  factory CascadeEffect.fromJson(Object? json) => json is String
      ? CascadeEffect(json)
      : CascadeEffect._fromObject(typed(json, 'an effect'));

  CascadeEffect._fromObject(Map<String, Object?> json)
    : id = typed(json['id'], 'id'),
      chips = optionalInteger(json['chips'], 'chips'),
      mult = typed<num?>(json['mult'], 'mult')?.toDouble(),
      xMult = typed<num?>(json['xMult'], 'xMult')?.toDouble(),
      extra = fieldsExcept(json, const {'id', 'chips', 'mult', 'xMult'}),
      _wasObject = true;

  /// The name that events give as their `source`.
  final String id;

  /// Chips added.
  final int? chips;

  /// Mult added.
  final double? mult;

  /// The factor on mult.
  final double? xMult;

  /// This effect's own run state, such as a counter.
  final Map<String, Object?> extra;

  /// Whether it was read from `{"id": …}`. [toJson] keeps that form, because a
  /// ruleset must know a bare id, while an object may name any.
  final bool _wasObject;

  CascadeRunState get runState => CascadeRunState(extra);

  bool get hasAmounts => (chips ?? mult ?? xMult) != null;

  Object toJson() => hasAmounts || extra.isNotEmpty || _wasObject
      ? {...extra, 'id': id, 'chips': ?chips, 'mult': ?mult, 'xMult': ?xMult}
      : id;
}

final class CascadeCard {
  const CascadeCard(
    this.rank,
    this.suit, {
    this.sticker,
    this.extra = const {},
  });

  /// Reads a [code] such as `KS`, `10H` or `th`, or throws a [FormatException].
  factory CascadeCard.parse(
    String code, {
    CascadeEffect? sticker,
    Map<String, Object?> extra = const {},
  }) {
    final match = _code.firstMatch(code.toUpperCase());
    if (match == null) throw FormatException('"$code" is not a card');
    final rank = match[1] == 'T' ? '10' : match[1]!;
    return CascadeCard(rank, match[2]!, sticker: sticker, extra: extra);
  }

  /// Reads a code or an object. Throws a [FormatException] on anything else.
  factory CascadeCard.fromJson(Object? json) {
    if (json is String) return CascadeCard.parse(json);
    final card = typed<Map<String, Object?>>(json, 'a card');
    final rank = card['rank'];
    final sticker = card['sticker'];
    return CascadeCard.parse(
      '${rank is num ? optionalInteger(rank, 'rank') : rank}${card['suit']}',
      sticker: sticker == null ? null : CascadeEffect.fromJson(sticker),
      extra: fieldsExcept(card, const {'rank', 'suit', 'sticker'}),
    );
  }

  static final RegExp _code = RegExp(r'^(10|[2-9ATJQK])([SHDC])$');
  static const Map<String, int> _lettered = {'A': 1, 'J': 11, 'Q': 12, 'K': 13};

  /// `A`, `2` to `10`, `J`, `Q` or `K`.
  final String rank;

  /// `S`, `H`, `D` or `C`.
  final String suit;
  final CascadeEffect? sticker;

  /// This card's own run state, such as how often it has been played.
  final Map<String, Object?> extra;

  CascadeRunState get runState => CascadeRunState(extra);

  /// As in `KS`: what a `PipScore` gives as its `source`.
  String get code => '$rank$suit';

  /// From 1 for an Ace to 13 for a King.
  int get rankNumber => _lettered[rank] ?? int.parse(rank);

  /// The one of a game's four [suits] whose name starts with [suit].
  T suitAmong<T extends Enum>(List<T> suits) =>
      suits.singleWhere((other) => other.name[0].toUpperCase() == suit);

  Map<String, Object?> toJson() => {
    ...extra,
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

  /// Reads a spec's JSON [text]. Throws a [FormatException] on a bad one.
  factory CascadeSpec.parse(String text) =>
      CascadeSpec.fromJson(jsonDecode(text));

  /// Reads decoded JSON in any form that Cascade accepts. Throws a
  /// [FormatException] that names the field on a bad one.
  factory CascadeSpec.fromJson(Object? json) {
    final spec = typed<Map<String, Object?>>(json, 'a spec');
    final ours = CascadeRunState(spec);
    final outcome = ours.text('outcome') ?? 'win';
    List<CascadeEffect> effects(String name) =>
        listOrEmpty(spec[name], name).map(CascadeEffect.fromJson).toList();
    return CascadeSpec(
      cards: typed<List<Object?>>(
        spec['cards'],
        'cards',
      ).map(CascadeCard.fromJson).toList(),
      outcome:
          CascadeOutcome.values.asNameMap()[outcome.toLowerCase()] ??
          (throw FormatException('"$outcome" is not an outcome')),
      hitCount: ours.integer('hitCount') ?? 0,
      archetype: spec['archetype'] == null
          ? null
          : CascadeEffect.fromJson(spec['archetype']),
      houseRules: effects('houseRules'),
      arcana: effects('arcana'),
      softener: ours.flag('softener') ?? false,
      mercyCap: ours.number('mercyCap'),
      engineMomentMinChips: ours.integer('engineMomentMinChips'),
      extra: fieldsExcept(spec, _ownFields),
    );
  }

  static const Set<String> _ownFields = {
    'cards',
    'outcome',
    'hitCount',
    'archetype',
    'houseRules',
    'arcana',
    'softener',
    'mercyCap',
    'engineMomentMinChips',
  };

  /// In the order dealt, so that a bust card is the last.
  final List<CascadeCard> cards;
  final CascadeOutcome outcome;

  /// How often the player hit, which the Long Game counts.
  final int hitCount;

  /// The kind of hand. One that scores needs it.
  final CascadeEffect? archetype;

  /// Those in force, whether or not they fire on this hand.
  final List<CascadeEffect> houseRules;

  /// In tray order, whether or not they fire on this hand.
  final List<CascadeEffect> arcana;

  /// Whether Death's Hesitation is on.
  final bool softener;

  /// The highest mult.
  final double? mercyCap;

  /// The fewest chips at which there is an engine moment.
  final int? engineMomentMinChips;

  /// The run state: all else that the game's charms read, as JSON values.
  /// Write a card as `'KS'` and a suit as `'S'`. Cascade learns rules from it,
  /// and hands it to `--resolver`.
  final Map<String, Object?> extra;

  CascadeRunState get runState => CascadeRunState(extra);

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
