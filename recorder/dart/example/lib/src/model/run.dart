import 'card.dart';

/// What a run has built up by the time of a round. Scripted charms read it.
final class Run {
  const Run({
    this.coins = 0,
    this.ante = 1,
    this.round,
    this.bossRound = false,
    this.luckySuit,
    this.levels = const {},
    this.charges = const {},
  });

  final int coins;
  final int ante;

  /// From 1. Null unless the whole run is played.
  final int? round;
  final bool bossRound;
  final Suit? luckySuit;

  /// By a pattern's key. One that is missing is at level 1.
  final Map<String, int> levels;

  /// By a charm's key. One that is missing has none.
  final Map<String, int> charges;
}
