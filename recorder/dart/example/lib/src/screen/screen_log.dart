import '../model/tick.dart';
import 'animator.dart';
import 'clock.dart';

final class LoggedBeat {
  LoggedBeat(this.tick, this.atMs);

  final Tick tick;
  final int atMs;
  Labels? labels;
  bool dealerSpoke = false;
  bool cutIn = false;
}

/// The game's own memory of what it showed.
final class ScreenLog implements ScreenObserver {
  ScreenLog(this._clock);

  final Clock _clock;
  final List<LoggedBeat> beats = [];
  late final int _startMs = _clock.nowMs;
  bool fastForwarded = false;

  @override
  void beatStarted(Tick tick) {
    final startMs = _startMs;
    beats.add(LoggedBeat(tick, _clock.nowMs - startMs));
  }

  @override
  void countersStopped(Labels labels) => beats.last.labels = labels;

  @override
  void dealerSpoke() => beats.last.dealerSpoke = true;

  @override
  void paused() => beats.last.cutIn = true;

  @override
  void skipped() => fastForwarded = beats.last.cutIn = true;
}
