import 'dart:convert';

import 'package:cascade_recorder/io.dart';
import 'package:example_game/example_game.dart';
import 'package:example_game/src/commands/resolve.dart';

import '../../test/runner.dart';

const Map<String, Object?> _engineHand = {
  'cards': [
    {'rank': '5', 'suit': 's', 'sticker': 'poly'},
    {
      'rank': 6,
      'suit': 'H',
      'sticker': {'id': 'foil'},
    },
    'kd',
  ],
  'hitCount': 1.0,
  'archetype': 'twenty-one',
  'houseRules': ['deputy'],
  'arcana': [
    'tower',
    {'id': 'magician', 'mult': 4},
  ],
  'ante': 3,
};

Map<String, Object?> _bustOn(String card, {bool softener = true}) => {
  'cards': ['9S', '7H', card],
  'outcome': 'BUST',
  'hitCount': 1,
  'archetype': 'stand',
  'softener': softener,
};

Object? _answer(Object? spec, [String faults = '']) => jsonDecode(
  resolverAnswer(jsonEncode(spec), resolverOf(Scorer(faultsNamed(faults)))),
);

Object? _score(Object? spec, [String faults = '']) =>
    at((at(_answer(spec, faults), 'events') as List<Object?>).last, 'score');

void scoringTests() {
  test('the cap fires above its value and not at it', () {
    expect(_score(_engineHand), 3497);
    expect(_score({..._engineHand, 'mercyCap': 30}), 3330);
    expect(
      at(_answer({..._engineHand, 'mercyCap': 31.5}), 'events.11.type'),
      'FinalScore',
    );
  });

  test('Death hesitates only on a face card with the softener on', () {
    expect(_score(_bustOn('QD')), 35);
    expect(_score(_bustOn('QD', softener: false)), 0);
    expect(_answer(_bustOn('th')), {
      'events': [
        {'type': 'FinalScore', 'score': 0, 'chips': 0, 'mult': 0.0},
      ],
    });
  });

  test('the emperor counts face cards whatever the spec says', () {
    for (final emperor in [
      'emperor',
      {'id': 'emperor', 'mult': 0},
    ]) {
      // (10 + 10 + 10) chips × (1.5 + 2 × 2) mult
      expect(
        _score({
          'cards': ['KS', 'JH'],
          'archetype': 'stand',
          'arcana': [emperor],
        }),
        165,
      );
    }
  });

  test('a spec that cannot be scored is answered with an error', () {
    final errors = {
      'unknown id "moon"': {
        'arcana': ['moon'],
      },
      '"1X" is not a card': {
        'cards': ['1X'],
      },
      'a hand that scores needs an archetype': {'archetype': null},
      '"odd" cannot use chips': {
        'houseRules': [
          {'id': 'odd', 'chips': 1},
        ],
      },
      'hitCount cannot be 1.5': {'hitCount': 1.5},
      'the score is not finite': {
        'arcana': [
          {'id': 'huge', 'xMult': -1e308},
        ],
      },
    };
    for (final MapEntry(key: error, value: change) in errors.entries) {
      expect(_answer({..._engineHand, ...change}), {'error': error});
    }
  });

  test('faults change the score as their descriptions say', () {
    // Healthy: 111 chips × (4 × 1.3 × 1.25 + 4) × 2 × 1.5 = 3496.5.
    const scores = {
      'kingThirteen': 3591, // 114 × 31.5
      'foilStale': 3182, // 101 × 31.5
      'magicianStale': 3164, // 111 × 28.5
      'houseRulesLast': 3830, // 111 × 9.2 × 3 × 1.25
      'passesMerged': 2831, // 111 × (6.5 × 2 + 4) × 1.5
      'stickersTwice': 5072, // 161 × 31.5
      'longGameScalesChips': 3875, // 123 × 31.5
      'multInteger': 3330, // 111 × (6 + 4) × 3
      'scoreFloored': 3496,
      'heartsBonus': 3591, // 114 × 31.5
      'scoreDigitsSwapped': 3479,
      'foilStale,magicianStale': 2879, // 101 × 28.5
    };
    for (final MapEntry(key: faults, value: score) in scores.entries) {
      expect(_score(_engineHand, faults), score, faults);
    }
    expect(_score(_bustOn('TH'), 'tenIsFace'), 35);
    expect(_score(_bustOn('QD'), 'hesitationNotHalved'), 70);
  });

  test('the leak carries chips from one hand into the next', () {
    final scorer = Scorer(faultsNamed('chipsLeak'));
    final round = roundOf(_engineHand);
    expect(scorer.score(round).last.totals.chips, 111);
    expect(scorer.score(round).last.totals.chips, 122);
  });
}
