import 'package:flutter/rendering.dart';
import 'package:flutter/widgets.dart';

/// Whether [widget] keeps its child's place but does not paint it. Its render
/// object is private, and claims to paint the child all the same.
bool hidesChild(Widget widget) => switch (widget) {
  Visibility(visible: false, maintainSize: true) => true,
  SliverVisibility(visible: false, maintainSize: true) => true,
  _ => false,
};

/// Whether [context] is inside a widget that [hidesChild].
bool isHidden(BuildContext context) => _hasAncestor(context, hidesChild);

/// Whether animations are stopped at [context], as under another route.
bool isMuted(BuildContext context) =>
    _hasAncestor(context, (widget) => widget is TickerMode && !widget.enabled);

bool _hasAncestor(BuildContext context, bool Function(Widget) test) {
  var found = false;
  context.visitAncestorElements((element) => !(found = test(element.widget)));
  return found;
}

/// The part of [box] that is on screen, in the coordinates of its [ancestor].
///
/// Null if it is faded out, clipped away, scaled to nothing or out of view.
Rect? visibleBounds(RenderBox box, RenderObject ancestor) {
  if (!box.hasSize) return null;
  var bounds = Offset.zero & box.size;
  var inAncestor = box == ancestor ? bounds : null;
  RenderObject child = box;
  for (var parent = box.parent; parent != null; parent = parent.parent) {
    if (!_paints(parent, child)) return null;
    final transform = Matrix4.identity();
    parent.applyPaintTransform(child, transform);
    if (transform.determinant() == 0) return null;
    bounds = MatrixUtils.transformRect(transform, bounds);
    final clip = parent is RenderView
        ? parent.paintBounds
        : parent.describeApproximatePaintClip(child);
    if (clip != null) bounds = bounds.intersect(clip);
    if (bounds.isEmpty || !bounds.isFinite) return null;
    if (parent == ancestor) inAncestor = bounds;
    child = parent;
  }
  // By now in the device's pixels.
  return bounds.shortestSide < 1 ? null : inAncestor;
}

bool _paints(RenderObject parent, RenderObject child) {
  if (parent is RenderBox && !parent.hasSize) return false;
  if (parent is! RenderIndexedStack) return parent.paintsChild(child);
  // It claims to paint every child, but names only the one that it shows here.
  var isShown = false;
  parent.visitChildrenForSemantics((shown) => isShown = shown == child);
  return isShown;
}
