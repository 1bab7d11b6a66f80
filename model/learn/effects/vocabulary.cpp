#include "model/learn/effects/vocabulary.h"

#include "model/learn/effects/rule_size.h"
#include "model/learn/effects/state_survey.h"

#include <cmath>

namespace cascade {
namespace {

/// Suits, colours and the ranks that have a name.
std::vector<CardSet> plainCardSets() {
    using enum Suit;
    std::vector<CardSet> sets;
    for (const auto suits : std::initializer_list<EnumSet<Suit>>{
             {Spades}, {Hearts}, {Diamonds}, {Clubs}, {Hearts, Diamonds}, {Spades, Clubs}}) {
        sets.push_back({.suits = suits});
    }
    for (const auto ranks : {faceRanks, ranksFrom(Rank::Ten, Rank::King), EnumSet{Rank::Ace}}) {
        sets.push_back({.ranks = ranks});
    }
    return sets;
}

std::vector<EnumSet<Rank>> rankSets(Breadth reach) {
    using enum Rank;
    const EnumSet<Rank> even{Two, Four, Six, Eight, Ten};
    const EnumSet<Rank> odd{Ace, Three, Five, Seven, Nine};
    std::vector<EnumSet<Rank>> sets{even, odd, ranksFrom(Two, Ten), ranksFrom(Ace, Ten),
                                    ranksFrom(Ten, King) | EnumSet{Ace}};
    for (const Rank rank : membersOf(ranksFrom(Two, King))) {
        sets.push_back({rank});
        if (rank > Two && rank < Ten && (reach == Breadth::Wide || (rank > Three && rank < Seven))) {
            sets.insert(sets.end(), {ranksFrom(Ace, rank), ranksFrom(Two, rank)});
        }
        if (rank > Two && rank < Ten && reach == Breadth::Wide) {
            sets.insert(sets.end(), {ranksFrom(rank, King), ranksFrom(rank, Ten), ranksFrom(rank, Nine)});
        }
    }
    if (reach == Breadth::Wide) {
        sets.insert(sets.end(), {even | faceRanks,
                                 even | EnumSet{Queen},
                                 odd | EnumSet{Jack, King},
                                 odd - EnumSet{Ace},
                                 faceRanks | EnumSet{Ace},
                                 {Ace, Two, Three, Five, Eight},
                                 {Two, Three, Five, Seven},
                                 ranksFrom(Two, King),
                                 {Ace, Two},
                                 {Queen, King}});
    }
    return sets;
}

/// A game that leaves a field out at its default never writes that value.
std::vector<double> likelyDefaults(const std::set<double>& seen) {
    std::vector<double> defaults{0};
    if (seen.empty()) {
        return defaults;
    }
    if (*seen.begin() >= 1) {
        defaults.push_back(1);
    }
    double stride = seen.size() == 1 ? 1 : unbounded;
    for (auto value = seen.begin(); std::next(value) != seen.end(); ++value) {
        stride = std::min(stride, *std::next(value) - *value);
    }
    const auto gap =
        std::ranges::adjacent_find(seen, [&](double a, double b) { return b - a > 1.5 * stride; });
    for (const double value : {*seen.rbegin() + stride, gap != seen.end() ? *gap + stride : 0}) {
        addOnce(defaults, value);
    }
    return defaults;
}

class VocabularyBuilder {
public:
    VocabularyBuilder(std::span<const Viewpoint> views, Breadth reach)
        : views_(views), narrow_(reach == Breadth::Narrow), wide_(reach == Breadth::Wide),
          perCard_(views[0].card != noCard), sets_(plainCardSets()) {
        for (const auto ranks : rankSets(reach)) {
            sets_.push_back({.ranks = ranks});
        }
    }

    Vocabulary build() && {
        addIds();
        for (const StateShape& shape : surveyState(views_)) {
            addState(shape);
        }
        addHandFeatures();
        addCardSets();
        if (wide_) {
            addDifferences();
        }
        const auto couldBeAModifier = [](const Feature& own) {
            return isTotalSoFar(own.kind) ||
                   (own.kind >= FeatureKind::ToLeft && own.kind <= FeatureKind::HouseRules) ||
                   own.kind == FeatureKind::HouseRule || own.kind >= FeatureKind::Flag;
        };
        if (narrow_) {
            std::erase_if(words_.quantities,
                          [&](const Quantity& own) { return couldBeAModifier(own.feature); });
            std::erase_if(words_.categories, couldBeAModifier);
        }
        return std::move(words_);
    }

private:
    void add(const Feature& feature, bool operand = false) {
        words_.quantities.push_back({feature});
        if (operand) {
            words_.operands.push_back(feature);
        }
    }
    void addParity(const Feature& feature) {
        for (int32_t modulo = 2; modulo <= (wide_ ? 7 : 2); ++modulo) {
            words_.quantities.push_back({.feature = feature, .modulo = modulo});
        }
    }

    void addIds() {
        constexpr size_t mostIds = 200;
        std::array<std::set<Name>, allPlaces.size()> ids;
        for (const Viewpoint& view : views_) {
            forEachEffect(*view.spec, [&](Place place, size_t, const Effect& effect) {
                if (auto& seen = ids[static_cast<size_t>(place)]; seen.size() < mostIds) {
                    seen.insert(effect.id);
                }
            });
        }
        const auto at = [&](Place place) {
            const auto& seen = ids[static_cast<size_t>(place)];
            return std::vector(seen.begin(), seen.end());
        };
        words_.categories.push_back({.kind = FeatureKind::Archetype, .ids = at(Place::Archetype)});
        for (const Name id : at(Place::Sticker)) {
            sets_.push_back({.sticker = id});
            words_.operands.push_back({.cards = sets_.back()});
        }
        for (const Name id : at(Place::HouseRule)) {
            add({.kind = FeatureKind::HouseRule, .ids = {id}});
        }
        for (const Name id : wide_ ? at(Place::Arcanum) : std::vector<Name>()) {
            add({.kind = FeatureKind::Held, .ids = {id}});
        }
        if (wide_) {
            words_.categories.push_back({.kind = FeatureKind::LeftIs, .ids = at(Place::Arcanum)});
            words_.categories.push_back({.kind = FeatureKind::RightIs, .ids = at(Place::Arcanum)});
        }
    }

    void addCardState(const StateShape& shape) {
        words_.choices.push_back({{}, onlyIf(atLeast({.kind = FeatureKind::Flag, .path = shape.path}, 1))});
        for (const std::string& text : shape.texts) {
            words_.choices.push_back(
                {{}, onlyIf(atLeast({FeatureKind::Text, {}, {Name(text)}, shape.path}, 1))});
        }
    }

    void addCardsIn(const StateShape& shape) {
        using enum FeatureKind;
        const Name path = shape.path;
        if (shape.suit) {
            sets_.push_back({.suitOf = path});
            shared_.push_back(sets_.back());
        }
        if (shape.rank) {
            sets_.push_back({.rankOf = path});
        }
        if (shape.rank && shape.suit) {
            sets_.push_back({.suitOf = path, .rankOf = path});
        }
        if (!shape.numbers.empty()) {
            return;
        }
        words_.cardPaths.push_back(path);
        for (CardSet cards : plainCardSets()) {
            cards.from = path;
            add({.cards = cards});
        }
        for (const FeatureKind kind : {Total, HardTotal, RankSum}) {
            add({kind, {.from = path}}, kind != RankSum);
        }
        addParity({HardTotal, {.from = path}});
        for (const CardPosition position : {CardPosition::First, CardPosition::Last}) {
            if (wide_ && shape.collection) {
                add({Total, {.position = position, .from = path}});
            }
        }
    }

    void addState(const StateShape& shape) {
        using enum FeatureKind;
        if (shape.path.text().starts_with("$card.")) {
            addCardState(shape);
            if (!perCard_) {
                return;
            }
        }
        const bool sometimesAbsent = std::ranges::any_of(
            views_, [&](const Viewpoint& view) { return !numberAt(shape.path.text(), view); });
        if (shape.flag || (sometimesAbsent && shape.numbers.empty())) {
            add({.kind = Flag, .path = shape.path});
        }
        if (shape.flag && sometimesAbsent) {
            add({.kind = Flag, .path = shape.path, .absent = 1});
        }
        if (!shape.numbers.empty() || shape.collection) {
            for (const double absent : sometimesAbsent ? likelyDefaults(shape.numbers) : std::vector{0.0}) {
                add({.kind = State, .path = shape.path, .absent = absent},
                    absent == 0 && shape.seen * 8 > std::min<size_t>(views_.size(), 500));
            }
        }
        if (!shape.numbers.empty()) {
            addParity({.kind = State, .path = shape.path});
        }
        if (!shape.texts.empty()) {
            Feature texts{.kind = Text, .path = shape.path};
            for (const char* key : {"$archetype", "$id"}) {
                add({Text, {}, {Name(key)}, shape.path});
            }
            for (const std::string& text : shape.texts) {
                texts.ids.emplace_back(text);
                if (shape.collection && wide_) {
                    add({Text, {}, {Name(text)}, shape.path});
                }
            }
            if (!shape.collection) {
                words_.categories.push_back(texts);
            }
        }
        const auto& numbers = shape.numbers;
        const bool rankLike =
            numbers.empty() || (*numbers.begin() >= 1 && *numbers.rbegin() >= 10 && *numbers.rbegin() <= 14);
        if ((shape.rank && rankLike) || shape.suit) {
            addCardsIn(shape);
        }
    }

    void addHandFeatures() {
        using enum FeatureKind;
        for (size_t i = 0; i < featureKindCount; ++i) {
            const auto kind = static_cast<FeatureKind>(i);
            const FeatureInput input = infoOf(kind).input;
            if (input == FeatureInput::None || input == FeatureInput::Cards) {
                add({kind}, !infoOf(kind).isFlag && (kind < Value || kind >= Hits || kind == DistinctSuits));
            }
            for (const CardPosition position :
                 {CardPosition::Kept, CardPosition::Dealt, CardPosition::Drawn, CardPosition::Ends}) {
                if (input == FeatureInput::Cards && (wide_ || position == CardPosition::Kept)) {
                    add({kind, {.position = position}});
                }
            }
        }
        for (const FeatureKind kind : {Total, HardTotal, Cards, Hits, Tray, ToLeft}) {
            addParity({kind});
        }
        words_.operands.insert(words_.operands.end(), {{Highest}, {Lowest}});
        std::vector<CardSet> single{{.position = CardPosition::First}, {.position = CardPosition::Last}};
        if (perCard_) {
            single.push_back({.position = CardPosition::This});
            addParity({CardsBefore});
        }
        if (wide_) {
            single.insert(single.end(), {{.position = CardPosition::Second},
                                         {.position = CardPosition::Third},
                                         {.only = CardPick::Lowest}});
        }
        for (const CardSet& card : single) {
            for (const FeatureKind kind : {HardTotal, Value, RankSum}) {
                add({kind, card}, kind == HardTotal);
            }
            addParity({HardTotal, card});
        }
    }

    void addCardSets() {
        using enum CardPosition;
        sets_.insert(sets_.end(), {{.stickered = true}, {.stickered = false}, {.rankOf = Name("$another")}});
        std::vector<CardSet> narrowable = plainCardSets();
        narrowable.push_back({.stickered = true});
        append(narrowable, shared_);
        for (const CardSet& cards : narrowable) {
            add({FeatureKind::Every, cards});
            words_.operands.push_back({.cards = cards});
        }
        if (wide_) {
            addRareCardSets(narrowable);
            narrowable = sets_;
        }
        for (CardSet cards : sets_) {
            add({.cards = cards});
            words_.choices.push_back({cards});
            if (perCard_) {
                cards.position = This;
                add({.cards = cards});
            }
        }
        for (const CardSet& cards : narrowable) {
            addNarrowed(cards);
        }
        words_.choices.push_back({});
        if (perCard_) {
            words_.choices.push_back({{.position = This}});
        }
        for (const CardPosition position : {First, Second, Third, Last, Ends, Dealt, Drawn, Kept}) {
            words_.choices.push_back({{.position = position}});
        }
        words_.choices.insert(words_.choices.end(), {{{.only = CardPick::Highest}},
                                                     {{.only = CardPick::Lowest}},
                                                     {{.position = Kept, .only = CardPick::Last}},
                                                     {{.position = First, .others = true}},
                                                     {{.position = Last, .others = true}},
                                                     {{.position = Ends, .others = true}}});
        for (const double parity : {0, 1}) {
            words_.choices.push_back(
                {{}, onlyIf({{.feature = {FeatureKind::CardsBefore}, .modulo = 2}, parity, parity})});
        }
    }

    void addNarrowed(const CardSet& whole) {
        using enum CardPosition;
        const bool twoTests = !whole.ranks.empty() && !whole.suits.empty();
        for (const CardPosition position : {First, Last, Kept, Dealt, Drawn}) {
            CardSet cards = whole;
            cards.position = position;
            if (!twoTests && (position == First || position == Last || (wide_ && sizeOf(whole) <= 5))) {
                add({.cards = cards});
                words_.choices.push_back({cards});
            }
        }
        for (const CardPick pick : {CardPick::First, CardPick::Last}) {
            CardSet cards = whole;
            cards.only = pick;
            if (!twoTests) {
                words_.choices.push_back({cards});
            }
        }
    }

    void addRareCardSets(const std::vector<CardSet>& plain) {
        for (const CardSet& cards : plain) {
            add({FeatureKind::HardTotal, cards});
            addParity({.cards = cards});
        }
        for (const CardSet& cards : std::vector(sets_)) {
            add({FeatureKind::Every, cards});
        }
        for (const uint32_t suits : {3, 5, 10, 12, 7, 11, 13, 14}) {
            sets_.push_back({.suits = EnumSet<Suit>::fromBits(suits)});
        }
        for (const std::string_view card : handCardNames) {
            sets_.insert(sets_.end(), {{.suitOf = Name(card)}, {.rankOf = Name(card)}});
        }
        sets_.push_back({.rankOf = Name("$another"), .others = true});
        for (const CardSet& suited : plain) {
            for (const auto ranks :
                 {faceRanks, {Rank::Ace}, {Rank::Jack}, {Rank::Queen}, {Rank::King}, {Rank::Seven}}) {
                if (!suited.suits.empty()) {
                    sets_.push_back({ranks, suited.suits});
                }
            }
        }
    }

    /// For comparisons: "beats the dealer by 3", "more red cards than black".
    void addDifferences() {
        constexpr size_t mostCompared = 14;
        std::vector<Feature> compared{{FeatureKind::Total}, {FeatureKind::Cards}, {FeatureKind::Tray}};
        for (const Feature& operand : words_.operands) {
            if ((!operand.path.empty() || !operand.cards.from.empty()) && compared.size() < mostCompared) {
                compared.push_back(operand);
            }
        }
        const auto difference = [&](const Feature& a, const Feature& b) {
            words_.quantities.push_back({a, Combination::Minus, b});
        };
        for (size_t a = 0; a < compared.size(); ++a) {
            for (size_t b = a + 1; b < compared.size(); ++b) {
                difference(compared[a], compared[b]);
            }
        }
        const std::vector<CardSet> plain = plainCardSets();
        difference({.cards = plain[4]}, {.cards = plain[5]});
        const auto pipsAt = [](CardPosition position) {
            return Feature{FeatureKind::HardTotal, {.position = position}};
        };
        difference(pipsAt(CardPosition::Last), pipsAt(CardPosition::First));
        difference(pipsAt(CardPosition::Second), pipsAt(CardPosition::First));
        difference({FeatureKind::Highest}, {FeatureKind::Lowest});
        difference({FeatureKind::Cards}, {FeatureKind::Run});
        difference({FeatureKind::Cards}, {FeatureKind::Hits});
    }

    std::span<const Viewpoint> views_;
    bool narrow_;
    bool wide_;
    bool perCard_;
    std::vector<CardSet> sets_;
    /// Those of `sets_` that go by a suit in the run state.
    std::vector<CardSet> shared_;
    Vocabulary words_;
};

} // namespace

Vocabulary vocabularyFor(std::span<const Viewpoint> views, Breadth reach) {
    return views.empty() ? Vocabulary() : VocabularyBuilder(views, reach).build();
}

} // namespace cascade
