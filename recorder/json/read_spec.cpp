#include "model/scoring/limits.h"
#include "model/text/spelling.h"
#include "recorder/json/record_parts.h"

#include <fmt/format.h>

#include <algorithm>

namespace cascade::json {
namespace {

// These two stay out of the flattened readers below, which would otherwise take minutes to optimise.
[[gnu::noinline]] void sortByName(RunState& state) {
    std::stable_sort(state.begin(), state.end(),
                     [](const auto& a, const auto& b) { return a.name < b.name; });
}

[[gnu::noinline]] StateValue readStateValue(Element value) {
    using Type = simdjson::dom::element_type;
    switch (value.type()) {
    case Type::BOOL: return {asBool(value)};
    case Type::INT64: return {asInteger(value)};
    case Type::UINT64:
    case Type::DOUBLE: return {value.get_double().value_unsafe()};
    case Type::STRING: return {std::string(asString(value))};
    case Type::ARRAY: {
        StateValue::List items;
        eachElement(value, limits::recordBytes, [&](Element item) { items.push_back(readStateValue(item)); });
        return {std::move(items)};
    }
    case Type::OBJECT: {
        RunState fields;
        for (const auto [name, member] : asObject(value)) {
            fields.push_back({std::string(name), readStateValue(member)});
        }
        sortByName(fields);
        return {std::move(fields)};
    }
    default: return {};
    }
}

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
            case Key::Archetype: return readEffect(member, Place::Archetype, spec_.archetype.emplace());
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
        if (!members<Key>(value, keys, "a spec", spec_.runState, known, bare ? Keys(recordKeys) : Keys())
                 .has(Key::Cards)) {
            throw BadValue("is missing", "cards");
        }
    }

private:
    /// Members that are not ours are run state.
    template <class Key, size_t Count, class Read>
    EnumSet<Key> members(Element value, const std::array<std::string_view, Count>& keys,
                         std::string_view owner, RunState& state, const Read& read, Keys foreign = {}) {
        const auto seen =
            eachMember<Key>(value, keys, remarks_, read, [&](std::string_view name, Element member) {
                if (std::count(foreign.begin(), foreign.end(), name) == 0) {
                    state.push_back({std::string(name), readStateValue(member)});
                }
            });
        sortByName(state);
        for (size_t key = 0; key < Count && !state.empty(); ++key) {
            for (size_t i = 0; i < state.size() && !seen.has(static_cast<Key>(key)); ++i) {
                if (isMisspelling(state[i].name, keys[key])) {
                    remarks_.unknownField(state[i].name, owner, Keys(keys).subspan(key, 1));
                }
            }
        }
        return seen;
    }

    /// The same for a card or an effect, which points to its run state.
    template <class Key, size_t Count, class Read>
    EnumSet<Key> entryMembers(Element value, const std::array<std::string_view, Count>& keys,
                              std::string_view owner, uint16_t& entry, const Read& read) {
        RunState state;
        const auto seen = members<Key>(value, keys, owner, state, read);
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
        const auto seen = entryMembers<Key>(value, keys, "a card", card.state, [&](Key key, Element member) {
            switch (key) {
            case Key::Rank: card.rank = spelt(member, parseRank, "a rank: A, 2 to 10, J, Q or K"); break;
            case Key::Suit: card.suit = spelt(member, parseSuit, "a suit: S, H, D or C"); break;
            case Key::Sticker: readEffect(member, Place::Sticker, card.sticker.emplace()); break;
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
        eachElement(value, limit,
                    [&](Element element) { readEffect(element, place, effects.emplace_back()); });
    }

    [[gnu::noinline, gnu::flatten]] void readEffect(Element value, Place place, Effect& effect) {
        effect.bare = value.is_string();
        if (effect.bare) {
            effect.id = asName(value);
        } else if (value.is_object()) {
            enum class Key : uint8_t { Id, Chips, Mult, XMult };
            static constexpr std::array<std::string_view, 4> keys{"id", "chips", "mult", "xMult"};
            entryMembers<Key>(value, keys, "an effect", effect.state, [&](Key key, Element member) {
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
    spec.clear();
    SpecReader(spec, remarks).read(value, bare);
}

} // namespace cascade::json
