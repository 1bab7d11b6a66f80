import 'dart:convert';

import 'package:cascade_flutter/cascade_flutter.dart';
import 'package:flutter/widgets.dart';
import 'package:flutter_test/flutter_test.dart';

const Duration tween = Duration(milliseconds: 250);

CascadeEvent pips(int chips) =>
    CascadeEvent(CascadeEventType.pipScore, chips: chips);

/// One hand on the test's clock, and the record that it makes.
final class Stage {
  Stage(this._tester) {
    final clock = _tester.binding.clock;
    recorder = CascadeRecorder([
      CallbackSink(_lines.add),
    ], clockMs: () => clock.now().millisecondsSinceEpoch);
    hand = recorder.beginHand(
      const CascadeSpec(cards: [CascadeCard('K', 'S')]),
    );
  }

  final WidgetTester _tester;
  final List<String> _lines = [];
  late final CascadeRecorder recorder;
  late final HandRecording hand;

  Map<String, Object?> get track =>
      (jsonDecode(_lines.single) as Map<String, Object?>)['ui']
          as Map<String, Object?>;

  List<Object?> each(String field) => [
    for (final beat in track['events'] as List<Object?>)
      (beat as Map<String, Object?>)[field],
  ];

  /// Shows [screen] for the length of a beat.
  Future<void> show(Widget screen) async {
    await _tester.pumpWidget(
      Directionality(
        textDirection: TextDirection.ltr,
        child: Center(child: screen),
      ),
    );
    await _tester.pump(const Duration(milliseconds: 400));
  }
}
