import 'dart:io';

import 'package:cascade_recorder/io.dart';

import '../faults/fault.dart';
import '../screen/clock.dart';
import 'arguments.dart';
import 'stdout_sink.dart';

Map<String, Object?> metaOf(Arguments arguments) => {
  'build': ?arguments['--build'],
  'platform': ?arguments['--platform'],
};

Clock? clockOf(Arguments arguments, List<Fault> faults) {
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

RecordSink sinkOf(Arguments arguments) =>
    _sinkNamed(arguments['--sink'] ?? 'stdout');

RecordSink _sinkNamed(String choice) => switch (choice.split(':')) {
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

/// Prints a ring's report, tells of lost hands and returns the exit status.
Future<int> finishRecording(CascadeRecorder closed, RecordSink sink) async {
  if (sink is ReportRing) stdout.write(await sink.export());
  final CascadeRecorder(:dropped, :lastError) = closed;
  if (dropped > 0) stderr.writeln('game: dropped $dropped hands: $lastError');
  return dropped > 0 ? 1 : 0;
}
