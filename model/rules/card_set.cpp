#include "model/rules/card_set.h"

namespace cascade {
namespace {

CardFace faceOfCard(const Card& card) { return {card.rank, {card.suit}}; }

template <class Visit> void forEachFace(Name path, const Viewpoint& view, const Visit& visit) {
    const StateValue* value = stateAt(path.text(), view);
    if (value == nullptr) {
        return;
    }
    const auto* list = value->as<StateValue::List>();
    for (const StateValue& item : list != nullptr ? std::span(*list) : std::span(value, 1)) {
        if (const auto face = faceOf(item)) {
            visit(*face);
        }
    }
}

/// Whether some card that `path` names passes `test`.
template <class Passes>
bool anyNamedCard(Name path, int32_t position, const Viewpoint& view, const Passes& passes) {
    const auto& cards = view.spec->cards;
    const auto size = static_cast<int32_t>(cards.size());
    const auto at = [&](int32_t other) {
        return other >= 0 && other < size && passes(faceOfCard(cards[static_cast<size_t>(other)]));
    };
    const std::string_view name = path.text();
    if (name == "$first" || name == "$last" || name == "$previous") {
        return at(name == "$first" ? 0 : (name == "$last" ? size : position) - 1);
    }
    bool found = false;
    if (name == "$another") {
        for (int32_t other = 0; other < size && !found; ++other) {
            found = other != position && at(other);
        }
    } else {
        forEachFace(path, view, [&](const CardFace& face) { found = found || passes(face); });
    }
    return found;
}

bool standsAt(CardPosition wanted, int32_t position, size_t size, const Viewpoint& view) {
    const bool last = static_cast<size_t>(position) + 1 == size;
    switch (wanted) {
    case CardPosition::Any: return true;
    case CardPosition::First: return position == 0;
    case CardPosition::Second: return position == 1;
    case CardPosition::Third: return position == 2;
    case CardPosition::Last: return last;
    case CardPosition::Ends: return position == 0 || last;
    case CardPosition::Dealt: return position < 2;
    case CardPosition::Drawn: return position >= 2;
    case CardPosition::Kept: return !last || view.spec->outcome != Outcome::Bust;
    case CardPosition::This: break;
    }
    return position == view.card;
}

bool passesTests(const CardSet& set, const ChosenCard& card, size_t size, const Viewpoint& view) {
    const CardFace& face = card.face;
    if ((!set.ranks.empty() && !(face.rank && set.ranks.has(*face.rank))) ||
        (!set.suits.empty() && (set.suits & face.suits).empty()) ||
        !standsAt(set.position, card.position, size, view)) {
        return false;
    }
    if (set.stickered || !set.sticker.empty()) {
        const Effect* sticker = set.from.empty()
                                    ? effectAt(*view.spec, Place::Sticker, static_cast<size_t>(card.position))
                                    : nullptr;
        if (set.stickered.value_or(true) != (sticker != nullptr) ||
            (!set.sticker.empty() && (sticker == nullptr || sticker->id != set.sticker))) {
            return false;
        }
    }
    const auto sharesSuit = [&](const CardFace& other) { return !(other.suits & face.suits).empty(); };
    const auto sharesRank = [&](const CardFace& other) {
        return other.rank && other.rank == face.rank && (set.suitOf != set.rankOf || sharesSuit(other));
    };
    return (set.suitOf.empty() || anyNamedCard(set.suitOf, card.position, view, sharesSuit)) &&
           (set.rankOf.empty() || anyNamedCard(set.rankOf, card.position, view, sharesRank));
}

void keepOne(CardPick pick, std::vector<ChosenCard>& cards) {
    const auto fewerPips = [](const ChosenCard& a, const ChosenCard& b) {
        return hardPips(a.face.rank.value_or(Rank::Ace)) < hardPips(b.face.rank.value_or(Rank::Ace));
    };
    switch (pick) {
    case CardPick::All: return;
    case CardPick::First: break;
    case CardPick::Last: cards.front() = cards.back(); break;
    case CardPick::Highest: cards.front() = *std::max_element(cards.begin(), cards.end(), fewerPips); break;
    case CardPick::Lowest: cards.front() = *std::min_element(cards.begin(), cards.end(), fewerPips); break;
    }
    cards.resize(1);
}

} // namespace

size_t chooseCards(const CardSet& set, const Viewpoint& view, std::vector<ChosenCard>& into) {
    into.clear();
    const auto offer = [&](const CardFace& face) {
        into.push_back({static_cast<int32_t>(into.size()), face});
    };
    if (set.from.empty()) {
        for (const Card& card : view.spec->cards) {
            offer(faceOfCard(card));
        }
    } else {
        forEachFace(set.from, view, offer);
    }
    const size_t size = into.size();
    std::erase_if(into,
                  [&](const ChosenCard& card) { return passesTests(set, card, size, view) == set.others; });
    if (!into.empty()) {
        keepOne(set.only, into);
    }
    return size;
}

} // namespace cascade
