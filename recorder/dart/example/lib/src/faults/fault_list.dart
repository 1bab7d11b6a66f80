import 'dart:io';

import 'arithmetic_faults.dart';
import 'condition_faults.dart';
import 'convention_faults.dart';
import 'fault.dart';
import 'number_faults.dart';
import 'outside_faults.dart';
import 'screen_faults.dart';
import 'step_faults.dart';

final List<Fault> allFaults = List.unmodifiable([
  ...numberFaults,
  ...stepFaults,
  ...conditionFaults,
  ...arithmeticFaults,
  ...conventionFaults,
  ...screenFaults,
  ...outsideFaults,
]);

/// Reads a comma-separated list of fault names, family names or `all`.
///
/// The result is in the order of [allFaults], so that two faults combine the
/// same way however they were named.
List<Fault> faultsNamed(String names) {
  final chosen = <Fault>{};
  for (final name in names.split(',').map((name) => name.trim())) {
    if (name.isEmpty) continue;
    final matches = allFaults.where(
      (fault) => [fault.name, fault.family.name, 'all'].contains(name),
    );
    if (matches.isEmpty) throw FormatException('unknown fault "$name"');
    chosen.addAll(matches);
  }
  return allFaults.where(chosen.contains).toList();
}

List<Fault> faultsFromEnvironment() =>
    faultsNamed(Platform.environment['GAME_FAULTS'] ?? '');
