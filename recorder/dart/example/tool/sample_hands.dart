import 'package:example_game/example_game.dart';

import 'sample_recorder.dart';

Bonus _bonus(String key) => [
  ...Catalog.seals,
  ...Catalog.patterns,
  ...Catalog.tableRules,
  ...Catalog.plainCharms,
].singleWhere((bonus) => bonus.key == key);

List<Bonus> _bonuses(String keys) =>
    keys.split(' ').where((key) => key.isNotEmpty).map(_bonus).toList();

/// [cards] reads `5S:poly 6H KD`. Every card after the second is a hit.
Round _round(
  String cards,
  String pattern, {
  String rules = '',
  String tray = '',
  Result result = Result.playerWon,
}) {
  final hand = [
    for (final card in cards.split(' ').map((card) => card.split(':')))
      GameCard.parse(card.first, seal: card.skip(1).map(_bonus).firstOrNull),
  ];
  return Round(
    hand: hand,
    result: result,
    draws: hand.length - 2,
    pattern: _bonus(pattern),
    tableRules: _bonuses(rules),
    charms: _bonuses(tray),
    deathHesitates: true,
  );
}

final _engine = _round(
  '5S:poly 6H:foil KD',
  'twenty-one',
  rules: 'deputy',
  tray: 'tower magician',
);
final _plain = _round('KS 9H', 'stand');
final _stickers = _round('4C:foil 7D:holo 3H:poly 6S:negative', 'stand');
final _longGame = _round('2C 3D 2H 4S 5D 4H', 'charlie');
final _houseRule = _round(
  'QC 8D',
  'stand',
  rules: 'pale-jack',
  tray: 'magician',
);
final _passes = _round(
  'JH 4C 7S',
  'twenty-one',
  tray: 'sun empress fool chariot',
);
final _nearEngine = _round('9D 2S KC', 'twenty-one', tray: 'star hermit tower');
final _capped = _round(
  '8S:holo 3H:holo QD:poly',
  'twenty-one',
  rules: 'deputy',
  tray: 'magician tower devil hermit empress empress',
);
final _queenBust = _round('9C 7H QS', 'stand', result: Result.playerBust);
final _tenBust = _round('9C 7H 10S', 'stand', result: Result.playerBust);
final _ace = _round(
  'AS 7D:foil 9C',
  'stand',
  rules: 'deputy',
  tray: 'hermit star tower',
);
final _foiled = _round('10D:foil 6C 5H', 'twenty-one', tray: 'magician star');

final List<Sample> tour = [
  Sample(
    'ui-bug/lagging-counter',
    'The counters show the totals of the beat before.',
    _engine,
    faults: 'countersLag',
  ),
  Sample(
    'harness-bug/ace-counts-11',
    'The game scores the Ace as 11. The UI repeats it faithfully.',
    _ace,
    faults: 'aceEleven',
  ),
  Sample(
    'stale-golden/old-magician',
    'The golden was approved when the magician gave 3 mult.',
    _foiled,
    goldenFaults: 'magicianStale',
  ),
  Sample(
    'ui-bug/dropped-beat',
    'The animator never shows one event.',
    _capped,
    faults: 'beatDropped',
  ),
  Sample(
    'ui-bug/silent-dealer',
    'The engine moment plays without its line.',
    _engine,
    faults: 'voiceMissing',
  ),
  Sample(
    'ui-bug/slow-mode-ignored',
    'Slow mode is on, and the beats take 400 ms.',
    _houseRule,
    faults: 'slowModeIgnored',
    slow: true,
  ),
  Sample('healthy/plain-win', 'Pips, the archetype and nothing else.', _plain),
  Sample('healthy/stickers', 'Foil, holo, poly and negative.', _stickers),
  Sample('healthy/long-game', 'Four hits, of which three count.', _longGame),
  Sample(
    'healthy/house-rule',
    'Pale Jack shrinks mult before the magician adds to it.',
    _houseRule,
  ),
  Sample(
    'healthy/two-passes',
    'Every arcanum adds before the sun multiplies.',
    _passes,
  ),
  Sample(
    'healthy/engine-moment',
    'The worked example of the rules: 3,497.',
    _engine,
  ),
  Sample(
    'healthy/almost-an-engine',
    'Two multipliers, and too few chips.',
    _nearEngine,
  ),
  Sample('healthy/mercy-cap', 'Mult passes 100 and is clamped.', _capped),
  Sample(
    'healthy/deaths-hesitation',
    'A bust on a Queen pays half.',
    _queenBust,
  ),
  Sample(
    'healthy/bust-on-a-ten',
    'A 10 is no face card, so nothing is paid.',
    _tenBust,
  ),
  Sample('healthy/slow-mode', 'Beats of 800 ms.', _engine, slow: true),
  Sample(
    'healthy/phone-stutters',
    'One beat runs long: a hitch, not a bug.',
    _passes,
    onFrame: (animator, beat, frame) async {
      if (beat == 3 && frame == 6) {
        await animator.clock.waitUntil(animator.clock.nowMs + 900);
      }
    },
  ),
  Sample(
    'healthy/player-skips',
    'A tap jumps to the final score.',
    _capped,
    onFrame: (animator, beat, frame) async {
      if (beat == 4 && frame == 6) animator.tap();
    },
  ),
];

/// Players' reports: a few bugs, each met on several hands, among false alarms.
List<Sample> bugReports() {
  final reports = [
    ('score looked low', _engine, 'foilStale', '1.4.2'),
    ('numbers were behind the cards', _passes, 'countersLag', '1.4.1'),
    ('expected more from this one', _nearEngine, '', '1.4.1'),
    ('foil seems weaker', _stickers, 'foilStale', '1.4.2'),
    ('got paid on a bust', _tenBust, 'tenIsFace', '1.4.2'),
    ('mult went down at the end', _capped, '', '1.4.2'),
    ('counter jumped late', _ace, 'countersLag', '1.4.1'),
    ('lost a few chips somewhere', _foiled, 'foilStale', '1.4.2'),
    ('only got half', _queenBust, '', '1.4.1'),
    ('dealer said nothing', _capped, 'voiceMissing', '1.4.1'),
    ('fewer chips than last week', _ace, 'foilStale', '1.4.2'),
    ('chips did not match the cards', _longGame, 'countersLag', '1.4.1'),
  ];
  return [
    for (final (index, (note, round, faults, build)) in reports.indexed)
      Sample(
        'report-${101 + index}',
        note,
        round,
        faults: faults,
        goldenFaults: null,
        meta: {'build': build, 'platform': index.isEven ? 'android' : 'ios'},
      ),
  ];
}

/// Approved before the magician went from 3 mult to 4 and foil from 40 chips to 50.
final List<Sample> staleGoldens = [
  for (final (id, round) in [
    ('plain-win', _plain),
    ('stickers', _stickers),
    ('long-game', _longGame),
    ('house-rule', _houseRule),
    ('two-passes', _passes),
    ('engine-moment', _engine),
    ('mercy-cap', _capped),
    ('deaths-hesitation', _queenBust),
  ])
    Sample(
      'golden/$id',
      'Approved when the magician gave 3 mult and foil 40 chips.',
      round,
      goldenFaults: 'magicianStale,foilStale',
      animated: false,
    ),
];
