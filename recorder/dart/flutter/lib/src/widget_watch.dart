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
/// leave the screen, motion is reduced or time is dilated.
final class WidgetWatch extends ScreenWatch {
  /// [chips], [mult] and [score] are the keys of the widgets that show those
  /// numbers. [score] is read on the final beat only.
  ///
  /// - [label]: the key of the pop-up that shows a beat's amount.
  /// - [preview]: that of the score promised before the hand was played. It is
  ///   read now, as it was last painted.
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
    // After the frame, since muted tickers catch up only in the next.
    _noticePause();
  }

  /// A game may hold its beat on any change. But a window that has only lost
  /// the focus goes on painting, so its later beats are judged.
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
