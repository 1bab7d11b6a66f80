#include "model/causes/faults/fault.h"

#include "model/text/numbers.h"

#include <fmt/format.h>

namespace cascade {
namespace {

struct StepNames {
    std::string_view key;
    std::string_view words;
};

const StepNames& namesOf(StepId step) {
    static constexpr std::array<StepNames, 13> names{{
        {"outcome", "the outcome"},
        {"pips", "the pip step"},
        {"stickers", "the sticker step"},
        {"archetype", "the archetype"},
        {"long-game", "the archetype"},
        {"house-rules", "the house rule step"},
        {"pass-a", "pass A"},
        {"pass-b-arcana", "the charms' pass B"},
        {"pass-b-stickers", "the stickers' pass B"},
        {"cap", "the mercy cap"},
        {"engine-moment", "the mercy cap"},
        {"hesitation", "the mercy cap"},
        {"final", "the final score"},
    }};
    return names[static_cast<size_t>(step)];
}

constexpr std::array<std::string_view, 4> placeKeys{"sticker", "archetype", "house-rule", "arcanum"};

std::string amountsText(const Amounts& amounts) {
    std::string text;
    const auto append = [&](bool has, const std::string& part) {
        text += has ? (text.empty() ? "" : " and ") + part : "";
    };
    append(amounts.chips != 0, signedGrouped(amounts.chips) + " chips");
    append(amounts.mult != 0, withSign(readable(amounts.mult)) + " mult");
    append(amounts.multiplies(), "×" + readable(amounts.xMult));
    return text.empty() ? "nothing" : text;
}

std::string keyFor(std::string_view name, const Fault& fault) {
    if (name == "effect") {
        return effectKey(fault.place, fault.subject);
    }
    if (name == "step" || name == "before") {
        return std::string(namesOf(name == "step" ? fault.step : fault.before).key);
    }
    if (name == "from" || name == "to") {
        return fmt::to_string(name == "from" ? fault.from : fault.to);
    }
    if (name == "part") {
        return std::string(nameOf(fault.part));
    }
    if (name == "event") {
        return std::string(nameOf(fault.event));
    }
    if (name == "rank") {
        return std::string(nameOf(static_cast<Rank>(fault.item)));
    }
    if (name == "suit") {
        return std::string(nameOf(static_cast<Suit>(fault.item)));
    }
    if (name == "outcome") {
        return std::string(nameOf(static_cast<Outcome>(fault.item)));
    }
    if (name == "amounts") {
        return fmt::format("{},{},{}", fault.amounts.chips, fault.amounts.mult, fault.amounts.xMult);
    }
    if (name == "rule") {
        return fault.rule->key;
    }
    const ConventionField& field = conventionFields()[fault.item];
    return fmt::format("{}={}", field.name, field.values[static_cast<size_t>(fault.to)]);
}

std::string numberWords(std::string_view name, const Fault& fault) {
    const auto [from, to] = fault.from != fault.to ? readablePair(fault.from, fault.to)
                                                   : std::pair(readable(fault.to), readable(fault.to));
    if (name == "from") {
        return fault.from == noMercyCap ? "absent" : from;
    }
    if (name == "+from") {
        return withSign(from);
    }
    if (name == "+to") {
        return withSign(to);
    }
    if (name == "size") {
        return readable(std::abs(fault.to));
    }
    if (name == "more") {
        return fault.to < 0 ? "less" : "more";
    }
    if (name == "higher") {
        return fault.to < 0 ? "lower" : "higher";
    }
    if (name == "chips") {
        return grouped(clampToInt(fault.from));
    }
    if (name == "hits") {
        return counted(static_cast<uint64_t>(fault.to), "hit");
    }
    if (name == "decimals") {
        return fault.to == 0 ? "a whole number" : counted(static_cast<uint64_t>(fault.to), "decimal");
    }
    return name == "to" ? to : keyFor(name, fault);
}

std::string wordsFor(std::string_view name, const Fault& fault) {
    if (name == "effect") {
        return effectName(fault.place, fault.subject);
    }
    if (name == "step" || name == "before") {
        return std::string(namesOf(name == "step" ? fault.step : fault.before).words);
    }
    if (name == "after") {
        return std::string(namesOf(static_cast<StepId>(static_cast<int>(fault.before) - 1)).words);
    }
    if (name == "rank") {
        return withArticle(static_cast<Rank>(fault.item));
    }
    if (name == "suit") {
        return std::array{"spades", "hearts", "diamonds", "clubs"}[fault.item];
    }
    if (name == "beat") {
        return std::string(kindOf(fault.event).shortName);
    }
    if (name == "amounts") {
        return amountsText(fault.amounts);
    }
    if (name == "rule") {
        return fault.rule->clause;
    }
    if (name == "convention") {
        return std::string(conventionFields()[fault.item].clauses[static_cast<size_t>(fault.to)]);
    }
    return numberWords(name, fault);
}

std::string filledIn(std::string_view pattern, const Fault& fault,
                     std::string (*valueFor)(std::string_view, const Fault&)) {
    std::string text;
    for (size_t open = 0; (open = pattern.find('{')) != std::string_view::npos;) {
        const size_t close = pattern.find('}');
        text.append(pattern.substr(0, open))
            .append(valueFor(pattern.substr(open + 1, close - open - 1), fault));
        pattern.remove_prefix(close + 1);
    }
    return text.append(pattern);
}

} // namespace

std::string Fault::key() const { return (onScreen ? "on-screen/" : "") + filledIn(kind->key, *this, keyFor); }

std::string Fault::sentence() const {
    return (onScreen ? "on screen, " : "") + filledIn(kind->sentence, *this, wordsFor);
}

std::string Fault::parameter() const { return filledIn(kind->parameter, *this, wordsFor); }

std::string withArticle(Rank rank) {
    return fmt::format("{} {}", rank == Rank::Ace || rank == Rank::Eight ? "an" : "a", spokenName(rank));
}

std::string effectName(Place place, Name id) {
    return place == Place::Arcanum ? fmt::format("the {}", id.text())
                                   : fmt::format("the {} {}", id.text(), nameOf(place));
}

std::string effectKey(Place place, Name id) {
    return fmt::format("{}:{}", placeKeys[static_cast<size_t>(place)], id.text());
}

} // namespace cascade
