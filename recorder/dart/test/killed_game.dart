// Stops in mid-hand and waits to be killed by a test of the report ring.
import 'dart:io';

import 'package:cascade_recorder/io.dart';

import 'sample_hand.dart';

Future<void> main(List<String> words) async {
  final recorder = CascadeRecorder([
    ReportRing(folder: words.single),
  ], ruleset: sampleRuleset)..recordSample('whole');
  recorder.beginHand(sampleSpec, id: 'cut')
    ..harness([kingPips, finalScore])
    ..beat(kingPips);
  await recorder.flush();
  print('in mid-hand');
  await stdin.drain<void>();
}
