#include "model/rules/modifier_words.h"

#include "model/rules/feature_words.h"
#include "model/text/numbers.h"
#include "model/text/spelling.h"

#include <fmt/format.h>

namespace cascade {
namespace {

std::string whomWords(const Modifying& how) {
    constexpr std::array words{"the other charms", "its left neighbour", "its right neighbour",
                               "its neighbours",   "the leftmost charm", "the rightmost charm",
                               "itself",           "the stickers",       "the archetype",
                               "the house rules",  "all other effects",  "the cards' pips"};
    if (how.whom == Whom::Named) {
        return listed(mapped(how.ids, [](Name id) { return std::string(id.text()); }));
    }
    return how.whom == Whom::Slot ? fmt::format("the charm in slot {}", how.slot)
                                  : words[static_cast<size_t>(how.whom)];
}

std::string scalingWords(const Modifying& how) {
    constexpr std::array parts{"chips", "added mult", "×mult"};
    std::vector<std::string> scaled;
    for (size_t part = 0; part < parts.size(); ++part) {
        if (how.by[part] != 1) {
            scaled.push_back(fmt::format("the {} by {}", parts[part], readable(how.by[part])));
        }
    }
    return fmt::format("for {}, multiplies {}", whomWords(how), scaled.empty() ? "nothing" : listed(scaled));
}

std::string pipsWords(const Amount& pips) {
    if (!pips.per) {
        return readable(pips.base) + (pips.base == 1 ? " pip" : " pips");
    }
    const bool ofItsOwn = pips.per == Quantity{{FeatureKind::HardTotal, {.position = CardPosition::This}}};
    if (ofItsOwn && pips == Amount{pips.base, pips.per, 1}) {
        return fmt::format("{} {} pips", readable(std::abs(pips.base)), pips.base < 0 ? "fewer" : "more");
    }
    return ofItsOwn && pips == Amount{0, pips.per, pips.rate} ? readable(pips.rate) + " times its pips"
                                                              : "pips by " + subjectWords(*pips.per);
}

} // namespace

std::string modifierWords(const Modifying& how) {
    const std::string cards =
        isDefinite(how.cards) ? oneCardWords(how.cards) : "each " + cardWords(how.cards);
    switch (how.manner) {
    case Manner::Alters: return fmt::format("it may change {}, so that is taken as recorded", whomWords(how));
    case Manner::Silences: return how.whom == Whom::Self ? "is silent" : "silences " + whomWords(how);
    case Manner::Scales: return scalingWords(how);
    case Manner::Pips: return fmt::format("{} scores {}", cards, pipsWords(how.pips));
    case Manner::Counts: break;
    }
    if (how.cards == CardSet{.suits = how.asSuits} && !how.asSuits.empty() && how.asRanks.empty() &&
        how.times == 1) {
        const auto suits =
            mapped(membersOf(how.asSuits), [](Suit suit) { return cardWords({.suits = {suit}}, true); });
        return fmt::format("for {}, {} count as one suit", whomWords(how), listed(suits));
    }
    const bool asAnother = !how.asRanks.empty() || !how.asSuits.empty();
    const std::string often = how.times == 2 ? " twice" : fmt::format(" {} times", how.times);
    return fmt::format("for {}, {} counts{}{}", whomWords(how), cards,
                       asAnother ? " as " + oneCardWords({how.asRanks, how.asSuits}) : "",
                       how.times != 1 || !asAnother ? often : "");
}

} // namespace cascade
