import 'dart:convert';
import 'dart:math';

import 'package:example_game/example_game.dart';
import 'package:example_game/src/dealing/run_dealer.dart';

import '../../test/runner.dart';

/// Without charms: 19 pips + 12 chips, and 2 mult.
List<Map<String, Object?>> _events(
  Map<String, Object?> spec, [
  String faults = '',
]) => eventsJson(
  Scorer(faultsNamed(faults)).score(
    roundOf({
      'cards': ['QC', '9D'],
      'archetype': 'steady',
      ...spec,
    }),
  ),
);

Object? _score(Map<String, Object?> spec, [String faults = '']) =>
    _events(spec, faults).last['score'];

Map<String, Object?> _tray(String keys) => {'arcana': keys.split(' ')};

Map<String, Object?> _holding(String key, String counter, int value) => {
  'arcana': [
    {'id': key, counter: value},
  ],
};

const Map<String, Object?> _fiveBeads = {
  'arcana': [
    {'id': 'abacus', 'beads': 5},
  ],
};

void charmTests() {
  test('charms pay by condition, by card and by run state', () {
    final scores = {
      _tray('anvil'): 43 * 2,
      _tray('gambit twins eclipse'): 31 * 2,
      _tray('summit'): 112, // 31 × 3.6
      {..._tray('compass'), 'luckySuit': 'D'}: 31 * 4,
      {..._tray('strongbox'), 'coins': 11}: 31 * 4,
      {..._tray('strongbox'), 'coins': 99}: 31 * 8,
      {
        ..._tray('hourglass'),
        'charges': {'hourglass': 4},
      }: 31 * 4,
      _fiveBeads: 61 * 2,
      _holding('bonfire', 'streak', 3): 31 * 8,
      _holding('icicle', 'ice', 57): 88 * 2,
      _holding('beehive', 'honey', 5): 51 * 2,
      {
        'levels': {'steady': 3},
      }: 43 * 3,
      {
        'houseRules': ['curfew'],
      }: 87, // 31 × 2.8
      {
        'houseRules': ['curfew'],
        'hitCount': 1,
      }: 81, // 31 × 2.6
    };
    for (final MapEntry(key: spec, value: score) in scores.entries) {
      expect(_score(spec), score, '$spec');
    }
  });

  test('a retrigger repeats pips and seal, and says who asked', () {
    final events = _events({
      'cards': [
        {'rank': 'K', 'suit': 'S', 'sticker': 'poly'},
        '9H',
      ],
      ..._tray('encore'),
    });
    expect(events.map((event) => '${event['source']} ${event['via']}'), [
      'KS null',
      'KS encore',
      '9H null',
      'poly null',
      'poly encore',
      'steady null',
      'poly null',
      'poly encore',
      'null null',
    ]);
    expect(events.last['score'], 185); // 41 × 2 × 1.5 × 1.5
  });

  test('a copy fires in its own slot, and names its model and card', () {
    expect(_events(_tray('anvil parrot'))[4], {
      'type': 'ArcanumAdditive',
      'source': 'parrot',
      'slot': 1,
      'card': 0,
      'via': 'anvil',
      'addChips': 12,
      'addMult': 0.0,
      'chips': 55,
      'mult': 2.0,
    });
    expect(_score(_tray('shadow drum')), 49 * 2);
    expect(_score(_tray('shadow parrot')), 31 * 2, 'copies in a circle');
    expect(_score(_tray('parrot lantern')), 56 * 2, 'nothing to the left');
  });

  test('charm faults change the score as their descriptions say', () {
    expect(_score(_tray('anvil'), 'anvilSpades'), 31 * 2);
    expect(_score(_fiveBeads, 'abacusOneShort'), 55 * 2);
    final soft19 = {
      ..._tray('summit'),
      'cards': ['AS', '8S'],
    };
    expect([_score(soft19), _score(soft19, 'summitHardTotal')], [76, 42]);
    expect(_score(_tray('parrot lantern'), 'parrotCopiesRight'), 81 * 2);
    expect(_score(_tray('encore'), 'encoreLastCard'), 40 * 2);
    final twoHits = {..._tray('gambit'), 'hitCount': 2};
    expect(_score(twoHits, 'gambitStale'), 254); // 31 × (3.2 + 5)
    expect(_score(_tray('candle crown'), 'patch'), 223); // 31 × 6 × 1.2
  });

  test('a round with run state scores the same after a trip through JSON', () {
    final dealer = RunDealer(Random(1));
    for (var deals = 0; deals < 500; deals++) {
      final round = dealer.deal();
      final text = jsonEncode(specOf(round, idsOnly: true));
      expect(text.contains(RegExp('"(chips|mult|xMult)"')), false, text);
      expect(
        eventsJson(Scorer([]).score(roundOf(jsonDecode(text)))),
        eventsJson(Scorer([]).score(round)),
      );
    }
  });
}
