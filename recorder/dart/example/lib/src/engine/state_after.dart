import '../faults/fault.dart';
import '../faults/fault_list.dart';
import '../model/charm.dart';
import '../model/round.dart';
import 'engine_rules.dart';

/// The counter of the charm [key] in the hand after [played], under the faults
/// of the environment. [meta] is that hand's, and says whether a load came
/// between.
int? stateAfter(Round played, String key, {Object? meta}) {
  final rules = EngineRules();
  for (final fault in faultsFromEnvironment().whereType<EngineFault>()) {
    fault.plant(rules);
  }
  final throughSave = meta is Map && meta['afterLoad'] == true;
  for (final charm in played.charms.whereType<ScriptedCharm>()) {
    if (charm.key == key) {
      return rules.carried(charm, played, throughSave: throughSave).counter;
    }
  }
  return startingCounters[key];
}
