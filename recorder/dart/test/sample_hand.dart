import 'dart:convert';
import 'dart:typed_data';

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

CascadeEvent pipsTo(int chips) =>
    CascadeEvent(CascadeEventType.pipScore, chips: chips);

final CascadeEvent finalScore = CascadeEvent(
  CascadeEventType.finalScore,
  score: 45,
);

const Map<String, Object?> sampleRuleset = {'name': 'sample'};

/// As much of a PNG as the recorder looks at, padded to [bytes].
Uint8List samplePng({int width = 4, int height = 3, int bytes = 24}) =>
    Uint8List(bytes)
      ..setAll(0, [137, ...'PNG'.codeUnits, 13, 10, 26, 10, 0, 0, 0, 13])
      ..setAll(12, 'IHDR'.codeUnits)
      ..buffer.asByteData().setUint32(16, width)
      ..buffer.asByteData().setUint32(20, height);

String uriOf(Uint8List png) => 'data:image/png;base64,${base64.encode(png)}';

/// Whether each hand's first beat has a frame.
List<bool> framedIn(List<Object?> records) => [
  for (final record in records) at(record, 'ui.events.0.frame') != null,
];

extension SampleHands on CascadeRecorder {
  void recordPictured(String id, {int bytes = 24}) =>
      beginHand(sampleSpec, id: id)
        ..beat(finalScore)
        ..pictured(samplePng(bytes: bytes))
        ..end();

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
