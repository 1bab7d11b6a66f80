#include "model/laws/law_words.h"
#include "model/rules/binding.h"
#include "model/rules/resolver.h"
#include "model/rules/rule_edits.h"
#include "model/rules/rule_words.h"
#include "recorder/json/hand_parser.h"
#include "recorder/json/ruleset_text.h"
#include "tests/fuzz/fuzzer.h"

namespace cascade::fuzz {
namespace {

/// Holds every effect of the ruleset, and run state of each kind.
HandSpec handHolding(const Ruleset& rules) {
    Hand hand;
    const auto parsed = HandParser().parse(
        R"({"cards": ["AH", "KS", "5H", "5D"], "hitCount": 2, "archetype": "none", "gold": 1e18, "debt": -3, "boss": true,
            "trump": "hearts", "dealer": {"up": {"rank": 12, "suit": "C"}, "cards": ["QC", "7D"]}, "counters": {"a": 2}})",
        hand);
    require(parsed.has_value(), "the fuzzer's own hand can be read");
    HandSpec& spec = hand.spec;
    for (const Place place : allPlaces) {
        size_t count = 0;
        for (auto entry = rules.at(place).begin(); entry != rules.at(place).end() && count < 32;
             ++entry, ++count) {
            const Effect effect{.id = entry->first};
            if (place == Place::Arcanum || place == Place::HouseRule) {
                (place == Place::Arcanum ? spec.arcana : spec.houseRules).push_back(effect);
            } else {
                (place == Place::Sticker ? spec.cards[count % spec.cards.size()].sticker : spec.archetype) =
                    effect;
            }
        }
    }
    std::vector<BindingNote> notes;
    static_cast<void>(cascade::bind(spec, rules, notes));
    return spec;
}

} // namespace

/// The rule language: read, written, put into words, edited and run.
CASCADE_FUZZER(rules) {
    std::vector<Problem> warnings;
    const auto rules = parseRuleset(input, "rules", warnings);
    if (!rules) {
        return;
    }
    const auto again = parseRuleset(rulesetJson(*rules), "written", warnings);
    require(again.has_value(), "a ruleset that we write can be read");
    const HandSpec spec = handHolding(*rules);
    Events events;
    static_cast<void>(resolve(spec, rules->conventions, events));
    for (const auto& [owner, laws] : rules->laws) {
        require(sentenceOf(laws) == sentenceOf(lawsOf(*again, owner)), "a law survives being written");
    }
    RunHand earlier;
    earlier.spec = spec;
    earlier.meta = std::make_shared<const Meta>();
    earlier.rules = &*rules;
    Rulings rulings;
    ruleOnStep(earlier, earlier, rulings);
    findBrokenLaws(spec, *rules, rulings);
    for (const Ruling& ruling : filtered(rulings, std::mem_fn(&Ruling::broken))) {
        require(!describe(ruling).empty(), "a breach can be put into words");
    }
    forEachEffect(spec, [&](Place place, size_t slot, const Effect& effect) {
        const auto rule = ruleOf(*rules, place, effect.id);
        if (!rule || rule->clauses.size() > 4) {
            return;
        }
        require(sentenceOf(*rule) == sentenceOf(*ruleOf(*again, place, effect.id)),
                "a rule survives being written");
        whySilent(*rule, {spec, {place, static_cast<int32_t>(slot)}});
        for (const RuleEdit& edit :
             keyOf(*rule).size() < 1000 ? editsOf(*rule, place) : std::vector<RuleEdit>()) {
            require(!differenceOf(*rule, edit.rule).empty(),
                    "an edit makes a difference that can be put into words");
        }
    });
}

} // namespace cascade::fuzz
