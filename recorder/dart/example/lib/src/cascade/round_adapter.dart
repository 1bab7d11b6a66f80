import '../model/card.dart';
import '../model/catalog.dart';
import '../model/charm.dart';
import '../model/round.dart';
import 'spec_adapter.dart';

/// Cascade's spec, as decoded JSON, as the game's round. What the spec leaves
/// out comes from the [Catalog]. Throws [FormatException] on a bad one.
Round roundOf(Object? json) {
  final spec = _as<Map<String, Object?>>(json, 'a spec');
  List<Object?> list(String field) => _as(spec[field] ?? <Object?>[], field);
  return Round(
    hand: _as<List<Object?>>(spec['cards'], 'cards').map(_card).toList(),
    result: _result(_as(spec['outcome'] ?? 'win', 'outcome')),
    draws: _integer(spec['hitCount'] ?? 0, 'hitCount'),
    pattern: spec['archetype'] == null
        ? null
        : _bonus(spec['archetype'], Catalog.patterns, unusable: {'xMult': 1}),
    tableRules: [
      for (final rule in list('houseRules'))
        _bonus(rule, Catalog.tableRules, unusable: {'chips': 0, 'mult': 0}),
    ],
    charms: list('arcana').map(_charm).toList(),
    deathHesitates: _as(spec['softener'] ?? false, 'softener'),
    multCeiling: _as<num>(
      spec['mercyCap'] ?? Catalog.multCeiling,
      'mercyCap',
    ).toDouble(),
    engineChips: _integer(
      spec['engineMomentMinChips'] ?? Catalog.engineChips,
      'engineMomentMinChips',
    ),
  );
}

Result _result(String outcome) => Result.values.firstWhere(
  (result) => cascadeOutcomes[result]!.name == outcome.toLowerCase(),
  orElse: () => throw FormatException('"$outcome" is not an outcome'),
);

GameCard _card(Object? json) {
  if (json is String) return GameCard.parse(json);
  final card = _as<Map<String, Object?>>(json, 'a card');
  final sticker = card['sticker'];
  return GameCard.parse(
    '${card['rank']}${card['suit']}',
    seal: sticker == null ? null : _bonus(sticker, Catalog.seals),
  );
}

/// The coded charm is always run, whatever amounts were filled in for it.
Charm _charm(Object? json) {
  const emperor = Emperor();
  final id = json is Map<String, Object?> ? json['id'] : json;
  return id == emperor.key ? emperor : _bonus(json, Catalog.plainCharms);
}

Bonus _bonus(
  Object? json,
  List<Bonus> known, {
  Map<String, num> unusable = const {},
}) {
  Bonus? lookUp(String id) => known.where((one) => one.key == id).firstOrNull;
  if (json is String) {
    return lookUp(json) ?? (throw FormatException('unknown id "$json"'));
  }
  final effect = _as<Map<String, Object?>>(json, 'an effect');
  final id = _as<String>(effect['id'], 'id');
  if ((effect['chips'] ?? effect['mult'] ?? effect['xMult']) == null) {
    return lookUp(id) ?? Bonus(id);
  }
  for (final MapEntry(key: part, value: neutral) in unusable.entries) {
    if ((effect[part] ?? neutral) != neutral) {
      throw FormatException('"$id" cannot use $part');
    }
  }
  return Bonus(
    id,
    flat: _integer(effect['chips'] ?? 0, 'chips'),
    plus: _as<num>(effect['mult'] ?? 0, 'mult').toDouble(),
    times: _as<num>(effect['xMult'] ?? 1, 'xMult').toDouble(),
  );
}

int _integer(Object? json, String what) =>
    json is double && json.isFinite && json == json.truncateToDouble()
    ? json.toInt()
    : _as(json, what);

T _as<T>(Object? json, String what) =>
    json is T ? json : throw FormatException('$what cannot be $json');
