import 'package:cascade_recorder/io.dart';

import '../cascade/event_adapter.dart';
import '../cascade/round_adapter.dart';
import '../scoring/scorer.dart';
import 'arguments.dart';

/// The `--resolver` protocol: a spec per line in, one answer per line out.
Future<int> resolve(List<String> words) async {
  final scorer = Scorer(Arguments(words, options: {'--faults'}).faults);
  await serveResolver(resolverOf(scorer));
  return 0;
}

CascadeResolver resolverOf(Scorer scorer) => (spec) {
  try {
    final ticks = scorer.score(roundOfSpec(spec));
    if (ticks.any((tick) => !tick.totals.mult.isFinite)) {
      throw const FormatException('the mult is not finite');
    }
    return ticks.map(eventOf);
  } on UnsupportedError {
    throw const FormatException('the score is not finite');
  }
};
