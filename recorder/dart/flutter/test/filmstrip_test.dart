import 'dart:ui' as ui;

import 'package:cascade_flutter/cascade_flutter.dart';
import 'package:flutter/scheduler.dart';
import 'package:flutter/widgets.dart';
import 'package:flutter_test/flutter_test.dart';

import 'stage.dart';

const Color _red = Color(0xFFFF0000);
const Color _blue = Color(0xFF0000FF);

/// A picture's size, and the colour of its first pixel.
typedef _Look = (int width, int height, Color corner);

Future<_Look> _lookOf(String uri) async {
  final codec = await ui.instantiateImageCodec(
    UriData.parse(uri).contentAsBytes(),
  );
  final image = (await codec.getNextFrame()).image;
  final [red, green, blue, alpha, ...] = (await image.toByteData())!.buffer
      .asUint8List();
  return (image.width, image.height, Color.fromARGB(alpha, red, green, blue));
}

Future<List<_Look?>?> _looks(WidgetTester tester, Stage stage) =>
    tester.runAsync(() async {
      await stage.recorder.flush();
      return [
        for (final uri in stage.each('frame'))
          uri is String ? await _lookOf(uri) : null,
      ];
    });

Widget _wall(Color color, Key key) =>
    ColoredBox(key: key, color: color, child: const SizedBox.expand());

void main() {
  // A test's screen is 800 by 600.
  testWidgets('each beat has its own last frame, and keeps its time', (
    tester,
  ) async {
    final (stage, key) = (Stage(tester), GlobalKey());
    final watch = WidgetWatch(
      stage.hand,
      tween: tween,
      chips: key,
      filmstrip: const Filmstrip(),
    )..beat(pips(10));
    await stage.show(_wall(_red, key));
    watch.beat(pips(19));
    await stage.show(_wall(_blue, key));
    watch.end();
    await stage.show(_wall(_red, key));
    expect(await _looks(tester, stage), [(320, 240, _red), (320, 240, _blue)]);
    expect(stage.each('atMs'), [0, 400]);
  });

  testWidgets('a beat may start in a ticker or in a build', (tester) async {
    final (stage, key) = (Stage(tester), GlobalKey());
    final watch = WidgetWatch(
      stage.hand,
      tween: tween,
      chips: key,
      filmstrip: const Filmstrip(longestSide: 40),
    )..beat(pips(10));
    await stage.show(_wall(_red, key));
    SchedulerBinding.instance.scheduleFrameCallback((_) {
      key.currentContext!.findRenderObject()!.markNeedsPaint();
      watch.beat(pips(19));
    });
    await stage.show(_wall(_blue, key));
    await stage.show(
      Builder(
        builder: (_) {
          watch.beat(pips(25));
          return _wall(_red, key);
        },
      ),
    );
    watch.end();
    expect(await _looks(tester, stage), [
      (40, 30, _red),
      (40, 30, _blue),
      (40, 30, _red),
    ]);
  });

  testWidgets('an area leaves the rest of the screen out', (tester) async {
    final (stage, key) = (Stage(tester), GlobalKey());
    final watch = WidgetWatch(
      stage.hand,
      tween: tween,
      filmstrip: Filmstrip(longestSide: 50, area: key),
    )..beat(pips(10));
    await stage.show(
      ColoredBox(
        color: _red,
        child: Center(
          child: SizedBox(width: 100, height: 200, child: _wall(_blue, key)),
        ),
      ),
    );
    watch.end();
    expect(await _looks(tester, stage), [(25, 50, _blue)]);
  });

  testWidgets('there are no frames unless asked for', (tester) async {
    final (stage, key) = (Stage(tester), GlobalKey());
    final watch = WidgetWatch(stage.hand, tween: tween, chips: key)
      ..beat(pips(10));
    await stage.show(_wall(_red, key));
    watch.end();
    expect(stage.each('frame'), [null]);
  });
}
