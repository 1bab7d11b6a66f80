#include "model/scoring/limits.h"
#include "model/text/spelling.h"
#include "recorder/json/record_parts.h"

#include <fmt/format.h>

#include <algorithm>

namespace cascade::json {
namespace {

class SpecReader {
public:
    SpecReader(HandSpec& spec, Remarks& remarks) : spec_(spec), remarks_(remarks) {}

    void read(Element value, bool bare) {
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
        const auto known = [&](Key key, Element member) {
            switch (key) {
            case Key::Cards:
                return eachElement(member, limits::cards,
                                   [&](Element e) { readCard(e, spec_.cards.emplace_back()); });
            case Key::Outcome:
                spec_.outcome = static_cast<Outcome>(asChoice(member, outcomeNames, remarks_));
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
    EnumSet<Key> members(Element value, const std::array<std::string_view, Count>& keys,
                         std::string_view owner, RecordPart part, RunState& state, const Read& read,
                         Keys foreign = {}) {
        Members own;
        const auto other = [&](std::string_view name, Element member) {
            if (std::count(foreign.begin(), foreign.end(), name) == 0) {
                own.emplace_back(name, member);
            }
        };
        const auto seen = eachMember<Key>(value, keys, remarks_, read, other, part);
        if (!own.empty() || !state.empty()) {
            readState(own, state, remarks_);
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
    EnumSet<Key> entryMembers(Element value, const std::array<std::string_view, Count>& keys,
                              std::string_view owner, RecordPart part, uint16_t& entry, const Read& read) {
        RunState state;
        const auto seen = members<Key>(value, keys, owner, part, state, read);
        if (!state.empty()) {
            spec_.entryStates.push_back(std::move(state));
            entry = static_cast<uint16_t>(spec_.entryStates.size());
        }
        return seen;
    }

    void readCard(Element value, Card& card) {
        if (value.is_string()) {
            const std::string_view text = asString(value);
            const auto parsed = parseCard(text);
            if (!parsed) {
                wrongType(value, R"(a card such as "KS", "10H" or "TH")");
            }
            card = *parsed;
            remarks_.irregular |= !sameText(nameOf(card).text(), text);
            return;
        }
        enum class Key : uint8_t { Rank, Suit, Sticker };
        static constexpr std::array<std::string_view, 3> keys{"rank", "suit", "sticker"};
        const size_t slot = spec_.cards.size() - 1;
        const auto seen = entryMembers<Key>(
            value, keys, "a card", RecordPart::ofCard(slot), card.state, [&](Key key, Element member) {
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
    Enum spelt(Element value, std::optional<Enum> (*parseText)(std::string_view), std::string_view wanted) {
        const auto parsed =
            value.is_number() ? parseText(std::to_string(asInteger(value))) : parseText(asString(value));
        if (!parsed) {
            wrongType(value, wanted);
        }
        remarks_.irregular |= value.is_number() || !sameText(nameOf(*parsed), asString(value));
        return *parsed;
    }

    void readEffects(Element value, Place place, size_t limit, std::vector<Effect>& effects) {
        eachElement(value, limit, [&](Element element) {
            const size_t slot = effects.size();
            readEffect(element, place, slot, effects.emplace_back());
        });
    }

    [[gnu::noinline, gnu::flatten]] void readEffect(Element value, Place place, size_t slot, Effect& effect) {
        effect.bare = value.is_string();
        if (effect.bare) {
            effect.id = asName(value);
        } else if (value.is_object()) {
            enum class Key : uint8_t { Id, Chips, Mult, XMult };
            static constexpr std::array<std::string_view, 4> keys{"id", "chips", "mult", "xMult"};
            entryMembers<Key>(value, keys, "an effect", RecordPart::ofEffect(place, slot), effect.state,
                              [&](Key key, Element member) {
                                  if (key == Key::Id) {
                                      effect.id = asName(member);
                                      return;
                                  }
                                  const Part part = allParts[static_cast<size_t>(key) - 1];
                                  readPart(member, part, place, effect.amounts, remarks_);
                                  effect.written.add(part);
                              });
        } else {
            wrongType(value, "an id or an object");
        }
        if (effect.id.empty()) {
            throw BadValue("is missing or empty", "id");
        }
    }

    HandSpec& spec_;
    Remarks& remarks_;
};

} // namespace

[[gnu::flatten]] void readSpec(Element value, bool bare, HandSpec& spec, Remarks& remarks) {
    spec.restartAs({});
    SpecReader(spec, remarks).read(value, bare);
}

} // namespace cascade::json
