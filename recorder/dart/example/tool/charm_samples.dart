import 'dart:math';

import 'package:example_game/example_game.dart';
import 'package:example_game/src/dealing/fault_planter.dart';
import 'package:example_game/src/dealing/run_dealer.dart';

import 'sample_recorder.dart';

/// Hands that each show one kind of charm, then dealt ones. All are healthy.
List<Sample> charmTour() {
  final dealer = RunDealer(Random(7));
  final dealt = Iterable.generate(1000, (_) => dealer.deal());
  return [
    for (final (id, note, spec) in _shownOff)
      _sample(id, note, roundOf({'archetype': 'steady', ...spec})),
    for (final (index, round) in dealt.where(_isWin).take(50).indexed)
      _sample('dealt/${index + 1}', 'As dealt.', round, slow: index % 9 == 4),
  ];
}

/// An inbox: five bugs, each met on ten hands, among thirty false alarms.
Future<List<Sample>> charmReports() async {
  final random = Random(11);
  final dealer = RunDealer(random);
  final found = <(Round, _Complaint)>[];
  for (final complaint in _complaints) {
    final planter = FaultPlanter(
      random,
      dealer,
      faults: faultsNamed(complaint.fault),
      onlyShowing: true,
    );
    final rounds = <Round>[];
    while (rounds.length < complaint.count) {
      final play = await planter.next();
      final round = play.round;
      // Nobody reports a scoring bug that pays the right amount.
      final isNoticed =
          !play.faults.any((fault) => fault is ScoringFault) ||
          _payout(play.ticks) != _payout(Scorer([]).score(round));
      final holdsIt = round.charms.any((charm) => charm.key == complaint.holds);
      if (isNoticed && _isWin(round) && (complaint.holds == null || holdsIt)) {
        rounds.add(round);
      }
    }
    found.addAll(rounds.map((round) => (round, complaint)));
  }
  T oneOf<T>(List<T> choices) => choices[random.nextInt(choices.length)];
  return [
    for (final (index, (round, complaint)) in (found..shuffle(random)).indexed)
      _sample(
        'report-${201 + index}',
        oneOf(complaint.notes),
        round,
        faults: complaint.fault,
        meta: {
          'build': oneOf(complaint.builds),
          'platform': oneOf(['android', 'ios']),
        },
      ),
  ];
}

int _payout(List<Tick> ticks) => (ticks.last as PaidOut).payout;

bool _isWin(Round round) => round.result == Result.playerWon;

Sample _sample(
  String id,
  String note,
  Round round, {
  String faults = '',
  bool slow = false,
  Map<String, Object?> meta = const {},
}) => Sample(
  id,
  note,
  round,
  faults: faults,
  goldenFaults: null,
  idsOnly: true,
  slow: slow,
  meta: meta,
);

const List<(String, String, Map<String, Object?>)> _shownOff = [
  (
    'retrigger/encore-repeats-the-first-card',
    'The encore has the King count again, foil and all.',
    {
      'cards': [
        {'rank': 'K', 'suit': 'S', 'sticker': 'foil'},
        '9H',
      ],
      'arcana': ['encore', 'candle'],
    },
  ),
  (
    'copy/parrot-copies-the-anvil',
    'The parrot acts as the anvil to its left: 12 chips for each club.',
    {
      'cards': ['8C', '4H', '7C'],
      'hitCount': 1,
      'arcana': ['anvil', 'parrot', 'summit'],
    },
  ),
  (
    'copy/shadow-copies-a-retrigger',
    'The shadow acts as the drum, so the diamond counts three times.',
    {
      'cards': ['10D', '8S'],
      'arcana': ['shadow', 'lantern', 'drum'],
    },
  ),
  (
    'per-card/crown-on-two-queens',
    'The crown multiplies once for each Queen.',
    {
      'cards': ['QH', 'QS'],
      'arcana': ['crown', 'twins', 'ladder'],
      'ante': 3,
    },
  ),
  (
    'condition/summit-on-a-soft-19',
    'The summit needs 19 or more, and the Ace counts 11 for that.',
    {
      'cards': ['AH', '8S'],
      'arcana': ['summit', 'rosary'],
    },
  ),
  (
    'condition/summit-stays-silent',
    'At 18 the summit has no event.',
    {
      'cards': ['10H', '8S'],
      'arcana': ['summit', 'candle'],
    },
  ),
  (
    'run-state/strongbox-counts-coins',
    'One mult for each four of the 14 coins.',
    {
      'cards': ['JC', '7D'],
      'arcana': ['strongbox'],
      'coins': 14,
    },
  ),
  (
    'run-state/abacus-and-hourglass',
    'The abacus carries its beads; the charges of the hourglass are in a map.',
    {
      'cards': ['9C', '9D'],
      'arcana': [
        {'id': 'abacus', 'beads': 5},
        'hourglass',
      ],
      'charges': {'hourglass': 3},
    },
  ),
  (
    'level/bullseye-at-level-3',
    'Each level adds 14 chips and 1 mult to the archetype.',
    {
      'cards': ['6S', '5D', 'KH'],
      'hitCount': 1,
      'archetype': 'bullseye',
      'levels': {'bullseye': 3},
    },
  ),
  (
    'house-rule/curfew-after-a-hit',
    'The curfew fires only without a hit, so here it is silent.',
    {
      'cards': ['6S', '4D', '9H'],
      'hitCount': 1,
      'houseRules': ['curfew'],
      'arcana': ['lantern'],
    },
  ),
];

/// What players write about one [fault], or about none.
final class _Complaint {
  const _Complaint(
    this.fault,
    this.builds,
    this.notes, {
    this.count = 10,
    this.holds,
  });

  final String fault;
  final List<String> builds;
  final List<String> notes;
  final int count;

  /// A charm that every such hand has.
  final String? holds;
}

const List<String> _anyBuild = ['2.0.0', '2.0.1', '2.1.0'];
const List<String> _doubts = [
  'expected more from this one',
  'is this score right?',
  'not sure that everything fired',
  'mult seemed low',
];

final List<_Complaint> _complaints = [
  const _Complaint(
    'anvilSpades',
    ['2.1.0'],
    ['anvil paid for the wrong cards', 'chips looked off', 'anvil is odd now'],
  ),
  const _Complaint(
    'abacusOneShort',
    ['2.1.0'],
    ['a few chips short', 'abacus paid less than its card says'],
  ),
  const _Complaint(
    'summitHardTotal',
    ['2.0.1'],
    ['summit did not fire', 'had an ace and got less', 'score looked low'],
  ),
  const _Complaint(
    'longGameUnclamped',
    ['2.0.1', '2.1.0'],
    ['huge score after many hits', 'long game went past 1.9'],
  ),
  const _Complaint(
    'countersLag',
    ['2.0.0'],
    ['numbers were behind the cards', 'counter jumped late'],
  ),
  // The suspects, at work in builds that do not have their bugs.
  const _Complaint('', ['2.0.0', '2.0.1'], _doubts, count: 8, holds: 'anvil'),
  const _Complaint('', ['2.0.0', '2.0.1'], _doubts, count: 8, holds: 'abacus'),
  const _Complaint('', ['2.0.0', '2.1.0'], _doubts, count: 8, holds: 'summit'),
  const _Complaint('', _anyBuild, _doubts, count: 6),
];
