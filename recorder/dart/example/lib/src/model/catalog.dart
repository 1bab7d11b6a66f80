import 'charm.dart';

/// The game's numbers. They are made up; `rules.json` repeats them for Cascade.
abstract final class Catalog {
  static const double multCeiling = 100;
  static const int engineChips = 100;

  static const List<Bonus> seals = [
    Bonus('foil', flat: 50),
    Bonus('holo', plus: 10),
    Bonus('poly', times: 1.5),
    Bonus('negative'),
  ];

  static const Bonus twentyOne = Bonus('twenty-one', flat: 40, plus: 4);
  static const Bonus charlie = Bonus('charlie', flat: 60, plus: 5);
  static const Bonus stand = Bonus('stand', flat: 10, plus: 1.5);
  static const List<Bonus> patterns = [twentyOne, charlie, stand];

  static const List<Bonus> tableRules = [
    Bonus('deputy', times: 1.25),
    Bonus('pale-jack', times: 0.8),
  ];

  static const List<Bonus> plainCharms = [
    Bonus('magician', plus: 4),
    Bonus('empress', flat: 30),
    Bonus('hermit', flat: 15, plus: 2),
    Bonus('chariot', plus: 1.5),
    Bonus('star', times: 1.2),
    Bonus('tower', times: 2),
    Bonus('devil', flat: -10, times: 1.75),
    Bonus('sun', plus: 3, times: 1.1),
    Bonus('fool'),
  ];
  static const List<Charm> charms = [...plainCharms, Emperor()];
}
