import '../engine/engine_rules.dart';
import '../model/charm.dart';
import '../model/round.dart';
import 'fault.dart';

/// These show only under `runs`, and only in the step from one hand to the next:
/// each hand is scored rightly from a wrong spec.
final List<Fault> engineFaults = [
  EngineFault(
    'bonfireSurvivesBust',
    "The bonfire's streak is not reset by a bust",
    (rules) {
      final healthy = rules.laws['bonfire']!;
      rules.laws['bonfire'] = (streak, played) =>
          played.result == Result.playerBust ? streak : healthy(streak, played);
    },
  ),
  EngineFault(
    'icicleRefreezes',
    "The icicle's ice is not saved, so it starts again at 60 after a load",
    (rules) => rules.loaded = (saved) => saved.key == 'icicle'
        ? ScriptedCharm(saved.key, counter: startingCounters[saved.key])
        : saved,
  ),
];
