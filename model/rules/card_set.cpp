#include "model/rules/card_set.h"

namespace cascade {
namespace {

CardFace faceOfCard(const Card& card) { return {card.rank, {card.suit}}; }

template <class Visit>
[[gnu::noinline]] void forEachFace(Name path, const Viewpoint& view, const Visit& visit) {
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

/// The cards that a `suitOf` or a `rankOf` names.
class NamedCards {
public:
    NamedCards(Name path, const Viewpoint& view) : name_(path.text()), hand_(view.spec->cards) {
        if (!name_.empty() && !contains(handCardNames, name_)) {
            forEachFace(path, view, [&](const CardFace& face) { add(face); });
        } else if (!hand_.empty() && (name_ == "$first" || name_ == "$last")) {
            add(faceOfCard(name_ == "$first" ? hand_.front() : hand_.back()));
        }
    }

    /// As seen from the card at this position.
    NamedCards from(int32_t position) const {
        NamedCards seen = *this;
        const bool previous = name_ == "$previous";
        for (size_t other = 0; (previous || name_ == "$another") && other < hand_.size(); ++other) {
            if (previous ? static_cast<int32_t>(other) + 1 == position
                         : static_cast<int32_t>(other) != position) {
                seen.add(faceOfCard(hand_[other]));
            }
        }
        return seen;
    }

    EnumSet<Suit> suits;
    EnumSet<Rank> ranks;
    std::array<EnumSet<Suit>, rankCount> suitsOfRank{};

private:
    void add(const CardFace& face) {
        suits |= face.suits;
        if (face.rank) {
            ranks.add(*face.rank);
            suitsOfRank[static_cast<size_t>(*face.rank)] |= face.suits;
        }
    }

    std::string_view name_;
    std::span<const Card> hand_;
};

bool sharesWith(const NamedCards& named, const ChosenCard& card, bool suit, bool rank) {
    const NamedCards seen = named.from(card.position);
    const CardFace& face = card.face;
    if (rank && !(face.rank && seen.ranks.has(*face.rank))) {
        return false;
    }
    return !suit ||
           !((rank ? seen.suitsOfRank[static_cast<size_t>(*face.rank)] : seen.suits) & face.suits).empty();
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
    const bool modified = view.play != nullptr && !view.play->modifications.empty() && set.from.empty();
    const bool ofItsRanks = set.ranks.empty() || (face.rank && set.ranks.has(*face.rank)) ||
                            (modified && view.countsAs(card.position, set.ranks, {}));
    const bool ofItsSuits = set.suits.empty() || !(set.suits & face.suits).empty() ||
                            (modified && view.countsAs(card.position, {}, set.suits));
    if (!ofItsRanks || !ofItsSuits || !standsAt(set.position, card.position, size, view)) {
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
    return true;
}

void keepOne(CardPick pick, std::vector<ChosenCard>& cards) {
    const auto fewerPips = [](const ChosenCard& a, const ChosenCard& b) {
        return hardPips(a.face.rank.value_or(Rank::Ace)) < hardPips(b.face.rank.value_or(Rank::Ace));
    };
    switch (pick) {
    case CardPick::All: return;
    case CardPick::First: break;
    case CardPick::Last: cards.front() = cards.back(); break;
    case CardPick::Highest: cards.front() = *std::ranges::max_element(cards, fewerPips); break;
    case CardPick::Lowest: cards.front() = *std::ranges::min_element(cards, fewerPips); break;
    }
    cards.resize(1);
}

} // namespace

[[gnu::flatten]] size_t chooseCards(const CardSet& set, const Viewpoint& view,
                                    std::vector<ChosenCard>& into) {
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
    std::optional<NamedCards> suitOf;
    std::optional<NamedCards> rankOf;
    if (!set.suitOf.empty()) {
        suitOf.emplace(set.suitOf, view);
    }
    if (!set.rankOf.empty()) {
        rankOf.emplace(set.rankOf, view);
    }
    std::erase_if(into, [&](const ChosenCard& card) {
        return set.others ==
               (passesTests(set, card, size, view) && (!suitOf || sharesWith(*suitOf, card, true, false)) &&
                (!rankOf || sharesWith(*rankOf, card, set.suitOf == set.rankOf, true)));
    });
    if (!into.empty()) {
        keepOne(set.only, into);
    }
    return size;
}

} // namespace cascade
