import 'dart:convert';
import 'dart:io';
import 'dart:math';

import 'package:example_game/example_game.dart';
import 'package:example_game/src/commands/runs.dart';
import 'package:example_game/src/engine/engine.dart';

import '../../test/runner.dart';

Future<List<Object?>> _runs(String words) async {
  final path = '${temporaryFolder()}/hands.jsonl';
  expect(await runs([...words.split(' '), '--sink', 'file:$path']), 0);
  return decodeLines(File(path).readAsLinesSync());
}

Future<ProcessResult> _game(String words) =>
    Process.run(Platform.resolvedExecutable, [
      Platform.script.resolve('../bin/game.dart').toFilePath(),
      ...words.split(' '),
    ]);

/// The counters on the entries of a recorded hand's tray, by their names.
Map<String, int> _counters(Object? hand) => {
  for (final charm in at(hand, 'spec.arcana') as List<Object?>)
    for (final name in ['streak', 'ice', 'honey'])
      if (at(charm, name) case final int counter) name: counter,
};

/// The laws of `EngineRules`, written again from the record alone.
int _lawful(String name, int? counter, Object? hand) {
  if (counter == null) return name == 'ice' ? 60 : 0;
  final cards = at(hand, 'spec.cards') as List<Object?>;
  return switch ((name, at(hand, 'spec.outcome'))) {
    ('streak', 'win') => counter + 1,
    ('streak', 'push') => counter,
    ('streak', _) => 0,
    ('ice', _) => counter - 3,
    _ => counter + cards.where((card) => at(card, 'suit') == 'H').length,
  };
}

/// Each counter that breaks its law, with the hands on either side.
List<({String name, Object? before, Object? after})> _wrongSteps(
  List<Object?> hands,
) => [
  for (final (index, after) in hands.skip(1).indexed)
    if (hands[index] case final before when at(after, 'meta.hand') != 1)
      for (final MapEntry(key: name, :value) in _counters(after).entries)
        if (value != _lawful(name, _counters(before)[name], before))
          (name: name, before: before, after: after),
];

void engineTests() {
  test('runs are numbered from 1, in rounds of five hands', () async {
    final hands = await _runs('300 1');
    expect(hands.length, 300);
    final lengths = <Object?, int>{};
    for (final hand in hands) {
      final number = lengths.update(
        at(hand, 'meta.run'),
        (length) => length + 1,
        ifAbsent: () => 1,
      );
      expect(at(hand, 'meta.hand'), number);
      expect(at(hand, 'spec.round'), (number / 5).ceil());
    }
    expect(lengths.length >= 300 / 45, true, 'a run has nine rounds at most');
  });

  test('healthy counters keep their laws', () async {
    final hands = await _runs('5000 1');
    expect(_wrongSteps(hands).length, 0);
    final seen = {for (final hand in hands) ..._counters(hand).keys};
    expect(seen.toList()..sort(), ['honey', 'ice', 'streak']);
  });

  test('charms come and go in the shop, but for an icicle that melts', () {
    final engine = Engine(Random(1), []);
    final changes = <String>{};
    for (var runs = 0; runs < 30; runs++) {
      final trays = [
        for (final hand in engine.playRun())
          {for (final charm in hand.round.charms) charm.key},
      ];
      for (var index = 1; index < trays.length; index++) {
        final place = index % Engine.handsPerRound == 0 ? 'shop' : 'table';
        final (before, after) = (trays[index - 1], trays[index]);
        if (!before.containsAll(after)) changes.add('came: $place');
        if (!{...after, 'icicle'}.containsAll(before)) {
          changes.add('went: $place');
        }
      }
    }
    expect(changes.toList()..sort(), ['came: shop', 'went: shop']);
  });

  test('engine faults break the steps that they describe', () async {
    final busts = _wrongSteps(
      await _runs('1000 1 --faults bonfireSurvivesBust'),
    );
    expect(
      {
        for (final step in busts)
          '${step.name} ${at(step.before, 'spec.outcome')}',
      },
      ['streak bust'],
    );
    final loads = _wrongSteps(await _runs('1000 1 --faults icicleRefreezes'));
    expect(
      {
        for (final (:name, :after, before: _) in loads)
          '$name ${_counters(after)[name]} ${at(after, 'meta.afterLoad')}',
      },
      ['ice 60 true'],
    );
  });

  test(
    'the resolver agrees with every hand, even after a wrong step',
    () async {
      for (final hand in await _runs('300 1 --faults engine')) {
        expect(
          eventsJson(Scorer([]).score(roundOf(at(hand, 'spec')))),
          at(hand, 'harness.events'),
        );
      }
    },
  );

  test('a report is the end of one run, up to its first wrong step', () async {
    final report = await _game(
      'runs 1000 1 --faults bonfireSurvivesBust --report',
    );
    final block = LineSplitter.split(report.stdout as String);
    final packed = block.where((line) => !line.startsWith('-----')).join();
    final hands = decodeLines(
      LineSplitter.split(utf8.decode(zlib.decode(base64.decode(packed)))),
    );
    expect(hands.length, min(6, at(hands.last, 'meta.hand') as int));
    expect({for (final hand in hands) at(hand, 'meta.run')}.length, 1);
    expect(_wrongSteps(hands).map((step) => step.after), [hands.last]);
  });

  test('a healthy game has no wrong step to report', () async {
    final report = await _game('runs 200 1 --report');
    expect([report.exitCode, report.stdout], [2, '']);
    expect('${report.stderr}'.contains('no step went wrong'), true);
  });
}
