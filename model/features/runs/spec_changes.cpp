#include "model/features/runs/spec_changes.h"

#include "model/causes/faults/fault.h"
#include "model/hand/field_value.h"
#include "model/rules/rule_words.h"

#include <fmt/format.h>

namespace cascade {
namespace {

class SpecComparer {
public:
    std::vector<std::string> compare(const HandSpec& a, const HandSpec& b) {
        if (!std::ranges::equal(a.cards, b.cards, [](const Card& x, const Card& y) {
                return x.rank == y.rank && x.suit == y.suit;
            })) {
            // Outcome and hits follow from the cards.
            return {"other cards"};
        }
        if (a.outcome != b.outcome) {
            note(fmt::format("the outcome: {} → {}", nameOf(a.outcome), nameOf(b.outcome)));
        }
        if (a.hitCount != b.hitCount) {
            note(fmt::format("the hits: {} → {}", a.hitCount, b.hitCount));
        }
        if (a.softener != b.softener) {
            note(a.softener ? "the softener: on → off" : "the softener: off → on");
        }
        for (size_t i = 0; i < a.cards.size(); ++i) {
            compareSlot(Place::Sticker, a.cards[i].sticker, b.cards[i].sticker);
        }
        compareSlot(Place::Archetype, a.archetype, b.archetype);
        compareLists(Place::HouseRule, a.houseRules, b.houseRules, "other house rules");
        compareLists(Place::Arcanum, a.arcana, b.arcana, "other charms");
        compareLimits(a, b);
        compareState(a.runState, b.runState);
        if (a.entryStates != b.entryStates) {
            note("the run state of its cards and effects: other values");
        }
        return std::move(changes_);
    }

private:
    void note(std::string words) { addOnce(changes_, std::move(words)); }

    void compareSlot(Place place, const std::optional<Effect>& a, const std::optional<Effect>& b) {
        if (a && b && a->id == b->id) {
            compareAmounts(place, *a, *b);
        } else if (a || b) {
            note(fmt::format("the {}: {} → {}", nameOf(place), a ? a->id.text() : "none",
                             b ? b->id.text() : "none"));
        }
    }

    void compareLists(Place place, const std::vector<Effect>& a, const std::vector<Effect>& b,
                      const char* otherwise) {
        if (!std::ranges::equal(a, b, [](const Effect& x, const Effect& y) { return x.id == y.id; })) {
            return note(otherwise);
        }
        for (size_t i = 0; i < a.size(); ++i) {
            compareAmounts(place, a[i], b[i]);
        }
    }

    void compareAmounts(Place place, const Effect& a, const Effect& b) {
        if ((a.written.empty() && b.written.empty()) || a.amounts == b.amounts) {
            return;
        }
        for (const Part part : allParts) {
            const auto words = [&](const Effect& own) {
                return amountWords(static_cast<Gift>(part), {amountOf(own.amounts, part)});
            };
            const bool differs = part == Part::Chips ? a.amounts.chips != b.amounts.chips
                                                     : amountOf(a.amounts, part) != amountOf(b.amounts, part);
            if (differs) {
                note(fmt::format("{}: {} → {}", effectName(place, a.id), words(a), words(b)));
            }
        }
    }

    void compareState(const RunState& a, const RunState& b) {
        for (const auto& [own, other] : {std::pair(&a, &b), std::pair(&b, &a)}) {
            for (const StateField& field : *own) {
                if (const StateValue* value = findField(*other, field.name);
                    value == nullptr || *value != field.value) {
                    return note(fmt::format("the run state's {}: another value", field.name));
                }
            }
        }
    }

    void compareLimits(const HandSpec& a, const HandSpec& b) {
        const auto written = a.written | b.written;
        if (written.has(SpecField::MercyCap) && a.mercyCap != b.mercyCap) {
            const auto [before, after] = readablePair(FieldValue(a.mercyCap), FieldValue(b.mercyCap));
            note(fmt::format("the mercy cap: {} → {}", a.mercyCap == noMercyCap ? "none" : before,
                             b.mercyCap == noMercyCap ? "none" : after));
        }
        if (written.has(SpecField::EngineMomentMinChips) &&
            a.engineMomentMinChips != b.engineMomentMinChips) {
            note(fmt::format("the engine threshold: {} → {} chips", a.engineMomentMinChips,
                             b.engineMomentMinChips));
        }
    }

    std::vector<std::string> changes_;
};

} // namespace

std::vector<std::string> specChanges(const HandSpec& a, const HandSpec& b) {
    return SpecComparer().compare(a, b);
}

} // namespace cascade
