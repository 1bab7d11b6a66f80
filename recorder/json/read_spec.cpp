#include "model/scoring/limits.h"
#include "model/text/short_text.h"
#include "model/text/spelling.h"
#include "recorder/json/record_parts.h"

#include <fmt/format.h>

#include <algorithm>

namespace cascade::json {
namespace {

/// The entries' run state was numbered as it came. Equal specs must be equal whatever the order of their
/// members.
void putStatesInOrder(HandSpec& spec) {
    if (spec.entryStates.size() < 2) {
        return;
    }
    thread_local std::vector<RunState> ordered;
    ordered.clear();
    const auto take = [&](uint16_t& entry) {
        if (entry != 0) {
            ordered.push_back(std::move(spec.entryStates[entry - 1]));
            entry = static_cast<uint16_t>(ordered.size());
        }
    };
    for (Card& card : spec.cards) {
        if (card.sticker) {
            take(card.sticker->state);
        }
        take(card.state);
    }
    forEachEffect(spec, [&](Place place, size_t, Effect& effect) {
        if (place != Place::Sticker) {
            take(effect.state);
        }
    });
    spec.entryStates.swap(ordered);
}

class SpecReader {
public:
    SpecReader(HandSpec& spec, Remarks& remarks) : spec_(spec), remarks_(remarks) {}

    void read(Value& value, bool bare) {
        enum class Key : uint8_t {
            Cards,
            Outcome,
            HitCount,
            Archetype,
            HouseRules,
            Arcana,
            Softener,
            MercyCap,
            Threshold
        };
        static constexpr std::array<std::string_view, 9> keys{
            "cards",  "outcome",  "hitCount", "archetype",           "houseRules",
            "arcana", "softener", "mercyCap", "engineMomentMinChips"};
        const auto known = [&](Key key, Value& member) {
            switch (key) {
            case Key::Cards:
                return eachElement(member, limits::cards,
                                   [&](Value& e) { readCard(e, spec_.cards.emplace_back()); });
            case Key::Outcome:
                spec_.outcome = static_cast<Outcome>(choiceOf(asString(member), outcomeNames, remarks_));
                return spec_.written.add(SpecField::Outcome);
            case Key::HitCount:
                spec_.hitCount = asSmallInteger(member, 0);
                return spec_.written.add(SpecField::HitCount);
            case Key::Archetype: return readEffect(member, Place::Archetype, 0, spec_.archetype.emplace());
            case Key::HouseRules:
                readEffects(member, Place::HouseRule, limits::houseRules, spec_.houseRules);
                return spec_.written.add(SpecField::HouseRules);
            case Key::Arcana:
                readEffects(member, Place::Arcanum, limits::arcana, spec_.arcana);
                return spec_.written.add(SpecField::Arcana);
            case Key::Softener:
                spec_.softener = asBool(member);
                return spec_.written.add(SpecField::Softener);
            case Key::MercyCap:
                spec_.mercyCap = asNumber(member, remarks_);
                return spec_.written.add(SpecField::MercyCap);
            case Key::Threshold:
                spec_.engineMomentMinChips = asInteger(member);
                return spec_.written.add(SpecField::EngineMomentMinChips);
            }
        };
        if (!members<Key>(value, keys, "a spec", {RecordPart::Kind::Spec}, spec_.runState, known,
                          bare ? Keys(recordKeys) : Keys())
                 .has(Key::Cards)) {
            throw BadValue("is missing", "cards");
        }
    }

private:
    /// Members that are not ours are run state.
    template <class Key, size_t Count, class Read>
    EnumSet<Key> members(Value& value, const std::array<std::string_view, Count>& keys,
                         std::string_view owner, const RecordPart& part, RunState& state, const Read& read,
                         Keys foreign = {}) {
        StateFiller own(state);
        const auto other = [&](std::string_view name, Value& member) {
            if (std::count(foreign.begin(), foreign.end(), name) == 0) {
                own.read(name, member, remarks_);
            }
        };
        const auto seen = eachMember<Key>(value, keys, read, other, settingAside(part, remarks_));
        own.finish();
        if (!state.empty()) {
            warnOfMisspellings(state, keys, seen.bits(), owner);
        }
        return seen;
    }

    [[gnu::noinline]] void warnOfMisspellings(const RunState& state, Keys keys, uint32_t seen,
                                              std::string_view owner) {
        for (size_t key = 0; key < keys.size(); ++key) {
            for (size_t i = 0; i < state.size() && (seen >> key & 1U) == 0; ++i) {
                if (isMisspelling(state[i].name, keys[key])) {
                    // As its text, a replay's hand draws the warning too.
                    remarks_.irregular = true;
                    remarks_.unknownField(state[i].name, owner, keys.subspan(key, 1));
                }
            }
        }
    }

    /// The same for a card or an effect, which points to its run state.
    template <class Key, size_t Count, class Read>
    EnumSet<Key> entryMembers(Value& value, const std::array<std::string_view, Count>& keys,
                              std::string_view owner, const RecordPart& part, uint16_t& entry,
                              const Read& read) {
        RunState state;
        const auto seen = members<Key>(value, keys, owner, part, state, read);
        if (!state.empty()) {
            spec_.entryStates.push_back(std::move(state));
            entry = static_cast<uint16_t>(spec_.entryStates.size());
        }
        return seen;
    }

    void readCard(Value& value, Card& card) {
        if (isString(value)) {
            const Word& word = asWord(value);
            const auto parsed = parseCard(word.name.text());
            if (!parsed) {
                wrongType(treeOf(value), R"(a card such as "KS", "10H" or "TH")");
            }
            card = *parsed;
            remarks_.irregular |= word.card != word.name;
            return;
        }
        enum class Key : uint8_t { Rank, Suit, Sticker };
        static constexpr std::array<std::string_view, 3> keys{"rank", "suit", "sticker"};
        const size_t slot = spec_.cards.size() - 1;
        const auto seen = entryMembers<Key>(
            value, keys, "a card", RecordPart::ofCard(slot), card.state, [&](Key key, Value& member) {
                switch (key) {
                case Key::Rank: card.rank = spelt(member, parseRank, "a rank: A, 2 to 10, J, Q or K"); break;
                case Key::Suit: card.suit = spelt(member, parseSuit, "a suit: S, H, D or C"); break;
                case Key::Sticker: readEffect(member, Place::Sticker, slot, card.sticker.emplace()); break;
                }
            });
        if (!seen.has(Key::Rank) || !seen.has(Key::Suit)) {
            throw BadValue("is missing", seen.has(Key::Rank) ? "suit" : "rank");
        }
    }

    template <class Enum>
    Enum spelt(Value& value, std::optional<Enum> (*parseText)(std::string_view), std::string_view wanted) {
        const std::string_view text = isNumber(value) ? "" : asName(value).text();
        const auto parsed = isNumber(value) ? parseText(std::to_string(asInteger(value))) : parseText(text);
        if (!parsed) {
            wrongType(treeOf(value), wanted);
        }
        remarks_.irregular |= !sameText(nameOf(*parsed), text);
        return *parsed;
    }

    void readEffects(Value& value, Place place, size_t limit, std::vector<Effect>& effects) {
        eachElement(value, limit, [&](Value& element) {
            const size_t slot = effects.size();
            readEffect(element, place, slot, effects.emplace_back());
        });
    }

    void readPart(Value& value, Part part, Place place, Effect& effect) {
        requireUsable(part, place);
        effect.written.add(part);
        if (part == Part::Chips) {
            effect.amounts.chips = asInteger(value);
        } else {
            (part == Part::Mult ? effect.amounts.mult : effect.amounts.xMult) = asNumber(value, remarks_);
        }
    }

    [[gnu::noinline, gnu::flatten]] void readEffect(Value& value, Place place, size_t slot, Effect& effect) {
        effect.bare = isString(value);
        if (effect.bare) {
            effect.id = asName(value);
        } else if (isObject(value)) {
            enum class Key : uint8_t { Id, Chips, Mult, XMult };
            static constexpr std::array<std::string_view, 4> keys{"id", "chips", "mult", "xMult"};
            entryMembers<Key>(value, keys, "an effect", RecordPart::ofEffect(place, slot), effect.state,
                              [&](Key key, Value& member) {
                                  if (key == Key::Id) {
                                      effect.id = asName(member);
                                      return;
                                  }
                                  readPart(member, allParts[static_cast<size_t>(key) - 1], place, effect);
                              });
        } else {
            wrongType(treeOf(value), "an id or an object");
        }
        if (effect.id.empty()) {
            throw BadValue("is missing or empty", "id");
        }
    }

    HandSpec& spec_;
    Remarks& remarks_;
};

} // namespace

[[gnu::flatten]] void readSpec(Value& value, bool bare, HandSpec& spec, Remarks& remarks) {
    spec.restartAs({});
    try {
        SpecReader(spec, remarks).read(value, bare);
        putStatesInOrder(spec);
    } catch (const BadValue&) {
        // Half filled, it is out of order, and the next hand would start from it.
        spec.runState.clear();
        throw;
    }
}

} // namespace cascade::json
