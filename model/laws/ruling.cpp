#include "model/laws/ruling.h"

#include <cmath>

namespace cascade {
namespace {

/// Each thread reads an embedded ruleset for itself.
bool underOneRuleset(const RunHand& a, const RunHand& b) {
    return a.rules == b.rules || a.rules->original == b.rules->original;
}

/// It may be the one that changes the engine's ways.
bool holdsAStranger(const HandSpec& spec, const Ruleset& rules) {
    const auto strangerAmong = [&](Place place, const std::vector<Effect>& effects) {
        return std::ranges::any_of(effects, [&](const Effect& effect) {
            return (effect.onTrust || !effect.written.empty()) && !rules.at(place).contains(effect.id);
        });
    };
    return rules.wary &&
           (strangerAmong(Place::Arcanum, spec.arcana) || strangerAmong(Place::HouseRule, spec.houseRules));
}

/// A charm that was sold and bought again between two hands mostly lands behind one that it used to be ahead
/// of.
bool fellBehind(const HandSpec& before, const HandSpec& after, Seat from, Seat to) {
    return from.place == Place::Arcanum && to.place == Place::Arcanum &&
           std::any_of(after.arcana.begin(), after.arcana.begin() + to.slot, [&](const Effect& other) {
               const Tenure then = tenureOf(before, other.id);
               return then.copies > 0 && then.seat > from;
           });
}

void conclude(Ruling& ruling, double expected, double actual) {
    ruling.expected = ruling.law->valueOf(isSameState(expected, actual) ? actual : expected);
    if (std::isfinite(expected)) {
        ruling.result = isSameState(expected, actual) ? Ruling::Result::Kept : Ruling::Result::Broken;
    }
}

bool allows(const Law& law, const Move& due, std::string_view text, const Viewpoint& view) {
    return contains(due.oneOf, text, &Name::text) ||
           (contains(due.yieldsTo, text, &Name::text) &&
            std::ranges::any_of(law.moves, [&](const Move& other) {
                return contains(other.oneOf, text, &Name::text) && holds(other.when, view);
            }));
}

HandFact factOf(const Law& law) {
    return static_cast<HandFact>(std::ranges::find(handFactNames, law.state.text()) - handFactNames.begin());
}

/// Empty for the hits, and if the spec does not give it.
std::string_view textOf(HandFact fact, const HandSpec& spec) {
    if (fact == HandFact::Archetype) {
        return spec.archetype ? spec.archetype->id.text() : "";
    }
    return fact == HandFact::Outcome && spec.written.has(SpecField::Outcome) ? nameOf(spec.outcome) : "";
}

/// The move that the hand goes against, whether or not the law speaks of such a hand. Null if there is none.
const Move* moveAgainst(const Law& law, const HandSpec& spec) {
    const Viewpoint view(spec, noEffect);
    const HandFact fact = factOf(law);
    const std::string_view text = textOf(fact, spec);
    const bool given = fact == HandFact::HitCount ? spec.written.has(SpecField::HitCount) : !text.empty();
    const Move* due = given ? law.moveFor(view) : nullptr;
    const bool kept = due == nullptr || (fact == HandFact::HitCount ? law.after(due, 0, view) == spec.hitCount
                                                                    : allows(law, *due, text, view));
    return kept ? nullptr : due;
}

} // namespace

Ruling rulingOnStep(Name owner, const LawPtr& law, const RunHand& earlier, const RunHand& later) {
    const Tenure then = owner == ofTheRun() ? Tenure{.copies = 1} : tenureOf(earlier.spec, owner);
    const Tenure now = owner == ofTheRun() ? Tenure{.copies = 1} : tenureOf(later.spec, owner);
    const StepView step(earlier, later, then.seat, now.seat);
    const Viewpoint view = step.earlier();
    Ruling ruling{.owner = owner, .law = law, .arrival = then.copies == 0};
    const auto from = then.copies == 1 ? law->numberIn(view) : std::nullopt;
    const auto to = now.copies == 1 ? law->numberIn(step.later()) : std::nullopt;
    ruling.from = from ? law->valueOf(*from) : FieldValue();
    ruling.actual = to ? law->valueOf(*to) : FieldValue();
    if (!to || !law->enforced() || !underOneRuleset(earlier, later) ||
        holdsAStranger(earlier.spec, *earlier.rules)) {
        return ruling;
    }
    if (ruling.arrival && law->starts && !holdsAStranger(later.spec, *later.rules)) {
        conclude(ruling, *law->starts, *to);
    } else if (from && law->speaksOf(view)) {
        ruling.move = law->moveFor(view);
        conclude(ruling, law->after(ruling.move, *from, view), *to);
        const bool mayBeNew = ruling.broken() && to == law->starts &&
                              (fellBehind(earlier.spec, later.spec, then.seat, now.seat) ||
                               (law->rebought && holds(*law->rebought, view)));
        ruling.result = mayBeNew ? Ruling::Result::Unchecked : ruling.result;
    }
    return ruling;
}

void ruleOnStep(const RunHand& earlier, const RunHand& later, Rulings& into) {
    const auto ruleFor = [&](Name owner) {
        for (const LawPtr& law : lawsOf(*later.rules, owner)) {
            into.push_back(rulingOnStep(owner, law, earlier, later));
        }
    };
    ruleFor(ofTheRun());
    for (const auto* held : {&later.spec.houseRules, &later.spec.arcana}) {
        for (const Effect& effect : *held) {
            ruleFor(effect.id);
        }
    }
}

Ruling rulingOnHand(const LawPtr& law, const HandSpec& spec) {
    const Viewpoint view(spec, noEffect);
    Ruling ruling{.owner = ofTheHand(), .law = law};
    if (!law->speaksOf(view)) {
        return ruling;
    }
    ruling.move = moveAgainst(*law, spec);
    ruling.result = ruling.move != nullptr ? Ruling::Result::Broken : Ruling::Result::Kept;
    if (ruling.broken() && factOf(*law) == HandFact::HitCount) {
        ruling.expected = law->valueOf(law->after(ruling.move, 0, view));
        ruling.actual = int64_t{spec.hitCount};
    } else if (ruling.broken()) {
        ruling.expected = std::string(ruling.move->oneOf.front().text());
        ruling.actual = std::string(textOf(factOf(*law), spec));
    }
    return ruling;
}

void findBrokenLaws(const HandSpec& spec, const Ruleset& rules, Rulings& into) {
    for (const LawPtr& law : lawsOf(rules, ofTheHand())) {
        // Whether the law may accuse is asked last, since nearly every hand keeps it.
        if (moveAgainst(*law, spec) != nullptr && !holdsAStranger(spec, rules)) {
            if (Ruling ruling = rulingOnHand(law, spec); ruling.broken()) {
                into.push_back(std::move(ruling));
            }
        }
    }
}

std::optional<Name> archetypeByLaw(const HandSpec& spec, const Ruleset& rules) {
    const Viewpoint view(spec, noEffect);
    for (const LawPtr& law : lawsOf(rules, ofTheHand())) {
        const Move* move =
            factOf(*law) == HandFact::Archetype && law->speaksOf(view) ? law->moveFor(view) : nullptr;
        if (move != nullptr && move->oneOf.size() == 1) {
            return move->oneOf.front();
        }
    }
    return std::nullopt;
}

} // namespace cascade
