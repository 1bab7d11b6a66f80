import 'package:cascade_recorder/cascade_recorder.dart';

import 'runner.dart';
import 'sample_hand.dart';

void recorderTests() {
  test('a played hand becomes one record with both tracks', () {
    final lines = <String>[];
    var now = 5000;
    final recorder = CascadeRecorder(
      [CallbackSink(lines.add)],
      meta: {'build': '1'},
      clockMs: () => now,
    );
    final hand =
        recorder.beginHand(
            sampleSpec,
            id: 'a',
            meta: {'run': 7},
            locale: 'en',
            voiceRecorded: true,
          )
          ..harness([finalScore])
          ..beat(kingPips)
          ..voice('engineMoment')
          ..skipped();
    now += 120;
    hand
      ..beat(finalScore, slowMode: true)
      ..settled(score: '45')
      ..end()
      ..end();

    expect(decodeLines(lines), [
      {
        'id': 'a',
        'meta': {'build': '1', 'run': 7},
        'spec': {
          'cards': [
            {'rank': 'K', 'suit': 'S'},
            {'rank': 'Q', 'suit': 'H'},
          ],
          'outcome': 'win',
          'hitCount': 0,
          'archetype': {'id': 'stand', 'chips': 10, 'mult': 1.5},
          'houseRules': <Object>[],
          'arcana': ['fool'],
          'softener': false,
        },
        'harness': {
          'events': [
            {'type': 'FinalScore', 'score': 45},
          ],
        },
        'ui': {
          'slowMode': false,
          'voiceRecorded': true,
          'locale': 'en',
          'skipped': true,
          'events': [
            {
              'type': 'PipScore',
              'source': 'KS',
              'slot': 0,
              'chips': 10,
              'atMs': 0,
              'voice': 'engineMoment',
              'interrupted': true,
            },
            {
              'type': 'FinalScore',
              'score': 45,
              'atMs': 120,
              'slowMode': true,
              'shown': {'score': '45'},
            },
          ],
        },
      },
    ]);
  });

  test('what JSON cannot carry is left out and named in meta', () {
    final lines = <String>[];
    final loop = <Object>[];
    loop.add(loop);
    CascadeRecorder([CallbackSink(lines.add)]).recordHand(
      sampleSpec,
      [CascadeEvent(CascadeEventType.finalScore, chips: 3, mult: double.nan)],
      meta: {'cap': double.infinity, 'loop': loop, 'wait': Duration.zero},
    );

    final record = decodeLines(lines).single;
    expect(at(record, 'harness.events.0'), {
      'type': 'FinalScore',
      'chips': 3,
      'mult': null,
    });
    expect(at(record, 'meta.unencodable'), {
      'meta.cap': 'Infinity',
      'meta.loop[0]': 'cycle',
      'meta.wait': 'Duration',
      'harness.events[0].mult': 'NaN',
    });
  });

  test('a hand keeps the run state and the meta that it began with', () {
    final lines = <String>[];
    final levels = {'pair': 1};
    final hand = CascadeRecorder([CallbackSink(lines.add)]).beginHand(
      CascadeSpec(
        cards: sampleSpec.cards,
        arcana: [
          CascadeEffect('fool', extra: {'levels': levels}),
        ],
        extra: {'levels': levels},
      ),
      meta: {'levels': levels},
    );
    levels['pair'] = 2;
    hand.end();
    final record = decodeLines(lines).single;
    for (final owner in ['spec', 'spec.arcana.0', 'meta']) {
      expect(at(record, '$owner.levels.pair'), 1, owner);
    }
  });

  test('a sink that throws harms neither the game nor the next sink', () {
    final lines = <String>[];
    final recorder = CascadeRecorder([
      CallbackSink((_) => throw StateError('broken')),
      CallbackSink(lines.add),
    ])..recordSample('a');
    expect(namesIn(decodeLines(lines)), ['a']);
    expect(recorder.dropped, 1);
    expect(recorder.lastError is StateError, true);
  });

  test('an adapter that throws leaves an unfinished track', () {
    final lines = <String>[];
    CascadeRecorder([
      CallbackSink(lines.add),
    ]).recordHand(sampleSpec, [0, 1].map((index) => [kingPips][index]));
    expect(at(decodeLines(lines).single, 'harness'), {
      'unfinished': true,
      'events': [kingPips.toJson()],
    });
  });

  test('an endless track is cut and counted', () {
    final lines = <String>[];
    final recorder = CascadeRecorder([CallbackSink(lines.add)])
      ..recordHand(sampleSpec, Iterable.generate(1 << 40, (_) => kingPips));
    final track = at(decodeLines(lines).single, 'harness');
    expect((at(track, 'events') as List<Object?>).length, 2048);
    expect([at(track, 'unfinished'), recorder.refusedEvents], [true, 1]);
  });

  test('an oversized hand is dropped and counted', () {
    final lines = <String>[];
    final recorder = CascadeRecorder([CallbackSink(lines.add)])
      ..recordSample('big', meta: {'note': 'x' * (1 << 20)});
    expect([lines.length, recorder.dropped], [0, 1]);
  });

  test('hands that nobody ends come out unfinished', () async {
    final lines = <String>[];
    final recorder = CascadeRecorder([CallbackSink(lines.add)]);
    for (var index = 0; index < 17; index++) {
      recorder.beginHand(sampleSpec, id: '$index').beat(kingPips);
    }
    expect(namesIn(decodeLines(lines)), ['0']);
    await recorder.close();
    recorder.recordSample('too late');
    expect(
      decodeLines(lines).map((record) => at(record, 'ui.unfinished')),
      List.filled(17, true),
    );
    expect(recorder.dropped, 1);
  });
}
