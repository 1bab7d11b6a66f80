import 'package:flutter/rendering.dart';
import 'package:flutter/widgets.dart';

/// The text that the widget with [key] paints.
///
/// Null if it is not on screen, or has several texts, as in a cross-fade.
String? paintedText(GlobalKey? key) {
  final root = key?.currentContext?.findRenderObject();
  if (root == null || !_isPainted(root)) return null;
  final texts = <String>[];
  void collect(RenderObject object) {
    if (object is RenderParagraph) {
      texts.add(
        object.text.toPlainText(
          includeSemanticsLabels: false,
          includePlaceholders: false,
        ),
      );
    }
    object.visitChildren((child) {
      if (object.paintsChild(child)) collect(child);
    });
  }

  collect(root);
  return texts.length == 1 && texts.single.isNotEmpty ? texts.single : null;
}

bool _isPainted(RenderObject object) {
  // Its static type differs between versions of Flutter.
  final Object? parent = object.parent;
  return parent is! RenderObject ||
      parent.paintsChild(object) && _isPainted(parent);
}

/// Whether animations are stopped at [context], as under another route.
bool isMuted(BuildContext context) {
  var muted = false;
  context.visitAncestorElements((element) {
    if (element.widget case TickerMode(enabled: false)) muted = true;
    return !muted;
  });
  return muted;
}
