import 'dart:async';

import 'package:cascade_recorder/cascade_recorder.dart';

import 'runner.dart';
import 'sample_hand.dart';

final RegExp _tagged = RegExp(
  r'^@cascade:([0-9a-z-]{1,32}):(\d+)/(\d+):([ -?A-~]+):@$',
);

List<Object?> _rejoin(List<String> lines) {
  final partsByKey = <String, List<String>>{};
  for (final line in lines) {
    final match = _tagged.firstMatch(line)!;
    final parts = (partsByKey[match[1]!] ??= [])..add(match[4]!);
    expect(int.parse(match[2]!), parts.length, 'part');
    expect(
      match[3],
      '${lines.where((other) => other.contains(':${match[1]}:')).length}',
      'parts',
    );
  }
  return decodeLines(partsByKey.values.map((parts) => parts.join()));
}

void logSinkTests() {
  test('a long record is logged in short ASCII lines that rejoin', () {
    final lines = <String>[];
    final note = '×3,9 🂡 "quoted" \\ \x7f\n:@ @cascade:a:1/1:' * 60;
    CascadeRecorder([
      LogSink(lines.add),
    ]).recordSample('a', meta: {'note': note});
    expect(lines.length > 3, true);
    expect(lines.where((line) => line.length > 800), <String>[]);
    expect(at(_rejoin(lines).single, 'meta.note'), note);
  });

  test('hands in the queue of a slow log are counted and waited for', () async {
    final drained = Completer<void>();
    final recorder = CascadeRecorder([LogSink((_) {}, () => drained.future)])
      ..recordSample('a')
      ..recordSample('b');
    var isClosed = false;
    final closing = recorder.close().then((_) => isClosed = true);
    await Future<void>.delayed(Duration.zero);
    expect([recorder.queued, isClosed], [2, false]);
    drained.complete();
    await closing;
    expect(recorder.queued, 0);
  });

  test('two log sinks never share a key', () {
    final lines = <String>[];
    CascadeRecorder([LogSink(lines.add), LogSink(lines.add)])
      ..recordSample('a')
      ..recordSample('b');
    expect(namesIn(_rejoin(lines)), ['a', 'a', 'b', 'b']);
  });

  test('the log repeats the ruleset for a reader who came late', () {
    final lines = <String>[];
    final recorder = CascadeRecorder([
      LogSink(lines.add),
    ], ruleset: sampleRuleset);
    for (var index = 0; index < 20; index++) {
      recorder.recordSample('hand');
    }
    expect(namesIn(_rejoin(lines)), [
      'sample',
      ...List.filled(19, 'hand'),
      'sample',
      'hand',
    ]);
  });
}
