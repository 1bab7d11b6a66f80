import 'dart:convert';
import 'dart:io';
import 'dart:math';

import '../dealing/dealer.dart';
import '../dealing/fault_planter.dart';
import '../dealing/play.dart';
import '../dealing/play_recorder.dart';
import '../dealing/run_dealer.dart';
import '../faults/fault.dart';
import '../screen/disturbances.dart';
import 'arguments.dart';
import 'recording_options.dart';

Future<int> deal(List<String> words) async {
  final arguments = Arguments(
    words,
    operands: ['COUNT', 'SEED'],
    flags: {
      '--only-showing',
      '--charms',
      '--ids',
      '--coded-charm',
      '--raw',
      '--embed-rules',
    },
    options: {
      '--faults',
      '--share',
      '--pick',
      '--answers',
      '--ui',
      '--slow',
      '--skips',
      '--pauses',
      '--hitches',
      '--sink',
      '--build',
      '--platform',
    },
  );
  for (final flag in ['--raw', '--embed-rules', '--coded-charm']) {
    if (arguments.has('--charms') && arguments.has(flag)) {
      throw FormatException('--charms cannot be used with $flag');
    }
  }
  final count = arguments.count('COUNT')!;
  final seed = arguments.count('SEED')!;
  final planter = _planter(arguments, Random(seed));
  final shares = (
    skips: arguments.share('--skips'),
    pauses: arguments.share('--pauses'),
    hitches: arguments.share('--hitches'),
  );
  final clock = clockOf(arguments, planter.faults);
  final answers = arguments.has('--answers')
      ? File(arguments['--answers']!).openSync(mode: FileMode.writeOnly)
      : null;
  final sink = sinkOf(arguments);
  final recorder = PlayRecorder(
    sink,
    clock: clock,
    meta: metaOf(arguments),
    idsOnly: arguments.has('--ids') || arguments.has('--charms'),
    embedRules: arguments.has('--embed-rules'),
  );
  final record = arguments.has('--raw') ? recorder.dumpRaw : recorder.record;

  try {
    for (var index = 0; index < count; index++) {
      final id = 'seed$seed/hand$index';
      final play = await planter.next();
      // A skip or a hitch could hide a screen fault and falsify the answers.
      final onFrame = play.faults.any((fault) => fault is ScreenFault)
          ? null
          : disturb(Random(play.luck), play.ticks.length, shares);
      await record(id, play, onFrame);
      answers?.writeStringSync('${await _answer(id, play)}\n');
      await sink.flush();
    }
  } finally {
    answers?.closeSync();
    await recorder.cascade.close();
  }
  return finishRecording(recorder.cascade, sink);
}

FaultPlanter _planter(Arguments arguments, Random random) => FaultPlanter(
  random,
  arguments.has('--charms')
      ? RunDealer(random)
      : Dealer(random, withCodedCharm: arguments.has('--coded-charm')),
  faults: arguments.faults,
  share: arguments.share('--share', otherwise: 1),
  pick: arguments.count('--pick'),
  onlyShowing: arguments.has('--only-showing'),
  slowShare: arguments.share('--slow', otherwise: 0.15),
);

Future<String> _answer(String id, Play play) async => jsonEncode({
  'id': id,
  'faults': [for (final fault in play.faults) fault.name],
  'showing': [
    for (final fault in play.faults)
      if (await play.shows(fault)) fault.name,
  ],
});
