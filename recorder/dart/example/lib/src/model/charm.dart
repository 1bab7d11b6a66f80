import 'card.dart';

/// Something in the tray. Cascade calls it an arcanum.
sealed class Charm {
  const Charm(this.key);

  final String key;
}

/// A charm, pattern or table rule whose key names a script in the rulebook.
final class ScriptedCharm extends Charm {
  const ScriptedCharm(super.key, {this.counter});

  /// A counter that the charm carries itself.
  final int? counter;

  /// What a charm calls its counter, by its key.
  static const Map<String, String> counterNames = {
    'abacus': 'beads',
    'bonfire': 'streak',
    'icicle': 'ice',
    'beehive': 'honey',
  };
}

/// Fires once, and knows nothing of the run or the tray.
sealed class SimpleCharm extends Charm {
  const SimpleCharm(super.key);

  Bonus bonusFor(List<GameCard> hand);
}

/// Fixed amounts: a seal, a pattern, a table rule, a plain charm, or one
/// firing of a script.
final class Bonus extends SimpleCharm {
  const Bonus(
    super.key, {
    this.flat = 0,
    this.plus = 0,
    this.times = 1,
    this.card,
    this.via,
  });

  /// Chips added.
  final int flat;

  /// Mult added.
  final double plus;

  /// Factor on mult.
  final double times;

  /// The position of the card that set it off.
  final int? card;

  /// The key of the charm that retriggered it, or that it copies.
  final String? via;

  bool get adds => flat != 0 || plus != 0;

  Bonus copyWith({
    String? key,
    int? flat,
    double? plus,
    double? times,
    String? via,
  }) => Bonus(
    key ?? this.key,
    flat: flat ?? this.flat,
    plus: plus ?? this.plus,
    times: times ?? this.times,
    card: card,
    via: via ?? this.via,
  );

  @override
  Bonus bonusFor(List<GameCard> hand) => this;
}

/// +2 mult for each jack, queen and king, in one firing.
final class Emperor extends SimpleCharm {
  const Emperor() : super('emperor');

  @override
  Bonus bonusFor(List<GameCard> hand) =>
      Bonus(key, plus: 2.0 * hand.where((card) => card.face.isCourt).length);
}
