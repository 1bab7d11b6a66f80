import '../model/charm.dart';
import '../model/round.dart';
import 'script.dart';

/// Works out what each charm of a round gives, by running its script.
final class Firing {
  const Firing(this._round, this._scripts);

  final Round _round;
  final Map<String, Script> _scripts;

  /// What a pattern, a table rule or a charm that copies nothing gives.
  List<Bonus> of(Charm charm) => switch (charm) {
    SimpleCharm() => [charm.bonusFor(_round.hand)],
    ScriptedCharm() => switch (_scripts[charm.key]) {
      Pays(:final payment) => [
        if (payment(_round, charm) case final paid?) _bonus(charm, paid),
      ],
      PaysPerCard(:final payment, :final matches) => [
        for (final (index, card) in _round.hand.indexed)
          if (matches(_round, card)) _bonus(charm, payment, card: index),
      ],
      _ => const [],
    },
  };

  /// What the charm in the tray's [slot] gives. A copy bears its own key.
  List<Bonus> inSlot(int slot) {
    final held = _round.charms[slot];
    final actsAs = _actingSlot(slot);
    if (actsAs == slot) return of(held);
    return [
      if (actsAs != null)
        for (final bonus in of(_round.charms[actsAs]))
          bonus.copyWith(key: held.key, via: bonus.key),
    ];
  }

  /// The keys of the charms that have the card at [index] count again.
  List<String> retriggersOf(int index) => [
    for (final (slot, charm) in _round.charms.indexed)
      if (_scriptIn(_actingSlot(slot)) case Retriggers(:final picks))
        if (picks(_round.hand, index)) charm.key,
  ];

  /// Follows copies; null if they lead out of the tray or in a circle.
  int? _actingSlot(int slot) {
    final size = _round.charms.length;
    for (var hops = 0; hops < size && slot >= 0 && slot < size; hops++) {
      final script = _scriptIn(slot);
      if (script is! Copies) return slot;
      slot = script.slotOf(slot, size);
    }
    return null;
  }

  Script? _scriptIn(int? slot) =>
      slot != null && _round.charms[slot] is ScriptedCharm
      ? _scripts[_round.charms[slot].key]
      : null;

  Bonus _bonus(Charm charm, Payment paid, {int? card}) => Bonus(
    charm.key,
    flat: paid.flat,
    plus: paid.plus,
    times: paid.times,
    card: card,
  );
}
