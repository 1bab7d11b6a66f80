import 'spec.dart';

/// A game's scoring, in Cascade's terms.
typedef CascadeResolver = Iterable<CascadeEvent> Function(CascadeSpec spec);

enum CascadeEventType {
  pipScore('PipScore'),
  stickerScore('StickerScore'),
  handArchetypeScore('HandArchetypeScore'),
  longGameApplied('LongGameApplied'),
  houseRuleScore('HouseRuleScore'),
  arcanumAdditive('ArcanumAdditive'),
  arcanumMultiplicative('ArcanumMultiplicative'),
  mercyCapFire('MercyCapFire'),
  deathsHesitationFire('DeathsHesitationFire'),
  finalScore('FinalScore');

  const CascadeEventType(this.jsonName);

  final String jsonName;
}

/// One step of the cascade. A field that is left out is not compared.
final class CascadeEvent {
  /// Give amounts, totals or both: Cascade works out the rest.
  ///
  /// - [source]: the card's code or the effect's id.
  /// - [slot]: its position, from 0, among the cards, the house rules or the
  ///   arcana. A sticker has its card's.
  /// - [card]: the position of the card that set off a per-card effect.
  /// - [via]: the id of the effect that retriggered this, or whose rule this
  ///   copies.
  /// - [addChips], [addMult], [xMult]: the amounts of this event.
  /// - [factor]: the Long Game's.
  /// - [engineMoment]: whether this multiplier is the tagged one.
  /// - [score]: the final score.
  /// - [chips], [mult]: the running totals after the event.
  CascadeEvent(
    CascadeEventType type, {
    String? source,
    int? slot,
    int? card,
    String? via,
    int? addChips,
    double? addMult,
    double? factor,
    double? xMult,
    bool? engineMoment,
    int? score,
    int? chips,
    double? mult,
  }) : _fields = {
         'type': type.jsonName,
         'source': ?source,
         'slot': ?slot,
         'card': ?card,
         'via': ?via,
         'addChips': ?addChips,
         'addMult': ?addMult,
         'factor': ?factor,
         'xMult': ?xMult,
         'engineMoment': ?engineMoment,
         'score': ?score,
         'chips': ?chips,
         'mult': ?mult,
       };

  /// An event as a JSON map, which may be of a type that Cascade does not know.
  CascadeEvent.fromJson(Map<String, Object?> json) : _fields = Map.of(json);

  final Map<String, Object?> _fields;

  Map<String, Object?> toJson() => Map.of(_fields);
}
