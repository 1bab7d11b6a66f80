import 'card.dart';

/// Something in the tray. Cascade calls it an arcanum.
sealed class Charm {
  const Charm(this.key);

  final String key;

  Bonus bonusFor(List<GameCard> hand);
}

/// Fixed amounts: a seal, a pattern, a table rule or a plain charm.
final class Bonus extends Charm {
  const Bonus(super.key, {this.flat = 0, this.plus = 0, this.times = 1});

  /// Chips added.
  final int flat;

  /// Mult added.
  final double plus;

  /// Factor on mult.
  final double times;

  bool get adds => flat != 0 || plus != 0;

  Bonus copyWith({int? flat, double? plus, double? times}) => Bonus(
    key,
    flat: flat ?? this.flat,
    plus: plus ?? this.plus,
    times: times ?? this.times,
  );

  @override
  Bonus bonusFor(List<GameCard> hand) => this;
}

/// The charm that is code, which no ruleset can describe: +2 mult for each
/// jack, queen and king.
final class Emperor extends Charm {
  const Emperor() : super('emperor');

  @override
  Bonus bonusFor(List<GameCard> hand) =>
      Bonus(key, plus: 2.0 * hand.where((card) => card.face.isCourt).length);
}
