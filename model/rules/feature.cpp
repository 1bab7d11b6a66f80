#include "model/rules/feature.h"

#include "model/hand/hand.h"
#include "model/rules/firing.h"
#include "model/rules/modification.h"
#include "model/scoring/hand_total.h"
#include "model/text/numbers.h"

#include <bit>
#include <cmath>

namespace cascade {
namespace {

struct CardCensus {
    HandTotal total;
    std::array<int, rankCount> ofRank{};
    std::array<int, suitCount> ofSuit{};
    EnumSet<Rank> ranks;
    EnumSet<Suit> suits;
    int rankSum = 0;
    bool rising = true;
    bool falling = true;

    std::optional<Rank> previous;

    void add(const CardFace& face) {
        if (std::has_single_bit(face.suits.bits())) {
            ++ofSuit[static_cast<size_t>(std::countr_zero(face.suits.bits()))];
            suits |= face.suits;
        }
        if (face.rank) {
            total.add(*face.rank);
            ++ofRank[static_cast<size_t>(*face.rank)];
            ranks.add(*face.rank);
            rankSum += static_cast<int>(*face.rank) + 1;
            rising = rising && (!previous || previous < face.rank);
            falling = falling && (!previous || previous > face.rank);
            previous = face.rank;
        }
    }

    int longestRun() const {
        int length = 0;
        for (uint32_t bits = ranks.bits(); bits != 0; bits &= bits << 1U) {
            ++length;
        }
        return length;
    }
};

double valueIn(const CardCensus& census, FeatureKind kind) {
    using enum FeatureKind;
    const uint32_t ranks = census.ranks.bits();
    const EnumSet<Suit> red{Suit::Hearts, Suit::Diamonds};
    switch (kind) {
    case Total: return census.total.value();
    case HardTotal: return census.total.hard();
    case Soft: return census.total.soft() ? 1 : 0;
    case Value: return census.total.hard() + 10 * census.ofRank[0];
    case RankSum: return census.rankSum;
    case Highest: return std::min(32 - std::countl_zero(ranks), 10);
    case Lowest: return ranks == 0 ? 0 : std::min(std::countr_zero(ranks) + 1, 10);
    case DistinctSuits: return std::popcount(census.suits.bits());
    case DistinctColours:
        return ((census.suits & red).empty() ? 0 : 1) + ((census.suits - red).empty() ? 0 : 1);
    case DistinctRanks: return std::popcount(ranks);
    case SameSuit: return *std::ranges::max_element(census.ofSuit);
    case SameRank: return *std::ranges::max_element(census.ofRank);
    case Pairs:
        return static_cast<double>(std::ranges::count_if(census.ofRank, [](int count) { return count > 1; }));
    case Run: return census.longestRun();
    case Rising: return census.rising ? 1 : 0;
    default: return census.falling ? 1 : 0;
    }
}

double valueOfCards(const Feature& feature, const Viewpoint& view) {
    using enum FeatureKind;
    const std::vector<Card>& hand = view.spec->cards;
    // Most rules and every law of a hand ask about all of its cards, and choosing those costs more than the
    // answer.
    if (feature.cards == CardSet() && feature.kind != Every) {
        if (feature.kind == Cards || feature.kind == Total) {
            return feature.kind == Cards ? static_cast<double>(hand.size()) : HandTotal(hand).value();
        }
        CardCensus census;
        for (const Card& card : hand) {
            census.add({card.rank, {card.suit}});
        }
        return valueIn(census, feature.kind);
    }
    thread_local std::vector<ChosenCard> cards;
    const size_t offered = chooseCards(feature.cards, view, cards);
    if (feature.kind == Cards) {
        int count = 0;
        for (const ChosenCard& card : cards) {
            count += feature.cards.from.empty() ? view.timesCounted(card.position) : 1;
        }
        return count;
    }
    if (feature.kind == Every) {
        return cards.size() == offered ? 1 : 0;
    }
    CardCensus census;
    for (const ChosenCard& card : cards) {
        census.add(card.face);
    }
    return valueIn(census, feature.kind);
}

/// Only charms and house rules can read the totals.
double totalSoFar(FeatureKind kind, const Viewpoint& view) {
    if (view.play == nullptr || view.turn.place < Place::HouseRule) {
        return std::nan("");
    }
    Play::totalsRead = true;
    const bool stickersFirst = view.spec->conventions.stickerXMult == StickerXMult::BeforeArcana;
    const EventType own = firingOf(view.turn, {}, view.multiplying, {}).type;
    Event before;
    for (const Event& event : view.play->events) {
        const bool earlierInItsStep = event.fromSticker ? stickersFirst : event.slot < view.turn.slot;
        before = event.type < own || (event.type == own && earlierInItsStep) ? event : before;
    }
    return kind == FeatureKind::ChipsSoFar ? static_cast<double>(before.chips) : before.mult;
}

/// Whether it is one of the texts, or a list that has one.
bool saysOneOf(const StateValue* value, const std::vector<Name>& texts, const Viewpoint& view) {
    if (value == nullptr) {
        return false;
    }
    const auto* list = value->as<StateValue::List>();
    const auto items = list != nullptr ? std::span(*list) : std::span(value, 1);
    return std::ranges::any_of(items, [&](const StateValue& item) {
        const auto* text = item.as<std::string>();
        return text != nullptr && std::ranges::any_of(texts, [&](Name wanted) {
                   return expandedKey(wanted.text(), view) == *text;
               });
    });
}

size_t countInHand(const Feature& feature, const Viewpoint& view) {
    using enum FeatureKind;
    const HandSpec& spec = *view.spec;
    const auto named = [&](const Effect* effect) -> size_t {
        return effect != nullptr && contains(feature.ids, effect->id);
    };
    const auto namedAmong = [&](const std::vector<Effect>& effects) {
        return static_cast<size_t>(
            std::ranges::count_if(effects, [&](const Effect& effect) { return named(&effect); }));
    };
    const bool inTray = view.seat.place == Place::Arcanum;
    const auto slot = static_cast<size_t>(view.seat.slot);
    switch (feature.kind) {
    case Hits: return static_cast<size_t>(spec.hitCount);
    case Bust: return spec.outcome == cascade::Outcome::Bust;
    case Softener: return spec.softener;
    case CardsBefore: return static_cast<size_t>(std::max(view.card, 0));
    case Tray: return spec.arcana.size();
    case ToLeft: return inTray ? slot : 0;
    case ToRight: return inTray && slot < spec.arcana.size() ? spec.arcana.size() - 1 - slot : 0;
    case Neighbours: return size_t{view.neighbour(-1) != nullptr} + size_t{view.neighbour(1) != nullptr};
    case HouseRules: return spec.houseRules.size();
    case Held: return namedAmong(spec.arcana);
    case LeftIs: return named(view.neighbour(-1));
    case RightIs: return named(view.neighbour(1));
    case Archetype: return named(spec.archetype ? &*spec.archetype : nullptr);
    case HouseRule: return namedAmong(spec.houseRules) > 0;
    case Outcome: return contains(feature.ids, nameOf(spec.outcome), &Name::text);
    default: return saysOneOf(stateAt(feature.path.text(), view), feature.ids, view);
    }
}

bool isSilenced(const Viewpoint& view) {
    thread_local Play play;
    findModifications(*view.spec, play.modifications);
    return modificationOf(*view.spec, view.seat, Manner::Silences, play) != nullptr;
}

/// In the earlier hand of a step and in the later. None if the path is not into `meta`.
std::optional<std::array<std::string_view, 2>> metaAt(Name path, const Sequel& sequel) {
    if (!path.text().starts_with(metaRoot)) {
        return std::nullopt;
    }
    const std::string_view key = path.text().substr(metaRoot.size());
    return std::array{sequel.metas[0]->find(key), sequel.metas[1]->find(key)};
}

double changeIn(Feature feature, const Viewpoint& view) {
    if (const auto texts = metaAt(feature.path, *view.sequel)) {
        const auto from = wholeNumberIn((*texts)[0]);
        const auto to = wholeNumberIn((*texts)[1]);
        return from && to ? static_cast<double>(*to) - static_cast<double>(*from)
                          : double((*texts)[0] != (*texts)[1]);
    }
    const Viewpoint later(*view.sequel->spec, view.sequel->seat);
    if (feature.kind == FeatureKind::State) {
        const StateValue* from = stateAt(feature.path.text(), view);
        const StateValue* to = stateAt(feature.path.text(), later);
        if (from != nullptr && to != nullptr && from->as<std::string>() != nullptr) {
            return *from == *to ? 0 : 1;
        }
    }
    feature.change = false;
    return valueOf(feature, later) - valueOf(feature, view);
}

} // namespace

const std::array<FeatureInfo, featureKindCount>& featureTable() {
    using enum FeatureInput;
    // clang-format off
    static constexpr std::array<FeatureInfo, featureKindCount> table{{
        {"cards", Cards, "the number of {}", "{}", false, 1},
        {"every", Cards, "every card is {}", "not every card is {}", true},
        {"total", Cards, "the total{}", "point of the total{}", false, 2},
        {"hardTotal", Cards, "the hard total{}", "pip{}", false, 2},
        {"soft", Cards, "the total{} is soft", "the total{} is hard", true},
        {"value", Cards, "the total{} with Aces as 11", "point{} with Aces as 11", false, 2},
        {"rankSum", Cards, "the sum of the ranks{}", "rank{}, from Ace as 1 to King as 13", false, 2},
        {"highest", Cards, "the highest card{}", "pip of the highest card{}", false, 3},
        {"lowest", Cards, "the lowest card{}", "pip of the lowest card{}", false, 3},
        {"distinctSuits", Cards, "the number of suits{}", "different suit{}", false, 4},
        {"distinctColours", Cards, "the number of colours{}", "different colour{}", false, 4},
        {"distinctRanks", Cards, "the number of ranks{}", "different rank{}", false, 4},
        {"sameSuit", Cards, "the most cards of one suit{}", "card of the commonest suit{}", false, 5},
        {"sameRank", Cards, "the most cards of one rank{}", "card of the commonest rank{}", false, 5},
        {"pairs", Cards, "the number of pairs{}", "pair{}", false, 5},
        {"run", Cards, "the longest run{}", "card in the longest run{}"},
        {"rising", Cards, "the ranks{} rise card by card", "the ranks{} do not rise card by card", true, 6},
        {"falling", Cards, "the ranks{} fall card by card", "the ranks{} do not fall card by card", true, 6},
        {"hits", None, "the number of hits", "hit", false, 1},
        {"bust", None, "the hand is a bust", "the hand is no bust", true},
        {"softener", None, "the softener is on", "the softener is off", true},
        {"mercyCap", None, "the mercy cap", "point of the mercy cap"},
        {"$chips", None, "the chips so far", "chip so far", false, 9},
        {"$mult", None, "the mult so far", "point of mult so far", false, 9},
        {"cardsBefore", None, "the number of cards before it", "card before it"},
        {"tray", None, "the number of charms", "charm in the tray", false, 7},
        {"toLeft", None, "the number of charms to its left", "charm to its left", false, 7},
        {"toRight", None, "the number of charms to its right", "charm to its right", false, 7},
        {"neighbours", None, "the number of its neighbours", "neighbour", false, 7},
        {"houseRules", None, "the number of house rules", "house rule"},
        {"held", Ids, "the number of {} in the tray", "{} in the tray"},
        {"left", Ids, "its left neighbour is {}", "its left neighbour is not {}", true, 8},
        {"right", Ids, "its right neighbour is {}", "its right neighbour is not {}", true, 8},
        {"archetype", Ids, "the archetype is {}", "the archetype is not {}", true},
        {"houseRule", Ids, "the house rule is {}", "the house rule is not {}", true},
        {"$outcome", Ids, "the outcome is {}", "the outcome is not {}", true},
        {"$score", Step, "the score", "point of the score"},
        {"$silenced", Step, "it is silenced", "it is not silenced", true},
        {"", State, "{}", "{}"},
        {"", State, "{} is set", "{} is not set", true},
        {"", State, "{} is", "{} is not", true},
    }};
    // clang-format on
    return table;
}

bool isRecorded(const Feature& feature, const Viewpoint& view) {
    if (feature.kind != FeatureKind::State) {
        return feature.kind != FeatureKind::Score || !std::isnan(valueOf(feature, view));
    }
    if (!feature.change) {
        return numberAt(feature.path.text(), view).has_value();
    }
    if (const auto texts = metaAt(feature.path, *view.sequel)) {
        return !contains(*texts, "");
    }
    return numberAt(feature.path.text(), view) &&
           numberAt(feature.path.text(), {*view.sequel->spec, view.sequel->seat});
}

double valueOf(const Feature& feature, const Viewpoint& view) {
    if (feature.change) {
        return view.sequel != nullptr ? changeIn(feature, view) : std::nan("");
    }
    switch (feature.kind) {
    case FeatureKind::Score: return view.sequel != nullptr ? view.sequel->score : std::nan("");
    case FeatureKind::Silenced: return isSilenced(view) ? 1 : 0;
    case FeatureKind::State: return numberAt(feature.path.text(), view).value_or(feature.absent);
    case FeatureKind::Flag: return numberAt(feature.path.text(), view).value_or(feature.absent) != 0 ? 1 : 0;
    case FeatureKind::MercyCap: return view.spec->mercyCap;
    case FeatureKind::ChipsSoFar:
    case FeatureKind::MultSoFar: return totalSoFar(feature.kind, view);
    default:
        return infoOf(feature.kind).input == FeatureInput::Cards
                   ? valueOfCards(feature, view)
                   : static_cast<double>(countInHand(feature, view));
    }
}

double Quantity::from(double first, double second) const {
    double value = first;
    switch (with) {
    case Combination::Alone: break;
    case Combination::Minus: value -= second; break;
    case Combination::Plus: value += second; break;
    case Combination::Times: value *= second; break;
    }
    value += offset;
    if (modulo > 0) {
        value -= modulo * std::floor(value / modulo);
    }
    return step > 0 ? std::trunc(value / step) : value;
}

double valueOf(const Quantity& quantity, const Viewpoint& view) {
    return quantity.from(valueOf(quantity.feature, view),
                         quantity.with == Combination::Alone ? 0 : valueOf(quantity.other, view));
}

} // namespace cascade
