import '../engine/engine_rules.dart';
import '../scoring/rulebook.dart';
import '../screen/staging.dart';

enum Family {
  /// A wrong constant.
  number,

  /// A step left out, repeated or moved.
  step,

  /// A wrong test.
  condition,

  /// Wrong rounding or precision.
  arithmetic,

  /// Another reading of the game's documentation.
  convention,

  /// A bug on screen.
  ui,

  /// A bug that triage was not built to know.
  outside,

  /// A bug in a scripted charm.
  charm,

  /// No bug, but a change that was meant.
  patch,

  /// A counter that is carried wrongly to the next hand of a run.
  engine,
}

/// A bug that can be planted by name.
///
/// It replaces a part of the [Rulebook], the [Staging] or the [EngineRules], so
/// the game's code holds no trace of it. If two faults replace the same part,
/// the later one in the list may hide the earlier.
sealed class Fault {
  const Fault(this.name, this.family, this.description);

  final String name;
  final Family family;
  final String description;

  /// The Cascade track that it spoils.
  String get track => switch (this) {
    ScoringFault() => 'harness',
    ScreenFault() => 'ui',
    EngineFault() => 'engine',
  };
}

final class ScoringFault extends Fault {
  const ScoringFault(super.name, super.family, super.description, this.plant);

  final void Function(Rulebook book) plant;
}

final class EngineFault extends Fault {
  const EngineFault(String name, String description, this.plant)
    : super(name, Family.engine, description);

  final void Function(EngineRules rules) plant;
}

final class ScreenFault extends Fault {
  const ScreenFault(super.name, super.family, super.description, this.plant);

  final void Function(Staging staging) plant;
}
