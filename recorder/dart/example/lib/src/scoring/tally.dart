import '../model/round.dart';
import '../model/tick.dart';
import 'firing.dart';
import 'rulebook.dart';

/// A round while it is being scored.
final class Tally {
  Tally(this.round, this.book, this.totals);

  final Round round;
  final Rulebook book;
  final List<Tick> ticks = [];
  Totals totals;

  late final Firing firing = Firing(round, book.scripts);

  /// The `via` of each time that the card at [index] counts: null for the first,
  /// then the key of each charm that retriggers it.
  List<String?> triggersOf(int index) => [null, ...firing.retriggersOf(index)];

  late final List<Placed> seals = [
    for (final (index, card) in round.hand.indexed)
      if (card.seal case final seal?)
        for (final via in triggersOf(index))
          (index, book.amounts(seal).copyWith(via: via)),
  ];

  late final List<Placed> charms = book.tray([
    for (var slot = 0; slot < round.charms.length; slot++)
      for (final bonus in firing.inSlot(slot)) (slot, book.amounts(bonus)),
  ]);

  Totals add(int flat, double plus) => totals = (
    chips: totals.chips + flat,
    mult: book.storedMult(totals.mult + plus),
  );

  Totals multiply(double times) => setMult(totals.mult * times);

  Totals setMult(double mult) =>
      totals = (chips: totals.chips, mult: book.storedMult(mult));
}
