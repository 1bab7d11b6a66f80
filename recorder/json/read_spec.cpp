#include "model/scoring/limits.h"
#include "recorder/json/json_writer.h"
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
        if (!members<Key>(value, keys, "a spec", spec_.unknown, known, bare ? Keys(recordKeys) : Keys())
                 .has(Key::Cards)) {
            throw BadValue("is missing", "cards");
        }
    }

private:
    /// Keeps unknown members, sorted, so that the same ones always read the same.
    template <class Key, size_t Count, class Read>
    EnumSet<Key> members(Element value, const std::array<std::string_view, Count>& keys,
                         std::string_view owner, uint16_t& unknown, const Read& read, Keys foreign = {}) {
        std::vector<std::string> others;
        const auto seen =
            eachMember<Key>(value, keys, remarks_, read, [&](std::string_view name, Element member) {
                if (std::count(foreign.begin(), foreign.end(), name) == 0) {
                    remarks_.unknownField(name, owner, keys);
                    others.push_back(jsonString(name) + ":" + textOf(member));
                }
            });
        if (!others.empty()) {
            std::sort(others.begin(), others.end());
            spec_.unknownFields.push_back(fmt::format("{}", fmt::join(others, ",")));
            unknown = static_cast<uint16_t>(spec_.unknownFields.size());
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
        const auto seen = members<Key>(value, keys, "a card", card.unknown, [&](Key key, Element member) {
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
            members<Key>(value, keys, "an effect", effect.unknown, [&](Key key, Element member) {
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
