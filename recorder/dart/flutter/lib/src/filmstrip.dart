import 'dart:async';
import 'dart:math';
import 'dart:typed_data';
import 'dart:ui' as ui;

import 'package:cascade_recorder/cascade_recorder.dart';
import 'package:flutter/rendering.dart';
import 'package:flutter/scheduler.dart';
import 'package:flutter/widgets.dart';

/// Asks a `WidgetWatch` for a small picture at the end of each beat.
///
/// The game needs no `RepaintBoundary`, and platform views are not in the
/// picture. It is taken after the next beat's time is noted, and the game never
/// waits for it. But the web engine draws and encodes it on the main thread, so
/// there it delays the next beat's first frame.
final class Filmstrip {
  /// The pictures are of the whole screen, or of the part that the widget with
  /// the key [area] takes up, and at most [longestSide] pixels wide and high.
  const Filmstrip({this.longestSide = 320, this.area});

  final int longestSide;
  final GlobalKey? area;
}

extension FilmstripCamera on Filmstrip {
  /// A camera for the view that shows the widgets with [keys].
  ScreenCamera cameraOn(List<GlobalKey?> keys) => () {
    // Synchronous, since a widget test's microtasks end with its body.
    final png = Completer<Uint8List?>.sync();
    // In the root zone, since a test's fake clock would stall the engine's work.
    void take() => Zone.root.run(
      () => _picture(keys).then(png.complete, onError: png.completeError),
    );
    // The layers hold the beat's last frame until the next is painted. If there
    // is time before that, the game gets to set its next beat's timer first.
    switch (SchedulerBinding.instance.schedulerPhase) {
      case SchedulerPhase.idle || SchedulerPhase.postFrameCallbacks:
        scheduleMicrotask(take);
      case _:
        take();
    }
    return png.future;
  };

  Future<Uint8List?> _picture(List<GlobalKey?> keys) async {
    final part = _renderObjectOf(area);
    final view = _viewOf([area, ...keys]);
    if (view == null || area != null && part == null) return null;
    final bounds = part == null ? view.paintBounds : _boundsIn(view, part);
    // The public way needs a RepaintBoundary in the game, and refuses one that
    // is about to be painted again, as it is when a beat has just ended.
    // ignore: invalid_use_of_protected_member
    final layer = view.layer;
    if (layer is! OffsetLayer || bounds.isEmpty) return null;
    // Aim just under longestSide, because the picture's size is rounded up.
    final scale = min(1.0, (longestSide - 1e-6) / bounds.longestSide);
    final image = await layer.toImage(bounds, pixelRatio: scale);
    try {
      final png = await image.toByteData(format: ui.ImageByteFormat.png);
      return png == null ? null : Uint8List.sublistView(png);
    } finally {
      image.dispose();
    }
  }
}

/// The view that shows the widgets with [keys]. During a build they may be
/// detached for a moment, so it falls back on the app's only view.
RenderView? _viewOf(List<GlobalKey?> keys) =>
    keys
        .map((key) => _renderObjectOf(key)?.owner?.rootNode)
        .whereType<RenderView>()
        .firstOrNull ??
    RendererBinding.instance.renderViews.singleOrNull;

RenderObject? _renderObjectOf(GlobalKey? key) {
  final object = (key?.currentContext as Element?)?.renderObject;
  return object != null && object.attached ? object : null;
}

/// In the device's pixels, which the view's layer is in.
Rect _boundsIn(RenderView view, RenderObject object) =>
    MatrixUtils.transformRect(
      object.getTransformTo(view),
      object.paintBounds,
    ).intersect(view.paintBounds);
