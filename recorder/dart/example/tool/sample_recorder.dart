import 'dart:convert';

import 'package:cascade_recorder/cascade_recorder.dart';
import 'package:example_game/example_game.dart';
import 'package:example_game/src/dealing/play.dart';
import 'package:example_game/src/dealing/play_recorder.dart';
import 'package:example_game/src/screen/animator.dart';
import 'package:example_game/src/screen/clock.dart';

/// One hand of a sample file.
final class Sample {
  const Sample(
    this.id,
    this.note,
    this.round, {
    this.faults = '',
    this.goldenFaults = '',
    this.idsOnly = false,
    this.animated = true,
    this.slow = false,
    this.onFrame,
    this.meta = const {},
  });

  final String id;
  final String note;
  final Round round;

  /// The bugs in the game that plays the hand.
  final String faults;

  /// How the game differed when the golden was approved; null for no golden.
  final String? goldenFaults;
  final bool idsOnly;
  final bool animated;
  final bool slow;
  final FrameHook? onFrame;
  final Map<String, Object?> meta;
}

/// The sample's record, as a line of JSON.
Future<String> record(Sample sample) async {
  final lines = <String>[];
  final recorder = PlayRecorder(
    CallbackSink(lines.add),
    clock: sample.animated ? VirtualClock() : null,
    meta: {'note': sample.note, ...sample.meta},
    idsOnly: sample.idsOnly,
  );
  final play = Play(
    sample.round,
    faultsNamed(sample.faults),
    previous: noTotals,
    relaxed: sample.slow,
    luck: 7,
  );
  await recorder.record(sample.id, play, sample.onFrame);
  await recorder.cascade.close();
  return jsonEncode({
    ...jsonDecode(lines.single) as Map<String, Object?>,
    if (sample.goldenFaults case final faults?)
      'golden': {
        'events': eventsJson(Scorer(faultsNamed(faults)).score(sample.round)),
      },
  });
}
