import 'dart:convert';
import 'dart:io';
import 'dart:math';

import 'package:example_game/example_game.dart';
import 'package:example_game/src/cascade/ruleset.dart';
import 'package:example_game/src/commands/deal.dart';
import 'package:example_game/src/dealing/dealer.dart';
import 'package:example_game/src/faults/charm_faults.dart';

import '../../test/runner.dart';

Future<List<Object?>> _deal(String words) async {
  final path = '${temporaryFolder()}/hands.jsonl';
  expect(await deal([...words.split(' '), '--sink', 'file:$path']), 0);
  return decodeLines(File(path).readAsLinesSync());
}

Object? _shipped(String name) => jsonDecode(
  File.fromUri(Platform.script.resolve('../$name')).readAsStringSync(),
);

/// Applies `map.json` as `--map` is documented to.
Object? _renamed(Object? json, String scope, Object? map, [String field = '']) {
  const scopeOf = {
    'spec': 'spec',
    'cards': 'card',
    'sticker': 'effect',
    'archetype': 'effect',
    'houseRules': 'effect',
    'arcana': 'effect',
    'harness': 'track',
    'ui': 'track',
    'events': 'event',
    'shown': 'shown',
  };
  if (json is List<Object?>) {
    return [for (final item in json) _renamed(item, scope, map)];
  }
  if (json is String) {
    return at(map, field == 'type' ? 'types.$json' : 'values.$field.$json') ??
        json;
  }
  if (json is! Map<String, Object?>) return json;
  final fields = at(map, 'fields') as Map<String, Object?>;
  return json.map((theirs, value) {
    final ours = fields['$scope.$theirs'] as String? ?? theirs;
    return MapEntry(ours, _renamed(value, scopeOf[ours] ?? 'meta', map, ours));
  });
}

void dealingTests() {
  test('rules.json holds the numbers that the game plays by', () {
    expect(_shipped('rules.json'), rulesetJson());
  });

  test('a round scores the same after a trip through its spec', () {
    final dealer = Dealer(Random(1), withCodedCharm: true);
    for (var deals = 0; deals < 500; deals++) {
      final round = dealer.deal();
      for (final idsOnly in [false, true]) {
        final back = roundOf(
          jsonDecode(jsonEncode(specOf(round, idsOnly: idsOnly))),
        );
        expect(
          eventsJson(Scorer([]).score(back)),
          eventsJson(Scorer([]).score(round)),
        );
      }
    }
  });

  test('map.json turns the raw dump into the recorded hands', () async {
    const words =
        '80 3 --ids --coded-charm --skips 0.3 --pauses 0.3 --hitches 0.3 --build 1.0';
    final recorded = await _deal(words);
    expect(recorded.any((hand) => at(hand, 'ui.skipped') == true), true);
    expect(
      _renamed(await _deal('$words --raw'), 'record', _shipped('map.json')),
      recorded,
    );
  });

  test('every fault shows in some hand, on its own track', () async {
    for (final fault in [...allFaults, ...charmFaults]) {
      final mode = charmFaults.contains(fault) ? ' --charms' : '';
      final hand = (await _deal(
        '1 5 --only-showing --faults ${fault.name}$mode',
      )).single;
      final healthy = eventsJson(Scorer([]).score(roundOf(at(hand, 'spec'))));
      final harness = (at(hand, 'harness.events') as List<Object?>)
          .cast<Map<String, Object?>>();
      expect(
        firstDifference(healthy, harness) == null ? 'ui' : 'harness',
        fault.track,
        fault.name,
      );
      expect(jsonEncode(hand).contains(fault.name), false, 'name in record');
    }
  });

  test('any two faults can be planted together, in either order', () {
    final dealer = Dealer(Random(2), withCodedCharm: true);
    final rounds = List.generate(10, (_) => dealer.deal());
    Iterable<int> payouts(String faults) => rounds
        .map(Scorer(faultsNamed(faults)).score)
        .map((ticks) => (ticks.last as PaidOut).payout);
    for (final (index, first) in allFaults.indexed) {
      for (final second in allFaults.skip(index + 1)) {
        final names = '${first.name},${second.name}';
        expect(payouts(names), payouts('${second.name},${first.name}'), names);
      }
    }
  });

  test('the answers name exactly the hands that went wrong', () async {
    final path = '${temporaryFolder()}/answers.jsonl';
    final hands = await _deal(
      '200 9 --faults number,step --pick 1 --share 0.7 --answers $path',
    );
    final answers = decodeLines(File(path).readAsLinesSync());
    final kinds = <String>{};
    for (final (index, hand) in hands.indexed) {
      final healthy = eventsJson(Scorer([]).score(roundOf(at(hand, 'spec'))));
      final harness = (at(hand, 'harness.events') as List<Object?>)
          .cast<Map<String, Object?>>();
      final planted = at(answers[index], 'faults') as List<Object?>;
      final isWrong = firstDifference(healthy, harness) != null;
      expect(at(answers[index], 'id'), at(hand, 'id'));
      expect(at(answers[index], 'showing'), isWrong ? planted : <Object?>[]);
      kinds.add('${planted.length} planted, wrong: $isWrong');
    }
    expect(kinds.toList()..sort(), [
      '0 planted, wrong: false',
      '1 planted, wrong: false',
      '1 planted, wrong: true',
    ]);
  });
}
