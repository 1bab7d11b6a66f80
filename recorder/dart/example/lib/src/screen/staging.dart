import '../model/tick.dart';

bool isBigBeat(Tick tick) => tick is Multiplied && tick.bigMoment;

/// Every decision that the animator makes. As built it is the healthy game; a
/// fault replaces a part.
final class Staging {
  Staging({this.luck = 0});

  /// Decides where a fault that spoils a single beat strikes.
  final int luck;

  int beatMs = 400;
  int slowBeatMs = 800;
  int bigMomentStretch = 2;

  List<Tick> Function(List<Tick> scored) runningOrder = (scored) => scored;
  int Function(List<Tick> ticks, int beat, int planned) holdMs =
      (_, _, planned) => planned;
  Totals Function(List<Tick> ticks, int beat) counterTarget = (ticks, beat) =>
      ticks[beat].totals;
  bool Function(List<Tick> ticks, int beat) speaksOn = (ticks, beat) =>
      isBigBeat(ticks[beat]);
  String Function(double mult) multText = (mult) =>
      '×${mult.toStringAsFixed(1)}';

  /// Any beat but the last two, so that the payout always ends the round.
  int? victimAmong(List<Tick> ticks) =>
      ticks.length < 3 ? null : luck % (ticks.length - 2);
}
