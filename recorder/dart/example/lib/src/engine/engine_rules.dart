import '../model/card.dart';
import '../model/charm.dart';
import '../model/round.dart';

/// A charm's counter after [played], from what it was in that hand.
typedef CounterLaw = int Function(int counter, Round played);

/// What the counter of a charm fresh from the shop holds.
const Map<String, int> startingCounters = {
  'bonfire': 0,
  'icicle': 60,
  'beehive': 0,
};

/// How counters get from one hand to the next. As built it is the healthy game;
/// a fault replaces a part.
final class EngineRules {
  final Map<String, CounterLaw> laws = {
    'bonfire': (streak, played) => switch (played.result) {
      Result.playerWon => streak + 1,
      Result.tie => streak,
      Result.dealerWon || Result.playerBust => 0,
    },
    'icicle': (ice, _) => ice - 3,
    'beehive': (honey, played) =>
        honey + played.hand.where((card) => card.suit == Suit.hearts).length,
  };

  /// A charm as it comes back from a saved game.
  ScriptedCharm Function(ScriptedCharm saved) loaded = (saved) => saved;

  /// [charm] as the hand after [played] finds it.
  ScriptedCharm carried(
    ScriptedCharm charm,
    Round played, {
    required bool throughSave,
  }) {
    final next = ScriptedCharm(
      charm.key,
      counter: laws[charm.key]?.call(charm.counter!, played),
    );
    return throughSave ? loaded(next) : next;
  }
}
