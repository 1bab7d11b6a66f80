#include "model/learn/effects/rule_size.h"
#include "model/learn/laws/class_search.h"

namespace cascade {
namespace {

/// An engine may name a bust by the cards before the last.
constexpr CardSet kept{.position = CardPosition::Kept};

/// What an engine could go by. It knows the cards and the flags; and for the outcome, numbers such as the
/// dealer's.
VocabularyFor wordsFor(HandFact fact) {
    const auto isUsable = [fact](const Feature& own) {
        if (own.kind == FeatureKind::Flag || own.kind == FeatureKind::State || !own.cards.from.empty()) {
            const bool ofTheSpec = own.path.text().find('$') == std::string_view::npos;
            return ofTheSpec && (own.kind == FeatureKind::Flag || fact == HandFact::Outcome);
        }
        const CardSet& cards = own.cards;
        const bool byOneTrait =
            cards == CardSet{.suits = cards.suits} ||
            (cards == CardSet{.ranks = cards.ranks} && sizeOf(cards) <= sizeOf(CardSet{{Rank::Seven}}));
        return infoOf(own.kind).input == FeatureInput::Cards &&
               (cards == CardSet() || (fact == HandFact::Archetype &&
                                       (cards == kept || (byOneTrait && own.kind <= FeatureKind::Every))));
    };
    return [isUsable](std::span<const Viewpoint> views) {
        std::vector<Quantity> all = widestVocabulary(views).quantities;
        all.push_back({{FeatureKind::Cards, kept}, Combination::Minus, {FeatureKind::Run, kept}});
        return Vocabulary{filtered(all, [&](const Quantity& own) {
            return isUsable(own.feature) && isUsable(own.other) && own.modulo == 0;
        })};
    };
}

/// Empty if the spec does not give it.
Name classOf(HandFact fact, const HandSpec& spec) {
    if (fact == HandFact::Archetype) {
        return spec.archetype.value_or(Effect()).id;
    }
    return spec.written.has(SpecField::Outcome) ? Name(nameOf(spec.outcome)) : Name();
}

/// A class that is too rare to learn is left out, and never accused.
std::vector<LawCase> searchCommonClasses(HandFact fact, std::span<const LawSighting> hands, Law& law) {
    // More than an engine has.
    constexpr size_t mostClasses = 24;
    const std::vector<Name> all =
        mapped(hands, [&](const LawSighting& own) { return classOf(fact, own.hand.spec); });
    std::vector<Name> classes = filtered(std::set(all.begin(), all.end()), [&](Name id) {
        return !id.empty() && static_cast<size_t>(std::ranges::count(all, id)) >= fewestSightings;
    });
    std::vector<LawCase> cases;
    for (size_t i = 0; i < hands.size() && classes.size() <= mostClasses; ++i) {
        if (const auto own = std::ranges::find(classes, all[i]); own != classes.end()) {
            cases.push_back({{hands[i].hand.spec, noEffect},
                             -1,
                             static_cast<double>(own - classes.begin()),
                             &hands[i].hand});
        }
    }
    searchClasses(law, cases, classes, wordsFor(fact));
    if (fact == HandFact::Archetype || classes.size() < outcomeNames.size()) {
        leaveUnchecked(
            law, atMost({.kind = fact == HandFact::Archetype ? FeatureKind::Archetype : FeatureKind::Outcome,
                         .ids = classes},
                        0));
    }
    return cases;
}

std::vector<LawCase> searchHits(std::span<const LawSighting> hands, Law& law) {
    std::vector<LawCase> cases;
    for (const auto& [hand, place] : hands) {
        if (hand.spec.written.has(SpecField::HitCount)) {
            cases.push_back({{hand.spec, noEffect}, 0, static_cast<double>(hand.spec.hitCount), &hand});
        }
    }
    if (cases.size() >= fewestSightings) {
        searchMoves(law, cases, wordsFor(HandFact::HitCount));
    }
    if (!law.moves.empty() && !law.moves.back().when.always()) {
        law.moves.emplace_back();
    }
    for (Move& move : law.moves) {
        move.keeps = 0;
    }
    return cases;
}

/// A charm or a house rule may be there to change what the engine calls a hand, which shows only now and
/// then.
void leaveRareEffectsUnchecked(std::span<const LawSighting> hands, Law& law) {
    std::map<EffectId, size_t> held;
    for (const LawSighting& own : hands) {
        forEachEffect(own.hand.spec, [&](Place place, size_t, const Effect& effect) {
            ++held[{place, effect.id}];
        });
    }
    for (const auto& [place, kind] :
         {std::pair(Place::HouseRule, FeatureKind::HouseRule), {Place::Arcanum, FeatureKind::Held}}) {
        Feature rare{kind};
        for (const auto& [id, count] : held) {
            if (id.first == place && count < toMeetARareHand) {
                rare.ids.push_back(id.second);
            }
        }
        // A list in a ruleset has a limit, and with so many the law would say next to nothing.
        if (rare.ids.size() > limits::arcana) {
            law.unchecked = Condition();
        } else if (!rare.ids.empty()) {
            leaveUnchecked(law, atLeast(rare, 1));
        }
    }
}

/// A run of wins alone shows nothing of a bust, but blackjack has none at 21 or under unless a boss says so.
void assumeBlackjack(std::span<const LawSighting> hands, Law& law) {
    const Condition withinLimit = onlyIf(atMost({FeatureKind::Total}, 21));
    if (std::ranges::none_of(hands, [&](const LawSighting& own) {
            return own.hand.spec.outcome == Outcome::Bust && holds(withinLimit, {own.hand.spec, noEffect});
        })) {
        law.moves = {{.when = withinLimit, .keeps = 0, .oneOf = {Name("loss"), Name("push"), Name("win")}}};
        law.unchecked = onlyIf(atLeast({FeatureKind::HouseRules}, 1));
    }
}

LearnedLaw learnLawOf(HandFact fact, std::span<const LawSighting> hands) {
    LearnedLaw learned{ofTheHand(), {Name(handFactNames[static_cast<size_t>(fact)])}};
    Law& law = learned.law;
    const std::vector<LawCase> cases =
        fact == HandFact::HitCount ? searchHits(hands, law) : searchCommonClasses(fact, hands, law);
    if (law.moves.empty() && fact == HandFact::Outcome) {
        assumeBlackjack(hands, law);
    }
    if (law.moves.empty()) {
        return learned;
    }
    const auto asItStands = std::make_shared<const Law>(law);
    std::vector<size_t> exceptions;
    for (size_t i = 0; i < cases.size(); ++i) {
        if (rulingOnHand(asItStands, cases[i].hand->spec).broken()) {
            exceptions.push_back(i);
        }
    }
    judgeLaw(learned, cases, exceptions, widestVocabulary);
    leaveRareEffectsUnchecked(hands, law);
    return learned;
}

} // namespace

void addHandJobs(std::span<const LawSighting> hands, LawJobs& into) {
    for (const HandFact fact : {HandFact::Archetype, HandFact::Outcome, HandFact::HitCount}) {
        into.emplace_back(
            [=] { return hands.size() >= toMeetARareHand ? learnLawOf(fact, hands) : LearnedLaw(); });
    }
}

} // namespace cascade
