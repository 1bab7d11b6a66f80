import 'dart:io';

import '../cascade/event_adapter.dart';
import '../cascade/event_comparison.dart';
import '../cascade/round_adapter.dart';
import '../model/tick.dart';
import '../scoring/scorer.dart';
import 'arguments.dart';
import 'record_file.dart';

/// Scores each hand again and compares with its harness and golden tracks.
int check(List<String> words) {
  final arguments = Arguments(words, operands: ['FILE'], options: {'--faults'});
  final scorer = Scorer(arguments.faults);
  var (checked, differing, unreadable) = (0, 0, 0);
  for (final (index, record) in readRecords(arguments['FILE']!).indexed) {
    final name = record['id'] ?? 'hand $index';
    final tracks = {
      for (final track in ['harness', 'golden'])
        if (record[track] case final Map<String, Object?> json) track: json,
    };
    if (tracks.isEmpty) continue;
    try {
      final ticks = scorer.score(roundOf(record['spec']));
      final findings = [
        for (final MapEntry(key: track, value: json) in tracks.entries)
          if (_difference(json, ticks) case final found?)
            '$name: against $track: $found',
      ];
      findings.forEach(print);
      checked++;
      if (findings.isNotEmpty) differing++;
    } on FormatException catch (error) {
      stderr.writeln('$name: ${error.message}');
      unreadable++;
    } on UnsupportedError {
      stderr.writeln('$name: the score is not finite');
      unreadable++;
    }
  }
  print('$checked hands checked, $differing differ');
  if (unreadable > 0 || checked == 0) return 2;
  return differing > 0 ? 1 : 0;
}

String? _difference(Map<String, Object?> track, List<Tick> ticks) {
  final payout = (ticks.last as PaidOut).payout;
  if (track['score'] case final num score when score != payout) {
    return 'the score is $payout, expected $score';
  }
  if (track['events'] case final List<Object?> events) {
    final expected = events.whereType<Map<String, Object?>>().toList();
    final isCut = track['unfinished'] == true;
    return firstDifference(
      expected,
      eventsJson(isCut ? ticks.take(expected.length) : ticks),
    );
  }
  return null;
}
