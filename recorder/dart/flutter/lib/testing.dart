/// Records hands in a widget test.
library;

import 'package:cascade_recorder/io.dart';
import 'package:flutter_test/flutter_test.dart';

/// A recorder on the clock of [tester], which writes each hand at once and is
/// closed when the test ends. The test fails if a hand could not be written.
///
/// The hands go to a file in [folder] that is named after the test. Give
/// another [name] if two test files have tests of the same name. [meta] and
/// [ruleset] are as for [CascadeRecorder].
///
/// A hand with a filmstrip is written by the time the test is torn down. To
/// have it sooner, await `tester.runAsync(recorder.flush)`. The text in its
/// pictures is drawn as boxes unless the test loads the game's fonts.
CascadeRecorder recordWidgetTest(
  WidgetTester tester, {
  String folder = 'build/hands',
  String? name,
  Map<String, Object?> meta = const {},
  Map<String, Object?>? ruleset,
}) {
  final clock = tester.binding.clock;
  final recorder = CascadeRecorder(
    [testFileSink(name ?? tester.testDescription, folder: folder)],
    meta: {'test': tester.testDescription, ...meta},
    ruleset: ruleset,
    clockMs: () => clock.now().millisecondsSinceEpoch,
  );
  addTearDown(() async {
    await recorder.close();
    if (recorder.dropped > 0) {
      fail('${recorder.dropped} hands were not saved: ${recorder.lastError}');
    }
  });
  return recorder;
}
