#include "model/rules/state_path.h"

#include "model/scoring/lists.h"
#include "model/text/spelling.h"

#include <charconv>

namespace cascade {
namespace {

std::string_view takeStep(std::string_view& path) {
    const size_t dot = path.find('.');
    const std::string_view step = path.substr(0, dot);
    path.remove_prefix(dot == std::string_view::npos ? path.size() : dot + 1);
    return step;
}

/// By position, or the entry that has this id.
const StateValue* itemOf(const StateValue::List& list, std::string_view step, const Viewpoint& view) {
    auto position = static_cast<size_t>(view.owner.slot);
    if (step == "$slot" ||
        std::from_chars(step.data(), step.data() + step.size(), position).ec == std::errc()) {
        return position < list.size() ? &list[position] : nullptr;
    }
    const std::string_view wanted = expandedKey(step, view);
    const auto found = std::ranges::find_if(list, [&](const StateValue& item) {
        const StateValue* id =
            item.as<RunState>() != nullptr ? findField(*item.as<RunState>(), "id") : nullptr;
        return id != nullptr && id->as<std::string>() != nullptr && *id->as<std::string>() == wanted;
    });
    return found != list.end() ? &*found : nullptr;
}

const StateValue* stateBelow(const RunState& root, std::string_view path, const Viewpoint& view) {
    const StateValue* value = findField(root, expandedKey(takeStep(path), view));
    while (value != nullptr && !path.empty()) {
        const std::string_view step = takeStep(path);
        if (const auto* fields = value->as<RunState>()) {
            value = step == "$slot" ? findField(*fields, std::to_string(view.owner.slot))
                                    : findField(*fields, expandedKey(step, view));
        } else {
            const auto* list = value->as<StateValue::List>();
            value = list != nullptr ? itemOf(*list, step, view) : nullptr;
        }
    }
    return value != nullptr && value->as<std::monostate>() == nullptr ? value : nullptr;
}

std::optional<double> numberIn(const StateValue* value) {
    if (value == nullptr) {
        return std::nullopt;
    }
    return std::visit(
        []<class Held>(const Held& held) -> std::optional<double> {
            if constexpr (std::is_arithmetic_v<Held>) {
                return static_cast<double>(held);
            } else if constexpr (std::is_same_v<Held, std::string>) {
                return held.empty() ? 0 : 1;
            } else if constexpr (std::is_same_v<Held, std::monostate>) {
                return std::nullopt;
            } else {
                return static_cast<double>(held.size());
            }
        },
        value->held);
}

constexpr std::string_view selfRoot = "$self.";

std::optional<double> amountIn(const Effect* effect, std::string_view name) {
    const Part* part = firstWhere(allParts, [&](Part own) { return nameOf(own) == name; });
    return part != nullptr && effect != nullptr && effect->written.has(*part)
               ? std::optional(amountOf(effect->amounts, *part))
               : std::nullopt;
}

std::optional<Rank> rankIn(const StateValue& value) {
    static constexpr std::array<std::string_view, rankCount> words{"ace",  "two",   "three", "four", "five",
                                                                   "six",  "seven", "eight", "nine", "ten",
                                                                   "jack", "queen", "king"};
    if (const auto* number = value.as<int64_t>(); number != nullptr && *number >= 1 && *number <= 14) {
        return static_cast<Rank>((*number - 1) % 13);
    }
    const auto* text = value.as<std::string>();
    const auto letter = text != nullptr ? parseRank(*text) : std::nullopt;
    return letter || text == nullptr ? letter : findIgnoringCase<Rank>(words, *text);
}

EnumSet<Suit> suitsIn(const StateValue& value) {
    static constexpr std::array<std::string_view, suitCount> singulars{"spade", "heart", "diamond", "club"};
    const auto* text = value.as<std::string>();
    if (text == nullptr) {
        return {};
    }
    const auto plural = parseSuit(*text);
    if (const auto suit = plural ? plural : findIgnoringCase<Suit>(singulars, *text)) {
        return {*suit};
    }
    if (equalIgnoringCase(*text, "red")) {
        return {Suit::Hearts, Suit::Diamonds};
    }
    return equalIgnoringCase(*text, "black") ? EnumSet<Suit>{Suit::Spades, Suit::Clubs} : EnumSet<Suit>();
}

} // namespace

std::string_view expandedKey(std::string_view word, const Viewpoint& view) {
    if (!word.starts_with('$')) {
        return word;
    }
    if (word == "$id") {
        return view.effect() != nullptr ? view.effect()->id.text() : "";
    }
    if (word == "$archetype") {
        return view.spec->archetype ? view.spec->archetype->id.text() : "";
    }
    return word;
}

const StateValue* stateAt(std::string_view path, const Viewpoint& view) {
    const HandSpec& spec = *view.spec;
    if (!path.starts_with('$')) {
        return stateBelow(spec.runState, path, view);
    }
    std::string_view rest = path;
    const std::string_view root = takeStep(rest);
    if (root == "$card") {
        const auto card = static_cast<size_t>(view.card);
        return card < spec.cards.size() ? stateBelow(spec.state(spec.cards[card].state), rest, view)
                                        : nullptr;
    }
    if (root == "$self" || root == "$left" || root == "$right") {
        const Effect* effect = root == "$self" ? view.effect() : view.neighbour(root == "$left" ? -1 : 1);
        return effect != nullptr ? stateBelow(spec.state(effect->state), rest, view) : nullptr;
    }
    return stateBelow(spec.runState, root == "$spec" ? rest : path, view);
}

std::optional<double> numberAt(std::string_view path, const Viewpoint& view) {
    if (!path.starts_with("$tray.")) {
        const auto number = numberIn(stateAt(path, view));
        return number || !path.starts_with(selfRoot) ? number
                                                     : amountIn(view.effect(), path.substr(selfRoot.size()));
    }
    takeStep(path);
    double sum = 0;
    for (const Effect& arcanum : view.spec->arcana) {
        sum += numberIn(stateBelow(view.spec->state(arcanum.state), path, view)).value_or(0);
    }
    return sum;
}

std::string pathWords(std::string_view path) {
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 9> owners{{
        {"$spec", ""},
        {"$self", "its "},
        {"$id", "its "},
        {"$slot", "its "},
        {"$archetype", "the archetype's "},
        {"$card", "the card's "},
        {"$left", "its left neighbour's "},
        {"$right", "its right neighbour's "},
        {"$tray", "the tray's "},
    }};
    if (path.starts_with(metaRoot)) {
        return std::string(path.substr(1));
    }
    std::string owner;
    std::string field;
    while (!path.empty()) {
        const std::string_view step = takeStep(path);
        const auto found =
            std::ranges::find_if(owners, [&](const auto& entry) { return entry.first == step; });
        if (found == owners.end()) {
            field += (field.empty() ? "" : ".") + std::string(step);
            continue;
        }
        owner = found->second;
        // One entry of "counters" is a counter.
        if (!path.empty()) {
            field.clear();
        } else if (field.ends_with('s') && !field.ends_with("ss") && !field.ends_with("us")) {
            field.pop_back();
        }
    }
    return owner + (field.empty() ? "own field" : field);
}

std::optional<CardFace> faceOf(const StateValue& value) {
    CardFace face;
    if (const auto* fields = value.as<RunState>()) {
        const StateValue* rank = findField(*fields, "rank");
        const StateValue* suit = findField(*fields, "suit");
        face = {rank != nullptr ? rankIn(*rank) : std::nullopt,
                suit != nullptr ? suitsIn(*suit) : EnumSet<Suit>()};
    } else {
        const auto card =
            value.as<std::string>() != nullptr ? parseCard(*value.as<std::string>()) : std::nullopt;
        face = card ? CardFace{card->rank, {card->suit}} : CardFace{rankIn(value), suitsIn(value)};
    }
    return face.rank || !face.suits.empty() ? std::optional(face) : std::nullopt;
}

} // namespace cascade
