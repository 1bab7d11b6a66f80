import 'dart:math';

import 'package:cascade_recorder/io.dart';

import '../dealing/play.dart';
import '../dealing/play_recorder.dart';
import '../engine/engine.dart';
import '../faults/fault.dart';
import '../scoring/scorer.dart';
import 'arguments.dart';
import 'recording_options.dart';

const int _handsInReport = 6;

typedef _NamedRun = ({String name, List<RunHand> hands});

/// Plays one run after another and records their hands.
Future<int> runs(List<String> words) async {
  final arguments = Arguments(
    words,
    operands: ['COUNT', 'SEED'],
    flags: {'--report'},
    options: {'--faults', '--ui', '--sink', '--build', '--platform'},
  );
  final isReport = arguments.has('--report');
  if (isReport && arguments.has('--sink')) {
    throw const FormatException('--report cannot be used with --sink');
  }
  final faults = arguments.faults;
  final played = _play(
    arguments.count('COUNT')!,
    arguments.count('SEED')!,
    faults,
  );
  final recorded = isReport ? [_upToFirstWrongStep(played)] : played;
  final clock = clockOf(arguments, faults);
  final sink = isReport
      ? ReportRing(capacity: _handsInReport)
      : sinkOf(arguments);
  final recorder = PlayRecorder(
    sink,
    clock: clock,
    meta: metaOf(arguments),
    idsOnly: true,
  );
  try {
    for (final run in recorded) {
      await _record(run, faults, recorder);
    }
  } finally {
    await recorder.cascade.close();
  }
  return finishRecording(recorder.cascade, sink);
}

/// Runs of [count] hands in all, so the last may be cut short.
Iterable<_NamedRun> _play(int count, int seed, List<Fault> faults) sync* {
  final engine = Engine(Random(seed), faults);
  for (var (number, left) = (1, count); left > 0; number++) {
    final hands = engine.playRun().take(left).toList();
    left -= hands.length;
    yield (name: 'seed$seed/run$number', hands: hands);
  }
}

_NamedRun _upToFirstWrongStep(Iterable<_NamedRun> played) {
  for (final (:name, :hands) in played) {
    final wrong = hands.indexWhere((hand) => hand.isMiscarried);
    if (wrong >= 0) return (name: name, hands: hands.sublist(0, wrong + 1));
  }
  throw const FormatException(
    'no step went wrong: plant an engine fault, or play more hands',
  );
}

Future<void> _record(
  _NamedRun played,
  List<Fault> faults,
  PlayRecorder recorder,
) async {
  final run = recorder.cascade.beginRun(name: played.name);
  var previous = noTotals;
  for (final hand in played.hands) {
    final play = Play(
      hand.round,
      faults,
      previous: previous,
      relaxed: false,
      luck: run.nextHand,
    );
    previous = play.ticks.last.totals;
    await recorder.record(
      '${run.name}/hand${run.nextHand}',
      play,
      null,
      meta: {if (hand.afterLoad) 'afterLoad': true},
    );
    await recorder.cascade.flush();
  }
  recorder.cascade.endRun();
}
