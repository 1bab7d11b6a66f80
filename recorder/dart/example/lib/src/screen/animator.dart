import '../model/tick.dart';
import 'clock.dart';
import 'staging.dart';

/// The texts on screen.
typedef Labels = ({String chips, String mult, String? payout});

/// Told what the player sees and hears.
abstract interface class ScreenObserver {
  void beatStarted(Tick tick);
  void countersStopped(Labels labels);
  void dealerSpoke();
  void paused();
  void skipped();
}

/// Called before each frame of a tween; a frame is late while it runs.
typedef FrameHook =
    Future<void> Function(Animator animator, int beat, int frame);

/// Plays one round's ticks, a beat each, with counters that tween.
final class Animator {
  Animator(this.clock, this._staging, this._observer, {this.onFrame});

  static const int _frameMs = 16;
  static const int _tweenFrames = 15;

  final Clock clock;
  final FrameHook? onFrame;
  final Staging _staging;
  final ScreenObserver _observer;
  Totals _counters = (chips: 0, mult: 0);
  bool _tapped = false;

  /// Skips to the payout.
  void tap() => _tapped = true;

  Future<void> pauseFor(int durationMs) {
    _observer.paused();
    return clock.waitUntil(clock.nowMs + durationMs);
  }

  Future<void> play(List<Tick> scored, {bool relaxed = false}) async {
    final ticks = _staging.runningOrder(scored);
    final last = ticks.length - 1;
    for (var beat = 0; beat <= last; beat++) {
      await _playBeat(ticks, beat, relaxed);
      if (_tapped && beat < last) {
        _observer.skipped();
        _tapped = false;
        beat = last - 1;
      }
    }
  }

  Future<void> _playBeat(List<Tick> ticks, int beat, bool relaxed) async {
    final tick = ticks[beat];
    _observer.beatStarted(tick);
    final startMs = clock.nowMs;
    if (_staging.speaksOn(ticks, beat)) _observer.dealerSpoke();

    final target = _staging.counterTarget(ticks, beat);
    await _tween(target, beat, startMs);
    // There is nothing after the payout to skip to, so a tap only snaps it.
    if (tick is PaidOut) _counters = target;
    _observer.countersStopped((
      chips: _grouped(_counters.chips),
      mult: _staging.multText(_counters.mult),
      payout: tick is PaidOut ? _grouped(tick.payout) : null,
    ));

    final plannedMs =
        (relaxed ? _staging.slowBeatMs : _staging.beatMs) *
        (isBigBeat(tick) ? _staging.bigMomentStretch : 1);
    final endMs = startMs + _staging.holdMs(ticks, beat, plannedMs);
    while (!_tapped && clock.nowMs < endMs) {
      await clock.waitUntil((clock.nowMs + _frameMs).clamp(0, endMs));
    }
  }

  Future<void> _tween(Totals target, int beat, int startMs) async {
    final from = _counters;
    for (var frame = 1; frame <= _tweenFrames; frame++) {
      await onFrame?.call(this, beat, frame);
      if (_tapped) return;
      await clock.waitUntil(startMs + frame * _frameMs);
      final left = 1 - frame / _tweenFrames;
      _counters = (
        chips: target.chips - ((target.chips - from.chips) * left).round(),
        mult: target.mult - (target.mult - from.mult) * left,
      );
    }
  }
}

final RegExp _thousands = RegExp(r'(?<=\d)(?=(\d{3})+$)');

String _grouped(int value) => '$value'.replaceAll(_thousands, ',');
