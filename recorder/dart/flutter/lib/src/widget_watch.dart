import 'dart:async';

import 'package:cascade_recorder/cascade_recorder.dart';
import 'package:flutter/scheduler.dart';
import 'package:flutter/widgets.dart';

import 'filmstrip.dart';
import 'painted_text.dart';
import 'visibility.dart';

/// Records a hand's animation from the text that keyed widgets paint.
///
/// The game calls [beat], [voice], [skipped] and [end]. The watch notices by
/// itself when the app is hidden, another route covers the counters, they
/// leave the screen, motion is reduced or time is dilated. For a pause of the
/// game's own, such as a menu drawn over the table, call [paused] and [resumed].
///
/// It reads the visible `Text` and `RichText` widgets under a key:
///
/// - The same text twice in a `Stack`, for an outline or a shadow, counts once.
/// - An `Icon` beside a number, or a caption above or below it, is left out.
/// - Texts in a row, such as one for each digit, are joined from the left. Of
///   wheels of digits behind a clip, the digits that show are read.
/// - Nothing is read of two numbers at once, as in a cross-fade, or of what a
///   `CustomPainter` draws.
/// - Nothing is read of a text that is clipped away, outside the view, or hidden
///   by `Visibility`, `IndexedStack`, `Offstage`, an opacity or a scale of 0, or
///   a transparent colour. One that another widget paints over is still read.
///
/// What is not read is not compared.
final class WidgetWatch extends ScreenWatch {
  /// [chips], [mult] and [score] are the keys of the widgets that show those
  /// numbers. [score] is read on the final beat only.
  ///
  /// - [label]: the key of the pop-up that shows a beat's amount. If several
  ///   are on screen at once, key the newest.
  /// - [preview]: that of the score promised before the hand was played. It is
  ///   read now, as it was last painted. If it may still be counting, or is not
  ///   yet painted for these cards, give its text to `beginHand` instead.
  /// - [filmstrip]: asks for a picture of each beat.
  ///
  /// [hand], [tween] and [tweenIgnoresSpeed] are as for [ScreenWatch].
  WidgetWatch(
    super.hand, {
    required super.tween,
    super.tweenIgnoresSpeed,
    this.chips,
    this.mult,
    this.score,
    this.label,
    GlobalKey? preview,
    Filmstrip? filmstrip,
  }) : super(camera: filmstrip?.cameraOn([chips, mult, score, label])) {
    if (paintedText(preview) case final text?) hand.previewed(text);
    _binding.addObserver(_lifecycle);
    _awaitFrame();
  }

  final GlobalKey? chips;
  final GlobalKey? mult;
  final GlobalKey? score;
  final GlobalKey? label;

  final WidgetsBinding _binding = WidgetsBinding.instance;
  late final _Lifecycle _lifecycle = _Lifecycle(_lifecycleChanged);
  bool _frameIsRead = false;
  bool _wasMounted = false;
  bool _isCovered = false;
  bool _gameIsPaused = false;

  @override
  void beat(CascadeEvent event, {bool? slowMode, double? speed}) {
    if (isOver) return;
    _readEndingFrame();
    _noticeUntimed();
    _noticePause();
    super.beat(event, slowMode: slowMode, speed: speed);
    // A widget that never rebuilds asks for no frame, and must be read too.
    _binding.ensureVisualUpdate();
  }

  @override
  void paused() {
    _gameIsPaused = true;
    super.paused();
  }

  @override
  void resumed() {
    _gameIsPaused = false;
    _noticePause();
  }

  @override
  void end() {
    _readEndingFrame();
    super.end();
    if (!isOver) _binding.ensureVisualUpdate();
  }

  /// Callbacks after a frame run in the order added, so the game's may come
  /// before ours. That frame still belongs to the beat before.
  void _readEndingFrame() {
    if (_binding.schedulerPhase == SchedulerPhase.postFrameCallbacks) {
      _readFrame();
    }
  }

  void _awaitFrame() {
    _binding.addPostFrameCallback((_) {
      if (!isOver) _readFrame();
      isOver ? _binding.removeObserver(_lifecycle) : _awaitFrame();
    });
  }

  void _readFrame() {
    if (_frameIsRead) return;
    _frameIsRead = true;
    scheduleMicrotask(() => _frameIsRead = false);

    final context = [
      chips,
      mult,
      score,
    ].map((key) => key?.currentContext).nonNulls.firstOrNull;
    if (context == null && _wasMounted) return left();
    _wasMounted = context != null;
    _isCovered = context != null && isMuted(context);
    _noticeUntimed();
    painted(
      chips: paintedText(chips),
      mult: paintedText(mult),
      score: paintedText(score),
      label: paintedText(label),
      time: _binding.currentFrameTimeStamp,
      atRest: !_binding.hasScheduledFrame,
    );
    // Only now, because animations that were muted catch up in the next frame,
    // so this one must still count as paused.
    _noticePause();
  }

  /// Any change of the app's state interrupts the current beat, because the game
  /// may pause for it. Later beats are judged if frames are still painted, as
  /// in a window that has only lost the focus.
  void _lifecycleChanged() {
    super.paused();
    _noticePause();
  }

  void _noticePause() {
    final isPaused = _gameIsPaused || _isCovered || !_binding.framesEnabled;
    isPaused ? super.paused() : super.resumed();
  }

  void _noticeUntimed() {
    if (hand.isUntimed) return;
    if (timeDilation != 1 ||
        _binding.disableAnimations ||
        _binding.accessibilityFeatures.reduceMotion) {
      hand.untimed();
    }
  }
}

final class _Lifecycle with WidgetsBindingObserver {
  _Lifecycle(this._onChange);

  final void Function() _onChange;

  @override
  void didChangeAppLifecycleState(AppLifecycleState state) => _onChange();
}
