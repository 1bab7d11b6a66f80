#include "model/compare/event_words.h"
#include "model/features/runs/change_words.h"

#include <fmt/format.h>

namespace cascade {
namespace {

/// In the words that a change of its events gets.
std::string actorAt(Place place, Name id) {
    constexpr std::array types{EventType::StickerScore, EventType::HandArchetypeScore,
                               EventType::HouseRuleScore, EventType::ArcanumAdditive};
    return actorOf({.values = {.type = types[static_cast<size_t>(place)], .source = id},
                    .fields = {Field::Type, Field::Source}});
}

class SpecComparer {
public:
    SpecChanges compare(const HandSpec& a, const HandSpec& b) {
        compareCards(a.cards, b.cards);
        if (changes_.anotherHand) {
            // Outcome and hits follow from the cards.
            return std::move(changes_);
        }
        if (a.outcome != b.outcome) {
            another(fmt::format("the outcome: {} against {}", nameOf(a.outcome), nameOf(b.outcome)));
        }
        if (a.hitCount != b.hitCount) {
            another(fmt::format("the hits: {} against {}", a.hitCount, b.hitCount));
        }
        if (a.softener != b.softener) {
            another(a.softener ? "the softener: on against off" : "the softener: off against on");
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
    void note(std::string words) { addOnce(changes_.words, std::move(words)); }

    void another(std::string words) {
        changes_.anotherHand = true;
        note(std::move(words));
    }

    void compareCards(const std::vector<Card>& a, const std::vector<Card>& b) {
        if (!std::ranges::equal(
                a, b, [](const Card& x, const Card& y) { return x.rank == y.rank && x.suit == y.suit; })) {
            another("other cards");
        }
    }

    void compareSlot(Place place, const std::optional<Effect>& a, const std::optional<Effect>& b) {
        if (a && b && a->id == b->id) {
            compareAmounts(place, *a, *b);
        } else if (a || b) {
            another(fmt::format("the {}: {} against {}", nameOf(place), a ? a->id.text() : "none",
                                b ? b->id.text() : "none"));
        }
    }

    void compareLists(Place place, const std::vector<Effect>& a, const std::vector<Effect>& b,
                      const char* otherwise) {
        if (!std::ranges::equal(a, b, [](const Effect& x, const Effect& y) { return x.id == y.id; })) {
            return another(otherwise);
        }
        for (size_t i = 0; i < a.size(); ++i) {
            compareAmounts(place, a[i], b[i]);
        }
    }

    void compareAmounts(Place place, const Effect& a, const Effect& b) {
        if ((a.written.empty() && b.written.empty()) || a.amounts == b.amounts) {
            return;
        }
        const auto comparePart = [&](Part part, const FieldValue& before, const FieldValue& after) {
            if (before != after) {
                note(amountChange(actorAt(place, a.id), part, before, after));
            }
        };
        comparePart(Part::Chips, a.amounts.chips, b.amounts.chips);
        comparePart(Part::Mult, a.amounts.mult, b.amounts.mult);
        comparePart(Part::XMult, a.amounts.xMult, b.amounts.xMult);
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
            note(capChange(a.mercyCap, b.mercyCap));
        }
        if (written.has(SpecField::EngineMomentMinChips) &&
            a.engineMomentMinChips != b.engineMomentMinChips) {
            note(fmt::format("the engine threshold: {} chips against {}", a.engineMomentMinChips,
                             b.engineMomentMinChips));
        }
    }

    SpecChanges changes_;
};

} // namespace

SpecChanges specChanges(const HandSpec& a, const HandSpec& b) { return SpecComparer().compare(a, b); }

} // namespace cascade
