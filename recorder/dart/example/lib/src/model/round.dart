import 'card.dart';
import 'catalog.dart';
import 'charm.dart';
import 'run.dart';

enum Result { playerWon, playerBust, dealerWon, tie }

/// A finished round of blackjack, ready to score. Cascade calls it a spec.
final class Round {
  const Round({
    required this.hand,
    this.result = Result.playerWon,
    this.draws = 0,
    this.pattern,
    this.tableRules = const [],
    this.charms = const [],
    this.deathHesitates = false,
    this.multCeiling = Catalog.multCeiling,
    this.engineChips = Catalog.engineChips,
    this.run,
  });

  final List<GameCard> hand;
  final Result result;
  final int draws;
  final Charm? pattern;
  final List<Charm> tableRules;
  final List<Charm> charms;
  final bool deathHesitates;

  /// `double.infinity` for none.
  final double multCeiling;
  final int engineChips;

  /// Null in a round without scripted charms.
  final Run? run;
}
