import 'dart:convert';
import 'dart:io';

import 'package:cascade_recorder/io.dart';

import 'runner.dart';

enum _Suit { clubs, hearts, diamonds, spades }

const String _spec = '''
{"cards": ["th", {"rank": 7.0, "suit": "s", "sticker": {"id": "foil"}, "worn": 2}, "AD"],
 "outcome": "BUST", "hitCount": 1.0, "archetype": null, "mercyCap": 30,
 "arcana": ["sun", {"id": "abacus", "mult": 2, "beads": 5}],
 "gold": 12.0, "up": "kc", "levels": {"pair": 3}}''';

void specTests() {
  test('a spec is parsed in every form that Cascade accepts', () {
    final spec = CascadeSpec.parse(_spec);
    expect(spec.cards.map((card) => card.code), ['10H', '7S', 'AD']);
    expect(spec.cards.map((card) => card.rankNumber), [10, 7, 1]);
    expect(spec.cards.first.suitAmong(_Suit.values).name, 'hearts');
    expect(
      [spec.outcome.name, spec.hitCount, spec.mercyCap],
      ['bust', 1, 30.0],
    );
    expect(spec.runState.integer('gold'), 12);
    expect(spec.runState.integer('absent'), null);
    expect(spec.runState.card('up')?.code, 'KC');
    expect(spec.runState.integers('levels'), {'pair': 3});
    expect(spec.cards[1].runState.integer('worn'), 2);
    expect(spec.arcana.last.runState.integer('beads'), 5);
  });

  test('run state and the form of an effect survive parsing', () {
    final json = CascadeSpec.parse(_spec).toJson();
    expect(at(json, 'cards.1'), {
      'rank': '7',
      'suit': 'S',
      'sticker': {'id': 'foil'},
      'worn': 2,
    });
    expect(json['arcana'], [
      'sun',
      {'id': 'abacus', 'mult': 2.0, 'beads': 5},
    ]);
    expect(json['levels'], {'pair': 3});
  });

  test('a bad spec is answered with the field and the cause', () {
    const errors = {
      '[]': 'a spec cannot be []',
      '{}': 'cards cannot be null',
      '{"cards": ["11S"]}': '"11S" is not a card',
      '{"cards": [], "outcome": "draw"}': '"draw" is not an outcome',
      '{"cards": [], "arcana": [{"mult": 1}]}': 'id cannot be null',
      '{"cards": [], "gold": 1.5}': 'gold cannot be 1.5',
      '{"cards": []}': 'an event holds NaN',
    };
    for (final MapEntry(key: line, value: error) in errors.entries) {
      final answer = resolverAnswer(
        line,
        (spec) => [
          CascadeEvent(
            CascadeEventType.finalScore,
            score: spec.runState.integer('gold'),
            mult: double.nan,
          ),
        ],
      );
      expect(jsonDecode(answer), {'error': error});
    }
  });

  test('a served resolver answers at once, and prints elsewhere', () async {
    final game = await Process.start(Platform.resolvedExecutable, [
      Platform.script.resolve('noisy_resolver.dart').toFilePath(),
    ]);
    afterTest(game.kill);
    final answers = <Object?>[];
    game.stdin.writeln('{"cards": ["KS"]}');
    await for (final line
        in game.stdout
            .transform(utf8.decoder)
            .transform(const LineSplitter())) {
      answers.add(jsonDecode(line));
      if (answers.length > 1) continue;
      game.stdin.writeln('\n{"cards": []}');
      await game.stdin.close();
    }
    expect(answers, [
      {
        'events': [
          {'type': 'PipScore', 'source': 'KS'},
        ],
      },
      {'error': 'Bad state: No element'},
    ]);
    expect(await utf8.decodeStream(game.stderr), 'scoring\nscoring\n');
  });
}
