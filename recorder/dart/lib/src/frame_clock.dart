import 'dart:async';

/// When something happened: the time, and on a real clock the turn of the
/// event loop.
typedef Moment = ({int ms, int? turn});

/// The recorder's clock. It also guesses whether two calls came in one frame,
/// since a game need not tell the recorder when its frames start.
final class FrameClock {
  FrameClock(this._clockMs);

  /// Half of a frame at 120 Hz.
  static const int _sameFrameMs = 4;

  final int Function()? _clockMs;
  final Stopwatch _stopwatch = Stopwatch()..start();
  int _turn = 0;
  bool _turnIsEnding = false;

  int get nowMs => _clockMs?.call() ?? _stopwatch.elapsedMilliseconds;

  /// The turn is noted because a slow call, such as one that starts a sound,
  /// can put two calls of one frame many milliseconds apart. It is left out on
  /// a game's own clock, where a whole hand may be played in one turn.
  Moment get now => (ms: nowMs, turn: _clockMs == null ? _currentTurn() : null);

  static bool inOneFrame(Moment earlier, Moment later) =>
      later.ms - earlier.ms <= _sameFrameMs ||
      earlier.turn != null && earlier.turn == later.turn;

  int _currentTurn() {
    if (!_turnIsEnding) {
      _turnIsEnding = true;
      scheduleMicrotask(() {
        _turn++;
        _turnIsEnding = false;
      });
    }
    return _turn;
  }
}
