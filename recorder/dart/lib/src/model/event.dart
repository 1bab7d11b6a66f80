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
  /// [chips] and [mult] are the running totals after the event.
  CascadeEvent(
    CascadeEventType type, {
    String? source,
    int? slot,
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
