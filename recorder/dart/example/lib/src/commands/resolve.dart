import 'dart:convert';
import 'dart:io';

import '../cascade/event_adapter.dart';
import '../cascade/round_adapter.dart';
import '../scoring/scorer.dart';
import 'arguments.dart';

/// The `--resolver` protocol: a spec per line in, one answer per line out.
Future<int> resolve(List<String> words) async {
  final scorer = Scorer(Arguments(words, options: {'--faults'}).faults);
  final lines = stdin
      .transform(const Utf8Decoder(allowMalformed: true))
      .transform(const LineSplitter());
  await for (final line in lines) {
    if (line.trim().isNotEmpty) print(answerTo(line, scorer));
  }
  return 0;
}

String answerTo(String specLine, Scorer scorer) {
  try {
    final ticks = scorer.score(roundOf(jsonDecode(specLine)));
    return jsonEncode({'events': eventsJson(ticks)});
  } on FormatException catch (error) {
    return jsonEncode({'error': error.message});
  } on UnsupportedError {
    return jsonEncode({'error': 'the score is not finite'});
  } on JsonUnsupportedObjectError {
    return jsonEncode({'error': 'the mult is not finite'});
  }
}
