import 'package:cascade_flutter/cascade_flutter.dart';
import 'package:flutter/widgets.dart';
import 'package:flutter_test/flutter_test.dart';

import 'counters.dart';
import 'stage.dart';

/// What is recorded of [screen] on a beat that should show 110 chips.
Future<Object?> _shownBy(
  WidgetTester tester,
  Widget Function(Key key) screen,
) async {
  final (stage, key) = (Stage(tester), GlobalKey());
  final watch = WidgetWatch(stage.hand, tween: tween, chips: key)
    ..beat(pips(110));
  await stage.show(screen(key));
  watch.end();
  return stage.each('shown').single;
}

void main() {
  for (final MapEntry(key: name, value: counter) in shownCounters.entries) {
    testWidgets('a counter is read, right or wrong: $name', (tester) async {
      for (final text in ['110', '99']) {
        expect(
          await _shownBy(
            tester,
            (key) => KeyedSubtree(key: key, child: counter(text)),
          ),
          {'chips': text},
        );
      }
    });
  }

  for (final MapEntry(key: name, value: hide) in hidingPlaces.entries) {
    testWidgets('a hidden counter is not read: $name', (tester) async {
      expect(
        await _shownBy(tester, (key) => hide(Text('99', key: key))),
        isNull,
      );
      expect(
        await _shownBy(
          tester,
          (key) => KeyedSubtree(key: key, child: hide(const Text('99'))),
        ),
        isNull,
      );
    });
  }

  testWidgets('a label beside a number is kept', (tester) async {
    expect(
      await _shownBy(
        tester,
        (key) => Row(key: key, children: const [Text('Chips:'), Text('99')]),
      ),
      {'chips': 'Chips: 99'},
    );
  });

  testWidgets('two numbers in a cross-fade are not read', (tester) async {
    expect(
      await _shownBy(
        tester,
        (key) => Stack(
          key: key,
          children: [
            for (final text in ['99', '110'])
              Opacity(opacity: 0.5, child: Text(text)),
          ],
        ),
      ),
      isNull,
    );
  });
}
