import 'dart:io';

import 'arithmetic_faults.dart';
import 'charm_faults.dart';
import 'condition_faults.dart';
import 'convention_faults.dart';
import 'engine_faults.dart';
import 'fault.dart';
import 'number_faults.dart';
import 'outside_faults.dart';
import 'screen_faults.dart';
import 'step_faults.dart';

/// All that show without scripted charms.
final List<Fault> allFaults = List.unmodifiable([
  ...numberFaults,
  ...stepFaults,
  ...conditionFaults,
  ...arithmeticFaults,
  ...conventionFaults,
  ...screenFaults,
  ...outsideFaults,
]);

/// Reads a comma-separated list of fault names, family names or `all`, which
/// stands for [allFaults].
///
/// The result is in a fixed order, so that two faults combine the same way
/// however they were named.
List<Fault> faultsNamed(String names) {
  final known = [...allFaults, ...charmFaults, ...engineFaults];
  final chosen = <Fault>{};
  for (final name in names.split(',').map((name) => name.trim())) {
    if (name.isEmpty) continue;
    final matches = name == 'all'
        ? allFaults
        : known.where(
            (fault) => [fault.name, fault.family.name].contains(name),
          );
    if (matches.isEmpty) throw FormatException('unknown fault "$name"');
    chosen.addAll(matches);
  }
  return known.where(chosen.contains).toList();
}

List<Fault> faultsFromEnvironment() =>
    faultsNamed(Platform.environment['GAME_FAULTS'] ?? '');
