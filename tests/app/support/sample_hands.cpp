#include "tests/app/support/sample_hands.h"

#include "recorder/json/hand_parser.h"

namespace cascade::testing {

Hand namedHand(const std::string& id) {
    Hand hand = healthyHand();
    hand.id = id;
    hand.original.clear();
    hand.spec = selfContained(hand.spec);
    return hand;
}

Hand laggingUiHand(const std::string& id) {
    Hand hand = namedHand(id);
    Track ui = *hand.track(TrackId::Ui);
    ui.beats[9].mult = ui.beats[8].mult;
    hand.addTrack(TrackId::Ui) = ui;
    return hand;
}

Hand weakMagicianHand(const std::string& id, const std::string& meta, Suit kingsSuit) {
    Hand hand = handFrom(workedExample);
    hand.spec.cards.back().suit = kingsSuit;
    hand.id = id;
    // With no ruleset the amounts would be on trust.
    hand.embeddedRules = demoSettings().rules.given[0];
    hand.meta = HandParser().parseMeta(meta).value();
    HandSpec wrong = hand.spec;
    wrong.arcana[1].amounts.mult = 3;
    hand.addTrack(TrackId::Harness) = healthyHarness(wrong);
    return hand;
}

} // namespace cascade::testing
