import 'dart:io';

import 'package:cascade_recorder/io.dart';

import '../faults/charm_faults.dart';
import '../faults/engine_faults.dart';
import '../faults/fault.dart';
import '../faults/fault_list.dart';
import 'arguments.dart';
import 'deal.dart';
import 'resolve.dart';
import 'runs.dart';
import 'usage.dart';

/// Runs a command and returns its exit status.
Future<int> runCommandLine(List<String> words) async {
  try {
    return switch (words) {
      ['deal', ...final rest] => await deal(rest),
      ['runs', ...final rest] => await runs(rest),
      ['resolve', ...final rest] => await resolve(rest),
      ['report', ...final rest] => await _report(rest),
      ['faults'] => _listFaults(allFaults),
      ['faults', '--charms'] => _listFaults(charmFaults),
      ['faults', '--runs'] => _listFaults(engineFaults),
      ['--help'] => _printUsage(stdout, 0),
      _ => _printUsage(stderr, 2),
    };
  } on FormatException catch (error) {
    stderr.writeln('game: ${error.message}');
  } on FileSystemException catch (error) {
    final FileSystemException(:path, :message, :osError) = error;
    final parts = ['game', ?path, message, ?osError?.message];
    stderr.writeln(parts.where((part) => part.isNotEmpty).join(': '));
  }
  return 2;
}

int _printUsage(IOSink output, int status) {
  output.writeln(usage);
  return status;
}

int _listFaults(List<Fault> faults) {
  for (final Fault(:name, :track, :family, :description) in faults) {
    final reach = family == Family.outside ? 'outside' : 'inside';
    print([name, track, reach, family.name, description].join('\t'));
  }
  return 0;
}

Future<int> _report(List<String> words) async {
  final folder = Arguments(words, operands: ['FOLDER'])['FOLDER']!;
  if (!Directory(folder).existsSync()) {
    throw FileSystemException('no such folder', folder);
  }
  stdout.write(await ReportRing(folder: folder).export());
  return 0;
}
