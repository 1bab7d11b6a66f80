import '../model/card.dart';
import '../scoring/script.dart';
import 'fault.dart';

/// These show only under `deal --charms`.
final List<Fault> charmFaults = [
  _rewritten(
    'anvilSpades',
    'The anvil pays for spades, not clubs',
    'anvil',
    PaysPerCard(chips(12), (_, card) => card.suit == Suit.spades),
  ),
  _rewritten(
    'abacusOneShort',
    'The abacus pays for one bead fewer than it has',
    'abacus',
    Pays((_, charm) => chips(6 * ((charm.counter ?? 0) - 1))),
  ),
  _rewritten(
    'summitHardTotal',
    'The summit tests the hard total, so a soft 19 misses it',
    'summit',
    Pays((round, _) => hardTotal(round.hand) >= 19 ? times(1.8) : null),
  ),
  _rewritten(
    'parrotCopiesRight',
    'The parrot copies its right neighbour, not its left',
    'parrot',
    Copies((slot, _) => slot + 1),
  ),
  _rewritten(
    'encoreLastCard',
    'The encore retriggers the last card, not the first',
    'encore',
    Retriggers((hand, index) => index == hand.length - 1),
  ),
  _rewritten(
    'gambitStale',
    'The gambit gives 5 mult, not 7',
    'gambit',
    Pays((round, _) => round.draws >= 2 ? mult(5) : null),
  ),
  ScoringFault(
    'balancePatch',
    Family.patch,
    'No bug: the candle gives 4 mult, not 3, and the crown ×1.2, not ×1.3',
    (book) => book.scripts.addAll({
      'candle': Pays((_, _) => mult(4)),
      'crown': PaysPerCard(times(1.2), (_, card) => card.face == Face.queen),
    }),
  ),
];

Fault _rewritten(String name, String description, String key, Script script) =>
    ScoringFault(
      name,
      Family.charm,
      description,
      (book) => book.scripts[key] = script,
    );
