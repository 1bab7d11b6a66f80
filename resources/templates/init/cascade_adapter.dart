// Translates between the game and Cascade. Fill in each TODO.
// ignore_for_file: depend_on_referenced_packages
import 'package:cascade_recorder/cascade_recorder.dart';

// TODO: Import the game's scoring, and name its two types here.
typedef GameHand = Object;
typedef GameEvent = Object;

/// The game's hand as a spec. Ids are enough: leave the amounts out.
CascadeSpec specOf(GameHand hand) {
  // TODO: As in this example. `extra` takes all else that a charm may read.
  // return CascadeSpec(
  //   cards: [for (final card in hand.cards) CascadeCard.parse(card.code)],
  //   outcome: hand.busted ? CascadeOutcome.bust : CascadeOutcome.win,
  //   hitCount: hand.hits,
  //   archetype: CascadeEffect(hand.archetype.name),
  //   houseRules: [for (final rule in hand.rules) CascadeEffect(rule.name)],
  //   arcana: [
  //     for (final charm in hand.tray)
  //       CascadeEffect(charm.id, extra: {'counter': charm.counter}),
  //   ],
  //   softener: hand.softenerOn,
  //   mercyCap: hand.mercyCap,
  //   engineMomentMinChips: hand.engineMomentMinChips,
  //   extra: {'gold': hand.gold},
  // );
  throw UnimplementedError('fill in specOf in lib/cascade_adapter.dart');
}

/// One of the game's events. Give amounts, running totals or both.
CascadeEvent eventOf(GameEvent event) {
  // TODO: One case for each CascadeEventType, as in this example.
  // return switch (event) {
  //   PipScore() => CascadeEvent(CascadeEventType.pipScore,
  //       source: event.card.code, slot: event.index, addChips: event.pips),
  //   ArcanumAdditive() => CascadeEvent(CascadeEventType.arcanumAdditive,
  //       source: event.id, slot: event.slot, card: event.cardIndex,
  //       via: event.copiedFrom, addChips: event.chips, addMult: event.mult),
  //   FinalScore() => CascadeEvent(CascadeEventType.finalScore,
  //       score: event.score, chips: event.chips, mult: event.mult),
  // };
  throw UnimplementedError('fill in eventOf in lib/cascade_adapter.dart');
}

/// Scores a spec with the game's own code, for the resolver and for exported
/// tests. Recording does not need it.
Iterable<CascadeEvent> resolveSpec(CascadeSpec spec) {
  // TODO: Undo specOf and call the game's resolver, as in this example.
  // final hand = GameHand(
  //   cards: [
  //     for (final card in spec.cards)
  //       Card(card.rankNumber, card.suitAmong(Suit.values)),
  //   ],
  //   hits: spec.hitCount,
  //   tray: [
  //     for (final charm in spec.arcana)
  //       Charm(charm.id, charm.runState.integer('counter') ?? 0),
  //   ],
  //   gold: spec.runState.integer('gold') ?? 0,
  // );
  // return resolve(hand).map(eventOf);
  throw UnimplementedError('fill in resolveSpec in lib/cascade_adapter.dart');
}
