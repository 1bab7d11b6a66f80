import 'dart:convert';
import 'dart:io';
import 'dart:math';

import 'package:cascade_recorder/io.dart';

import '../dealing/dealer.dart';
import '../dealing/fault_planter.dart';
import '../dealing/play.dart';
import '../dealing/play_recorder.dart';
import '../dealing/run_dealer.dart';
import '../faults/fault.dart';
import '../screen/clock.dart';
import '../screen/disturbances.dart';
import 'arguments.dart';
import 'stdout_sink.dart';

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
  final clock = _clock(arguments, planter.faults);
  final answers = arguments.has('--answers')
      ? File(arguments['--answers']!).openSync(mode: FileMode.writeOnly)
      : null;
  final sink = _sink(arguments['--sink'] ?? 'stdout');
  final recorder = PlayRecorder(
    sink,
    clock: clock,
    meta: {
      'build': ?arguments['--build'],
      'platform': ?arguments['--platform'],
    },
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
  if (sink is ReportRing) stdout.write(await sink.export());
  final CascadeRecorder(:dropped, :lastError) = recorder.cascade;
  if (dropped > 0) stderr.writeln('game: dropped $dropped hands: $lastError');
  return dropped > 0 ? 1 : 0;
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

Clock? _clock(Arguments arguments, List<Fault> faults) {
  final needsScreen =
      faults.any((fault) => fault is ScreenFault) ||
      ['--slow', '--skips', '--pauses', '--hitches'].any(arguments.has);
  return switch (arguments['--ui']) {
    'real' => RealClock(),
    'virtual' => VirtualClock(),
    null => needsScreen ? VirtualClock() : null,
    _ => throw const FormatException('--ui must be virtual or real'),
  };
}

RecordSink _sink(String choice) => switch (choice.split(':')) {
  ['stdout'] => StdoutSink(),
  ['log'] => LogSink(),
  ['socket'] => SocketSink(),
  ['socket', final port] when int.tryParse(port) != null => SocketSink(
    port: int.parse(port),
  ),
  ['file', _, ...] => FileSink(choice.substring('file:'.length)),
  ['ring'] => ReportRing(),
  ['ring', _, ...] => ReportRing(folder: choice.substring('ring:'.length)),
  _ => throw FormatException('unknown sink "$choice"'),
};

Future<String> _answer(String id, Play play) async => jsonEncode({
  'id': id,
  'faults': [for (final fault in play.faults) fault.name],
  'showing': [
    for (final fault in play.faults)
      if (await play.shows(fault)) fault.name,
  ],
});
