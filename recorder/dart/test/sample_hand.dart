import 'package:cascade_recorder/cascade_recorder.dart';

import 'runner.dart';

const CascadeSpec sampleSpec = CascadeSpec(
  cards: [CascadeCard('K', 'S'), CascadeCard('Q', 'H')],
  archetype: CascadeEffect('stand', chips: 10, mult: 1.5),
  arcana: [CascadeEffect('fool')],
);

final CascadeEvent kingPips = CascadeEvent(
  CascadeEventType.pipScore,
  source: 'KS',
  slot: 0,
  chips: 10,
);

final CascadeEvent finalScore = CascadeEvent(
  CascadeEventType.finalScore,
  score: 45,
);

const Map<String, Object?> sampleRuleset = {'name': 'sample'};

extension SampleHands on CascadeRecorder {
  void recordSample(String id, {Map<String, Object?> meta = const {}}) =>
      recordHand(sampleSpec, [finalScore], id: id, meta: meta);
}

/// Each line's id, or the name of the ruleset that it holds.
List<Object?> namesIn(List<Object?> records) => [
  for (final record in records.cast<Map<String, Object?>>())
    record['id'] ?? (record['ruleset'] as Map<String, Object?>)['name'],
];

CascadeSpec specEndingIn(CascadeOutcome outcome) =>
    CascadeSpec(cards: sampleSpec.cards, outcome: outcome);

/// Each hand's run and number, as in `r 3`.
List<String> placesIn(List<Object?> records) => [
  for (final record in records)
    '${at(record, 'meta.run')} ${at(record, 'meta.hand')}',
];
