import '../cascade/round_adapter.dart';
import '../scoring/scorer.dart';
import 'arguments.dart';
import 'record_file.dart';

/// Scores a file's hands over and over for a second, on one thread.
int bench(List<String> words) {
  final path = Arguments(words, operands: ['FILE'])['FILE']!;
  final rounds = [
    for (final record in readRecords(path)) roundOf(record['spec']),
  ];
  if (rounds.isEmpty) throw FormatException('$path holds no hands');

  final scorer = Scorer([]);
  final stopwatch = Stopwatch()..start();
  var hands = 0;
  while (stopwatch.elapsedMilliseconds < 1000) {
    rounds.forEach(scorer.score);
    hands += rounds.length;
  }
  print('${(hands * 1e6 / stopwatch.elapsedMicroseconds).round()} hands/s');
  return 0;
}
