// The ways in which games draw a number, and hide one.
import 'package:flutter/widgets.dart';

typedef Counter = Widget Function(String text);

const Color _black = Color(0xFF000000);
const IconData _coin = IconData(0xe5f9, fontFamily: 'MaterialIcons');

Widget _row(Iterable<Widget> children) =>
    Row(mainAxisSize: MainAxisSize.min, children: [...children]);

Widget _outlined(String text) => Stack(
  children: [
    Text(
      text,
      style: TextStyle(
        foreground: Paint()
          ..style = PaintingStyle.stroke
          ..strokeWidth = 4,
      ),
    ),
    Text(text),
  ],
);

/// All ten digits in a column, behind a window that shows one.
Widget _wheel(String digit) => ClipRect(
  child: Align(
    alignment: Alignment(0, int.parse(digit) / 4.5 - 1),
    widthFactor: 1,
    heightFactor: 0.1,
    child: Column(
      mainAxisSize: MainAxisSize.min,
      children: [for (var face = 0; face < 10; face++) Text('$face')],
    ),
  ),
);

/// Each shows its text, and nothing else that can be read.
final Map<String, Counter> shownCounters = {
  'plain': Text.new,
  'outlined': _outlined,
  'shadowed': (text) => Stack(
    children: [
      Transform.translate(offset: const Offset(2, 2), child: Text(text)),
      Text(text),
    ],
  ),
  'icon': (text) => _row([const Icon(_coin), Text(text)]),
  'icon-of-a-digit': (text) => _row([Text(text), const Icon(IconData(0x37))]),
  'inline-icon': (text) => Text.rich(
    TextSpan(
      children: [
        const WidgetSpan(child: Icon(_coin)),
        TextSpan(text: text),
      ],
    ),
  ),
  'captioned': (text) => Column(
    mainAxisSize: MainAxisSize.min,
    children: [const Text('CHIPS'), Text(text)],
  ),
  'per-digit': (text) => _row(text.split('').map(Text.new)),
  'outlined-per-digit': (text) => _row(text.split('').map(_outlined)),
  'wheels': (text) => _row(text.split('').map(_wheel)),
  'width-holder': (text) => Stack(
    children: [
      Text('8888', style: TextStyle(color: _black.withAlpha(0))),
      Text(text),
    ],
  ),
  'shown-in-indexed-stack': (text) =>
      IndexedStack(index: 1, children: [const Text('7'), Text(text)]),
  'replacement': (text) => Visibility(
    visible: false,
    replacement: Text(text),
    child: const Text('7'),
  ),
  'half-scale': (text) => Transform.scale(scale: 0.5, child: Text(text)),
};

/// Each keeps its child in the tree, and out of sight.
final Map<String, Widget Function(Widget child)> hidingPlaces = {
  'visibility-maintain': (child) =>
      Visibility.maintain(visible: false, child: child),
  'indexed-stack': (child) => IndexedStack(children: [const SizedBox(), child]),
  'scale-0': (child) => Transform.scale(scale: 0, child: child),
  'scale-x-0': (child) => Transform.scale(scaleX: 0, child: child),
  'scale-transition-0': (child) =>
      ScaleTransition(scale: kAlwaysDismissedAnimation, child: child),
  'opacity-0': (child) => Opacity(opacity: 0, child: child),
  'offstage': (child) => Offstage(child: child),
  'clipped': (child) =>
      SizeTransition(sizeFactor: kAlwaysDismissedAnimation, child: child),
  'out-of-view': (child) =>
      Transform.translate(offset: const Offset(0, 5000), child: child),
};
