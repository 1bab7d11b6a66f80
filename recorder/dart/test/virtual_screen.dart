import 'dart:async';

import 'package:cascade_recorder/cascade_recorder.dart';

import 'runner.dart';
import 'sample_hand.dart';

/// A watch on a virtual clock, and the record that it makes.
final class VirtualScreen {
  VirtualScreen({
    int tweenMs = 250,
    double? speed,
    bool tweenIgnoresSpeed = false,
    ScreenCamera? camera,
  }) {
    recorder = CascadeRecorder([CallbackSink(_take)], clockMs: () => nowMs);
    watch = ScreenWatch(
      recorder.beginHand(sampleSpec, speed: speed),
      tween: Duration(milliseconds: tweenMs),
      tweenIgnoresSpeed: tweenIgnoresSpeed,
      camera: camera,
    );
  }

  final List<String> lines = [];
  final Completer<void> _sent = Completer();
  late final CascadeRecorder recorder;
  late final ScreenWatch watch;
  int nowMs = 0;

  Future<void> get sent => _sent.future;

  Object? get track => at(decodeLines(lines).single, 'ui');

  List<Object?> each(String path) => [
    for (final beat in at(track, 'events') as List<Object?>) at(beat, path),
  ];

  void hold(CascadeEvent event, String chips) {
    watch
      ..beat(event)
      ..painted(chips: chips, score: '45', atRest: true);
    nowMs += 400;
  }

  void paint(int atMs, {String? chips, String? label}) {
    nowMs = atMs;
    watch.painted(chips: chips, label: label);
  }

  void _take(String line) {
    lines.add(line);
    _sent.complete();
  }
}
