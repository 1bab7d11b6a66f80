import '../engine/engine_rules.dart';
import '../scoring/rulebook.dart';
import '../screen/staging.dart';

/// The kinds of cause that triage knows, and [outside] for those it does not.
/// A [patch] is a change that was meant.
enum Family {
  number,
  step,
  condition,
  arithmetic,
  convention,
  ui,
  outside,
  charm,
  patch,
  engine,
}

/// A bug that can be planted by name.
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
