import 'package:cascade_flutter/cascade_flutter.dart';
import 'package:flutter/widgets.dart';
import 'package:flutter_test/flutter_test.dart';

import 'stage.dart';

void main() {
  testWidgets('the preview is the text when the hand is played', (
    tester,
  ) async {
    final (stage, key) = (Stage(tester), GlobalKey());
    await stage.show(Builder(builder: (_) => Text('About 313', key: key)));
    late final WidgetWatch watch;
    // Made during a build, as in initState.
    await stage.show(
      Builder(
        builder: (_) {
          watch = WidgetWatch(stage.hand, tween: tween, preview: key);
          return Text('0', key: key);
        },
      ),
    );
    watch
      ..beat(pips(10))
      ..end();
    expect(stage.track['preview'], 'About 313');
  });

  testWidgets('a text that comes after the play is no preview', (tester) async {
    final (stage, key) = (Stage(tester), GlobalKey());
    final watch = WidgetWatch(stage.hand, tween: tween, preview: key);
    await stage.show(Text('0', key: key));
    watch
      ..beat(pips(10))
      ..end();
    expect(stage.track['preview'], isNull);
  });

  testWidgets('a pop-up that goes does not end the hand', (tester) async {
    final (stage, key) = (Stage(tester), GlobalKey());
    final watch = WidgetWatch(stage.hand, tween: tween, label: key)
      ..beat(pips(10));
    await stage.show(Text('+10', key: key));
    await stage.show(const SizedBox());
    watch.beat(pips(19), speed: 2);
    await stage.show(Text('+9', key: key));
    watch.end();
    expect(stage.each('shown'), [
      {'label': '+10'},
      {'label': '+9'},
    ]);
    expect(stage.each('speed'), [null, 2]);
  });

  testWidgets('a wrong score is read though the hand ends at once', (
    tester,
  ) async {
    final (stage, key) = (Stage(tester), GlobalKey());
    final watch = WidgetWatch(stage.hand, tween: tween, score: key)
      ..beat(CascadeEvent(CascadeEventType.finalScore, score: 51));
    await tester.pumpWidget(
      Text('3', key: key, textDirection: TextDirection.ltr),
    );
    watch.end();
    await tester.pump();
    expect(stage.each('shown'), [
      {'score': '3'},
    ]);
  });
}
