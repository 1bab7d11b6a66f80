import '../model/round.dart';
import '../model/tick.dart';
import 'rulebook.dart';

/// A round while it is being scored.
final class Tally {
  Tally(this.round, this.book, this.totals);

  final Round round;
  final Rulebook book;
  final List<Tick> ticks = [];
  Totals totals;

  late final List<Placed> seals = [
    for (final (index, card) in round.hand.indexed)
      if (card.seal case final seal?) (index, book.amounts(seal)),
  ];

  late final List<Placed> charms = book.tray([
    for (final (index, charm) in round.charms.indexed)
      (index, book.amounts(charm.bonusFor(round.hand))),
  ]);

  Totals add(int flat, double plus) => totals = (
    chips: totals.chips + flat,
    mult: book.storedMult(totals.mult + plus),
  );

  Totals multiply(double times) => setMult(totals.mult * times);

  Totals setMult(double mult) =>
      totals = (chips: totals.chips, mult: book.storedMult(mult));
}
