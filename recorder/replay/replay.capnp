@0xe547247628d23d38;
# The messages inside a .cascade file. frame.h describes the frames around them.
# A chunk needs nothing outside itself and its pictures, so chunks decode side by side and damage stays local.
# A record that the columns cannot hold is stored verbatim, as its JSON: one with an unusual spelling such as "ks",
# a field that looks like a misspelling of ours, an integer past 64 bits, or too many values of its own.
# Checksums say nothing of a stranger's file, so the decoder checks every reference, count, enumerator and text.
# This schema only grows. A field that a file lacks reads as zero, false or an empty list.

using Cxx = import "/capnp/c++.capnp";
$Cxx.namespace("cascade::wire");

struct Chunk {
  # Up to 1,024 hands, complete in itself: tables of what repeats, and columns that refer to them.
  # A column is read front to back, each hand taking what it needs.

  names @0 :Strings;
  # Effect ids, sources, voices, locales and unknown event types. Each is at most 1,024 bytes.
  texts @1 :Strings;
  # Hand ids, shown texts, the names and strings of `values`, and the JSON of metas, rulesets and verbatim records.
  effects @2 :List(Effect);
  cards @3 :List(Card);
  eventShapes @4 :List(EventShape);
  handShapes @5 :List(HandShape);

  hands @6 :List(UInt16);
  # One for each hand: its position in `handShapes`.
  counts @7 :List(UInt16);
  # For each hand: how many cards, house rules and arcana; then how many events in each track that has them.
  cardRefs @8 :List(UInt16);
  # Positions in `cards`.
  effectRefs @9 :List(UInt16);
  # Positions in `effects`: a hand's archetype if it has one, its house rules, its arcana.
  eventRefs @10 :List(UInt16);
  # Positions in `eventShapes`: the golden, harness and ui tracks in turn.
  textRefs @11 :List(UInt32);
  # Positions in `texts`. A verbatim hand takes its record. Any other takes its id and its meta if it
  # has them, then for each track its preview, and each event's shown chips, mult, score and label.
  idSteps @12 :List(Int64);
  # For each numbered id: its number less that of the one before, which starts as 0.
  integers @13 :List(Int64);
  # An event's chips, then its score, where its shape says they are stored; after a track's events, its score.
  # For a verbatim hand with `cutPictures`: how many were cut, and the offset in its text of each one's `null`.
  reals @14 :List(Float64);
  # A track's speed. An event's mult, then its atMs, where its shape says they are stored; then its speed.
  gaps @15 :List(UInt16);
  # For each atMs that is not stored: milliseconds since the track's previous one, which starts as 0.

  # From format 2 on:
  values @16 :List(Value);
  valueRefs @17 :List(UInt16);
  # Positions in `values`: the fields of each run state, then each aside. A list or an object is followed by
  # what it holds, depth first. The fields of a run state or an object are in the order of their names' bytes.
  parts @18 :List(UInt16);
  # For each hand whose shape has `hasValues`: how many run states it has; for each, a part and how many fields;
  # how many asides it has; for each, a part. An aside is a null, or an unknown field outside the spec.
  # A part is two numbers, a kind and a position in its list. The kinds are 0 the record, 1 the spec, 2 a card,
  # 3 a card's sticker, 4 the archetype, 5 a house rule, 6 an arcanum, 7 to 9 the golden, harness and ui tracks,
  # and 10 to 12 an event of those.

  # From format 3 on:
  handSteps @19 :List(Int64);
  # For each numbered meta: its number less that of the one before, which starts as 0.

  # From format 4 on:
  pictureRefs @20 :List(UInt32);
  # Positions in the `uris` of this chunk's Pictures: one for each event that has a `frame`, and one for each
  # picture that was cut from a verbatim record.
}

struct Pictures {
  # From format 4 on: the `frame`s of a chunk's events, apart from it so that a reader can pass over them.

  uris @0 :Strings;
  # Each distinct one, once. One that was cut from a verbatim record is spelt as it was between its quotes.
}

struct Value {
  # A JSON value of the game's own, without what it holds.

  name @0 :UInt32;
  # A position in `texts`. Unused for an item of a list.
  kind @1 :UInt8;
  # 0 null, 1 boolean, 2 integer, 3 double, 4 string, 5 list, 6 object.
  bits @2 :UInt64;
  # By kind: nothing; 0 or 1; two's complement; IEEE 754; a position in `texts`; how many items or fields.
}

struct Strings {
  bytes @0 :Data;
  # UTF-8, end to end.
  lengths @1 :List(UInt32);
  # One for each string. The first string is always the empty one.
}

struct Effect {
  id @0 :UInt16;
  # A position in `names`.
  written @1 :UInt8;
  # Which numbers the record gave: 1 chips, 2 mult, 4 xMult.
  bare @2 :Bool;
  # It was a plain string, not an object.
  chips @3 :Int64;
  mult @4 :Float64;
  xMult @5 :Float64 = 1;
}

struct Card {
  rank @0 :UInt8;
  # 0 for an ace, up to 12 for a king.
  suit @1 :UInt8;
  # 0 spades, 1 hearts, 2 diamonds, 3 clubs.
  bare @2 :Bool;
  # It was a string such as "KS", not an object.
  sticker @3 :UInt16;
  # 0 for none, else 1 + a position in `effects`.
}

struct EventShape {
  # A recorded event, less what changes from hand to hand.

  fields @0 :UInt32;
  # Which fields were recorded, from bit 0: type, source, slot, addChips, addMult, factor, xMult,
  # engineMoment, score, chips, mult, atMs, shown.chips, shown.mult, shown.score, voice, slowMode, interrupted,
  # card, via; and from format 4 on, shown.label, speed, frame.
  type @1 :UInt8;
  # 0 PipScore, 1 StickerScore, 2 HandArchetypeScore, 3 LongGameApplied, 4 HouseRuleScore, 5 ArcanumAdditive,
  # 6 ArcanumMultiplicative, 7 MercyCapFire, 8 DeathsHesitationFire, 9 FinalScore.
  unknownType @2 :UInt16;
  # A position in `names`. If that name is not empty, it is the type.
  source @3 :UInt16;
  voice @4 :UInt16;
  # Positions in `names`.
  slot @5 :Int32;
  addChips @6 :Int64;
  addMult @7 :Float64;
  factor @8 :Float64 = 1;
  xMult @9 :Float64 = 1;
  engineMoment @10 :Bool;
  slowMode @11 :Bool;
  interrupted @12 :Bool;
  stored @13 :UInt32;
  # Which of chips, mult, score and atMs are in `integers` and `reals`, with the bits of `fields`. A recorded
  # total that is not there has exactly the bits that the track's own earlier numbers give:
  #   chips = chips before + addChips, wrapping at 64 bits
  #   mult  = (mult before + addMult) * xMult
  #   score = chips * mult + 0.5 without its fraction; 0 unless that is between -2^53 and 2^53
  # Both totals start at 0, and run on by these formulas through events that did not record them.
  card @14 :Int32;
  via @15 :UInt16;
  # From format 2 on. `via` is a position in `names`.
}

struct TrackShape {
  recorded @0 :Bool;
  hasEvents @1 :Bool;
  hasScore @2 :Bool;
  locale @3 :UInt16;
  # A position in `names`.
  flags @4 :UInt16;
  # Two bits each, from bit 0: slowMode, voiceRecorded, skipped, unfinished, derived, untimed.
  # The low bit says that it was recorded; the high bit is its value.
  hasSpeed @5 :Bool;
  hasPreview @6 :Bool;
  # From format 4 on.
}

struct HandShape {
  # What many hands have in common.

  ruleset @0 :UInt32;
  # A position in `texts`: the JSON of the hand's embedded ruleset, or the empty text for none.
  # Any other members of the record that embedded it follow, each after a comma.
  verbatim @1 :Bool;
  # The record says something that the columns cannot, such as an unusual spelling. It is kept as
  # JSON, and the fields below are unused, but for `cutPictures`.
  hasId @2 :Bool;
  numberedId @3 :Bool;
  # The id is its text followed by a number from `idSteps`, in decimal.
  hasMeta @4 :Bool;
  hasArchetype @5 :Bool;
  written @6 :UInt8;
  # Which members the spec gave, from bit 0: outcome, hitCount, houseRules, arcana, softener, mercyCap,
  # engineMomentMinChips.
  outcome @7 :UInt8;
  # 0 win, 1 bust, 2 loss, 3 push.
  softener @8 :Bool;
  hitCount @9 :Int32;
  mercyCap @10 :Float64;
  engineMomentMinChips @11 :Int64;
  tracks @12 :List(TrackShape);
  # golden, harness, ui.
  hasValues @13 :Bool;
  # From format 2 on: it has run state or asides.
  numberedMeta @14 :Bool;
  # From format 3 on: the meta is its text with a number from `handSteps`, in decimal, after the first `"hand":`.
  cutPictures @15 :Bool;
  # From format 4 on: its verbatim text has `null` in place of each `frame` of its ui track.
}

struct Index {
  # The chunks in file order, which follow the header without gaps.

  frameBytes @0 :List(UInt32);
  # The length of each chunk's frame, together with that of its pictures.
  hands @1 :List(UInt16);
  # How many hands each holds.
}
