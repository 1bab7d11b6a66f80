import '../model/card.dart';
import '../model/charm.dart';
import '../model/round.dart';

/// What a [ScriptedCharm] does.
sealed class Script {
  const Script();
}

/// Amounts that a script gives. `Firing` makes a [Bonus] of them.
typedef Payment = ({int flat, double plus, double times});

Payment chips(int flat) => (flat: flat, plus: 0, times: 1);
Payment mult(num plus) => (flat: 0, plus: plus.toDouble(), times: 1);
Payment times(double factor) => (flat: 0, plus: 0, times: factor);

/// Pays once, or not at all if [payment] is null.
final class Pays extends Script {
  const Pays(this.payment);

  final Payment? Function(Round round, ScriptedCharm charm) payment;
}

/// Pays once for each card that [matches].
final class PaysPerCard extends Script {
  const PaysPerCard(this.payment, this.matches);

  final Payment payment;
  final bool Function(Round round, GameCard card) matches;
}

/// Has each card that it [picks] count again, pips and seal.
final class Retriggers extends Script {
  const Retriggers(this.picks);

  final bool Function(List<GameCard> hand, int index) picks;
}

/// Acts as the charm in another slot.
final class Copies extends Script {
  const Copies(this.slotOf);

  final int Function(int ownSlot, int traySize) slotOf;
}
