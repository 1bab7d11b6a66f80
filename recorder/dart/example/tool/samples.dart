/// Plays the hands in replays/samples through the game and its recorder.
///
///     dart run tool/samples.dart ../../../replays/samples
library;

import 'dart:io';

import 'charm_samples.dart';
import 'sample_hands.dart';
import 'sample_recorder.dart';

Future<void> main(List<String> arguments) async {
  if (arguments.length != 1) {
    stderr.writeln('usage: dart run tool/samples.dart FOLDER');
    exit(2);
  }
  final files = {
    'tour.jsonl': tour,
    'bug-reports.jsonl': bugReports(),
    'stale-goldens.jsonl': staleGoldens,
    'charms.jsonl': charmTour(),
    'charm-reports.jsonl': await charmReports(),
  };
  for (final MapEntry(key: name, value: samples) in files.entries) {
    final lines = [for (final sample in samples) await record(sample)];
    File(
      '${arguments.single}/$name',
    ).writeAsStringSync('${lines.join('\n')}\n');
  }
}
