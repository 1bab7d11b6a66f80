/// What a decision-impact test needs: build a [Round], [score] it, compare.
library;

export 'src/cascade/event_adapter.dart';
export 'src/cascade/event_comparison.dart';
export 'src/cascade/round_adapter.dart';
export 'src/cascade/spec_adapter.dart';
export 'src/engine/state_after.dart';
export 'src/faults/fault.dart';
export 'src/faults/fault_list.dart';
export 'src/model/card.dart';
export 'src/model/catalog.dart';
export 'src/model/charm.dart';
export 'src/model/round.dart';
export 'src/model/run.dart';
export 'src/model/tick.dart';
export 'src/scoring/scorer.dart';
