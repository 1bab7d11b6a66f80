import '../faults/fault.dart';
import '../faults/fault_list.dart';
import '../model/round.dart';
import '../model/tick.dart';
import 'rulebook.dart';
import 'tally.dart';

const Totals noTotals = (chips: 0, mult: 0);

/// Scores [round] with the faults named in `GAME_FAULTS`, if any.
List<Tick> score(Round round) => Scorer(faultsFromEnvironment()).score(round);

final class Scorer {
  Scorer(Iterable<Fault> faults, {this.previous = noTotals}) {
    for (final fault in faults.whereType<ScoringFault>()) {
      fault.plant(_book);
    }
  }

  final Rulebook _book = Rulebook();

  /// Where the last round ended. Only the fault `chipsLeak` uses it.
  Totals previous;

  List<Tick> score(Round round) {
    final ticks = _ticksOf(round);
    previous = ticks.last.totals;
    return ticks;
  }

  List<Tick> _ticksOf(Round round) {
    final spared = _isSparedBust(round);
    if (round.result != Result.playerWon && !spared) {
      return const [PaidOut(noTotals, 0)];
    }
    final tally = Tally(round, _book, _book.opening(previous));
    for (final step in _book.steps) {
      step(tally);
    }
    final Tally(:totals, :ticks) = tally;
    var payout = _book.payout(totals.chips * totals.mult);
    if (spared) {
      final bustCard = round.hand.length - 1;
      ticks.add(DeathHesitated(totals, round.hand[bustCard].code, bustCard));
      payout = _book.halved(payout);
    }
    return ticks..add(PaidOut(totals, payout));
  }

  bool _isSparedBust(Round round) =>
      round.result == Result.playerBust &&
      round.hand.isNotEmpty &&
      _book.softensBusts(round) &&
      _book.stallsDeath(round.hand.last.face);
}
