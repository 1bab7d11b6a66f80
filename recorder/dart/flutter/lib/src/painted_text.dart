import 'package:cascade_recorder/cascade_recorder.dart';
import 'package:flutter/rendering.dart';
import 'package:flutter/widgets.dart';

import 'visibility.dart';

/// Inline widgets, and the private characters of icon fonts.
final RegExp _pictures = RegExp(r'[\uFFFC\p{Co}]', unicode: true);

/// The text that the widget with [key] paints, put together by [joinTexts].
///
/// Null if it is not on screen, or cannot be read as one text.
String? paintedText(GlobalKey? key) {
  final element = key?.currentContext as Element?;
  final root = element?.renderObject;
  if (element == null || root == null || !root.attached) return null;
  if (isHidden(element)) return null;
  final pieces = <TextPiece>[];
  void collect(Element element) {
    if (element.widget is Icon || hidesChild(element.widget)) return;
    if (element case RenderObjectElement(:final RenderParagraph renderObject)) {
      if (_pieceOf(renderObject, root) case final piece?) pieces.add(piece);
    }
    element.visitChildren(collect);
  }

  collect(element);
  return joinTexts(pieces);
}

TextPiece? _pieceOf(RenderParagraph paragraph, RenderObject root) {
  if (_isTransparent(paragraph.text)) return null;
  final bounds = visibleBounds(paragraph, root);
  if (bounds == null) return null;
  final text = paragraph.text.toPlainText(includeSemanticsLabels: false);
  return TextPiece(
    text.replaceAll(_pictures, ' '),
    left: bounds.left,
    top: bounds.top,
    width: bounds.width,
    height: bounds.height,
  );
}

/// Rolling digits are often faded by their colour, as is a text that is only
/// there to hold a counter's width.
bool _isTransparent(InlineSpan span) =>
    span is TextSpan &&
    span.children == null &&
    (span.style?.foreground?.color ?? span.style?.color)?.a == 0 &&
    (span.style?.shadows?.every((shadow) => shadow.color.a == 0) ?? true);
