import 'dart:math';

abstract interface class Clock {
  int get nowMs;

  Future<void> waitUntil(int timeMs);
}

final class RealClock implements Clock {
  final Stopwatch _stopwatch = Stopwatch()..start();

  @override
  int get nowMs => _stopwatch.elapsedMilliseconds;

  @override
  Future<void> waitUntil(int timeMs) =>
      Future.delayed(Duration(milliseconds: max(0, timeMs - nowMs)));
}

/// Jumps instead of waiting.
final class VirtualClock implements Clock {
  @override
  int nowMs = 0;

  @override
  Future<void> waitUntil(int timeMs) async => nowMs = max(nowMs, timeMs);
}
