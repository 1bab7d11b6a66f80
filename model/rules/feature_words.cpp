#include "model/rules/feature_words.h"

#include "model/text/numbers.h"
#include "model/text/spelling.h"

#include <fmt/format.h>

#include <cmath>

namespace cascade {
namespace {

std::string suitWords(EnumSet<Suit> suits, bool plural) {
    static constexpr std::array<std::string_view, suitCount> singulars{"spade", "heart", "diamond", "club"};
    std::vector<std::string> words = mapped(membersOf(suits), [&](Suit suit) {
        return std::string(singulars[static_cast<size_t>(suit)]) + (plural ? "s" : "");
    });
    return listed(words, "or");
}

std::string rankWords(EnumSet<Rank> ranks, bool plural) {
    const std::string_view s = plural ? "s" : "";
    const std::vector<Rank> members = membersOf(ranks);
    if (ranks == faceRanks || ranks == ranksFrom(Rank::Ten, Rank::King)) {
        return fmt::format("{} card{}", ranks == faceRanks ? "face" : "ten-pip", s);
    }
    if (members.size() > 3 && ranks == ranksFrom(members.front(), members.back())) {
        return fmt::format("card{} from {} to {}", s, spokenName(members.front()),
                           spokenName(members.back()));
    }
    std::vector<std::string> words =
        mapped(members, [&](Rank rank) { return fmt::format("{}{}", spokenName(rank), s); });
    return listed(words, "or");
}

std::string sharedWords(std::string_view trait, Name path) {
    static constexpr std::array<std::string_view, handCardNames.size()> cards{
        "the first card", "the last card", "the card before", "another card"};
    const auto found = findIgnoringCase<size_t>(handCardNames, path.text());
    return fmt::format(" with the {} of {}", trait,
                       found ? std::string(cards[*found]) : pathWords(path.text()));
}

std::string idWords(const std::vector<Name>& ids) {
    std::vector<std::string> words;
    for (const Name id : ids) {
        words.emplace_back(id.text() == "$archetype" ? "the archetype"
                                                     : (id.text() == "$id" ? "itself" : id.text()));
    }
    return listed(words, "or");
}

std::string groupWords(const CardSet& cards) {
    if (!cards.from.empty() && cards == CardSet{.from = cards.from}) {
        return pathWords(cards.from.text());
    }
    return isDefinite(cards) ? oneCardWords(cards) : "the " + cardWords(cards, true);
}

/// Puts the feature's cards, ids or run state into a phrase of its table.
std::string filled(std::string_view phrase, const Feature& feature, bool plural) {
    std::string input;
    if (feature.kind == FeatureKind::Cards) {
        input = cardWords(feature.cards, plural);
    } else if (feature.kind == FeatureKind::Every) {
        input = oneCardWords(feature.cards);
    } else if (!feature.path.empty()) {
        input = pathWords(feature.path.text());
    } else if (feature.cards != CardSet()) {
        input = " of " + groupWords(feature.cards);
    } else {
        input = idWords(feature.ids);
    }
    return fmt::format(fmt::runtime(phrase), input) +
           (feature.kind == FeatureKind::Text ? " " + idWords(feature.ids) : "");
}

std::string featureSubject(const Feature& feature) {
    const FeatureInfo& info = infoOf(feature.kind);
    return std::string(feature.change ? "the change in " : "") + (info.isFlag ? "whether " : "") +
           filled(info.subject, feature, true);
}

/// "an Ace", "no hearts", "2 or more face cards"
std::string countWords(const Requirement& requirement) {
    const CardSet& cards = requirement.quantity.feature.cards;
    if (requirement.most == 0) {
        return "no " + cardWords(cards);
    }
    if (requirement.least == 1 && std::isinf(requirement.most)) {
        return oneCardWords(cards);
    }
    if (requirement.least == requirement.most) {
        return fmt::format("exactly {} {}", readable(requirement.most),
                           cardWords(cards, requirement.most != 1));
    }
    return fmt::format("{} {}",
                       std::isinf(requirement.least) ? "at most " + readable(requirement.most)
                                                     : boundWords(requirement),
                       cardWords(cards, requirement.most != 1));
}

/// Counts that a card would not call by their number. Empty for the rest.
std::string_view idiomFor(const Requirement& requirement) {
    using enum FeatureKind;
    static const std::array<std::pair<Requirement, std::string_view>, 7> idioms{{
        {exactly({Hits}, 0), "there was no hit"},
        {atMost({Hits}, 0), "there was no hit"},
        {atLeast({Hits}, 1), "there was a hit"},
        {exactly({ToLeft}, 0), "it is the leftmost charm"},
        {exactly({ToRight}, 0), "it is the rightmost charm"},
        {atLeast({SameRank}, 2), "the hand has a pair"},
        {atLeast({Pairs}, 1), "the hand has a pair"},
    }};
    const auto found =
        std::ranges::find_if(idioms, [&](const auto& idiom) { return idiom.first == requirement; });
    return found != idioms.end() ? found->second : "";
}

/// "round changes", "gold does not fall". Empty unless all that it asks of a change is its sign.
std::string directionWords(const Requirement& requirement) {
    // By whether it allows a fall, no change and a rise, a bit for each.
    constexpr std::array verbs{"",      "falls",   "stays the same", "does not rise",
                               "rises", "changes", "does not fall",  ""};
    const auto isNearZero = [](double bound) { return std::isinf(bound) || std::abs(bound) <= 1; };
    const bool bySign = isNearZero(requirement.least) && isNearZero(requirement.most) &&
                        requirement.allows(-1) == requirement.allows(-2) &&
                        requirement.allows(1) == requirement.allows(2);
    Feature feature = requirement.quantity.feature;
    const std::string_view verb = verbs[size_t{requirement.allows(-1)} + 2 * size_t{requirement.allows(0)} +
                                        4 * size_t{requirement.allows(1)}];
    return std::exchange(feature.change, false) && requirement.quantity.isPlain() && bySign && !verb.empty()
               ? fmt::format("{} {}", featureSubject(feature), verb)
               : "";
}

bool countsCards(const Requirement& requirement) {
    return requirement.quantity.isPlain() && requirement.quantity.feature.kind == FeatureKind::Cards &&
           !requirement.negated;
}

/// "the last card is a heart", "dealerUp is an Ace". Empty unless it is a yes or no about one place.
std::string placedCardWords(const Requirement& requirement) {
    CardSet tests = requirement.quantity.feature.cards;
    const CardSet place{.position = std::exchange(tests.position, {}), .from = std::exchange(tests.from, {})};
    const bool one = place.position == CardPosition::Any
                         ? !place.from.empty()
                         : isDefinite(place) && place.position != CardPosition::Ends &&
                               place.position != CardPosition::Dealt;
    const bool yes = requirement.least == 1 && requirement.most >= 1;
    if (!one || tests.others || tests == CardSet() || !(yes || requirement.most == 0)) {
        return {};
    }
    const std::string_view verb =
        place.position == CardPosition::Any ? (yes ? "shows" : "does not show") : (yes ? "is" : "is not");
    return fmt::format("{} {} {}", groupWords(place), verb, oneCardWords(tests));
}

} // namespace

bool isDefinite(const CardSet& cards) {
    using enum CardPosition;
    return cards.only != CardPick::All || (cards == CardSet{.position = cards.position, .from = cards.from} &&
                                           !EnumSet<CardPosition>{Any, Drawn, Kept}.has(cards.position));
}

std::string cardWords(const CardSet& cards, bool plural) {
    static constexpr std::array<std::string_view, cardPositionNames.size()> places{"",
                                                                                   " in first place",
                                                                                   " in second place",
                                                                                   " in third place",
                                                                                   " in last place",
                                                                                   " at either end",
                                                                                   " among the first two",
                                                                                   " drawn by a hit",
                                                                                   " short of a bust card",
                                                                                   " that it is for"};
    static constexpr std::array<std::string_view, cardPositionNames.size()> alone{
        "", "first card", "second card", "third card", "last card", "first and last cards", "first two cards",
        "", "",           "card itself"};
    const auto position = static_cast<size_t>(cards.position);
    const std::string from = cards.from.empty() ? "" : " in " + pathWords(cards.from.text());
    CardSet rest = cards;
    if (std::exchange(rest.only, {}) != CardPick::All) {
        return fmt::format("{} {}", cardPickNames[static_cast<size_t>(cards.only)], cardWords(rest));
    }
    if (std::exchange(rest.others, false)) {
        return fmt::format("{} other than {}", plural ? "cards" : "card", groupWords(rest));
    }
    if (isDefinite(cards)) {
        return std::string(alone[position]) + from;
    }
    std::string words = plural ? "cards" : "card";
    if (!cards.ranks.empty()) {
        words = rankWords(cards.ranks, plural) +
                (cards.suits.empty() ? "" : " of " + suitWords(cards.suits, true));
    } else if (!cards.suits.empty()) {
        words = suitWords(cards.suits, plural);
    }
    if (!cards.sticker.empty()) {
        words = fmt::format("{} {}", cards.sticker.text(), words);
    } else if (cards.stickered) {
        words += *cards.stickered ? " with a sticker" : " with no sticker";
    }
    words += cards.suitOf.empty() ? "" : sharedWords("suit", cards.suitOf);
    words +=
        cards.rankOf.empty() ? "" : (cards.suitOf.empty() ? "" : " and") + sharedWords("rank", cards.rankOf);
    return words + std::string(places[position]) + from;
}

std::string oneCardWords(const CardSet& cards) {
    const std::string words = cardWords(cards);
    const bool vowel = std::string_view("aeiou8").find(lowerAscii(words[0])) != std::string_view::npos;
    return (isDefinite(cards) ? "the " : (vowel ? "an " : "a ")) + words;
}

std::string subjectWords(const Quantity& quantity) {
    std::string words = featureSubject(quantity.feature);
    if (quantity.with != Combination::Alone) {
        words += fmt::format(" {} {}", combinationNames[static_cast<size_t>(quantity.with)],
                             featureSubject(quantity.other));
    }
    if (quantity.offset != 0) {
        words += fmt::format(" {} {}", quantity.offset > 0 ? "+" : "−", readable(std::abs(quantity.offset)));
    }
    words += quantity.modulo > 0 ? fmt::format(" modulo {}", quantity.modulo) : "";
    return words + (quantity.step > 0 ? fmt::format(" in whole steps of {}", quantity.step) : "");
}

std::string unitWords(const Quantity& quantity) {
    Quantity rest = quantity;
    if (std::exchange(rest.step, 0) > 0) {
        return fmt::format("full {} of {}", quantity.step, subjectWords(rest));
    }
    const FeatureInfo& info = infoOf(quantity.feature.kind);
    if (std::exchange(rest.offset, 0) < 0 && rest.isPlain()) {
        return fmt::format("{} above {}", unitWords(rest), readable(-quantity.offset));
    }
    if (const std::string subject = subjectWords(quantity);
        quantity.isPlain() && subject.starts_with("its ") && !subject.ends_with('s') && !info.isFlag) {
        return subject.substr(std::string_view("its ").size());
    }
    const bool owned =
        quantity.feature.change || quantity.feature.path.text().find('$') != std::string_view::npos;
    return quantity.isPlain() && !info.isFlag && !owned ? filled(info.unit, quantity.feature, false)
                                                        : "point of " + subjectWords(quantity);
}

std::string boundWords(const Requirement& requirement) {
    const auto& [quantity, least, most, negated] = requirement;
    if (std::isinf(least) && std::isinf(most)) {
        return negated ? "nothing" : "anything";
    }
    if (std::isinf(most)) {
        return negated ? "below " + readable(least) : readable(least) + " or more";
    }
    if (std::isinf(least) && (most != 0 || quantity.feature.kind == FeatureKind::State ||
                              quantity.feature.change || !quantity.isPlain())) {
        return negated ? "above " + readable(most) : readable(most) + " or less";
    }
    return (negated ? "not " : "") +
           (least == most || std::isinf(least) ? readable(most) : readable(least) + " to " + readable(most));
}

std::string requirementWords(const Requirement& requirement) {
    const Feature& feature = requirement.quantity.feature;
    const FeatureInfo& info = infoOf(feature.kind);
    if (feature.change) {
        const std::string direction = directionWords(requirement);
        return direction.empty() ? subjectWords(requirement.quantity) + " is " + boundWords(requirement)
                                 : direction;
    }
    const bool yesOrNo = requirement.quantity.isPlain() && requirement.allows(0) != requirement.allows(1);
    if (yesOrNo && info.isFlag) {
        return filled(requirement.allows(1) ? info.subject : info.unit, feature, false);
    }
    if (yesOrNo && feature.kind == FeatureKind::Held && requirement.allows(1) == requirement.allows(2)) {
        return fmt::format("the tray {} {}", requirement.allows(1) ? "holds" : "does not hold",
                           idWords(feature.ids));
    }
    if (const std::string_view idiom = idiomFor(requirement); !idiom.empty()) {
        return std::string(idiom);
    }
    if (countsCards(requirement)) {
        const std::string placed = placedCardWords(requirement);
        return placed.empty()
                   ? (feature.cards.from.empty() ? "the hand has " : "there are ") + countWords(requirement)
                   : placed;
    }
    Quantity whole = requirement.quantity;
    if (std::exchange(whole.modulo, 0) == 2 && whole.step == 0 &&
        requirement.allows(0) != requirement.allows(1)) {
        return subjectWords(whole) + (requirement.allows(0) ? " is even" : " is odd");
    }
    return subjectWords(requirement.quantity) + " is " + boundWords(requirement);
}

std::string conditionWords(const Condition& condition) {
    std::string words;
    for (const auto& way : condition.ways) {
        std::vector<std::string> all;
        std::ranges::transform(way, std::back_inserter(all), requirementWords);
        words += (words.empty() ? "" : ", or ") + (all.empty() ? "always" : listed(all));
    }
    return words;
}

std::string shortfallWords(const Requirement& requirement, const Viewpoint& view) {
    const Quantity& quantity = requirement.quantity;
    const double value = valueOf(quantity, view);
    if (quantity == Quantity{{FeatureKind::Total}} && !requirement.negated) {
        return fmt::format("needs {}; the hand is {}", boundWords(requirement), readable(value));
    }
    if (countsCards(requirement) && placedCardWords(requirement).empty()) {
        return fmt::format("needs {}; {} {}", countWords(requirement),
                           quantity.feature.cards.from.empty() ? "the hand has" : "there are",
                           value == 0 ? "none" : readable(value));
    }
    if (countsCards(requirement) || infoOf(quantity.feature.kind).isFlag || quantity.modulo == 2 ||
        quantity.feature.kind == FeatureKind::Held) {
        return "fires only if " + requirementWords(requirement);
    }
    return fmt::format("needs {} to be {}; it is {}", subjectWords(quantity), boundWords(requirement),
                       readable(value));
}

} // namespace cascade
