#include "model/profile/survey/survey.h"

#include "model/reference/trust.h"
#include "model/scoring/steps.h"

namespace cascade {

void Survey::add(const HandSpec& bound, const Track& witness, const ReferenceTerms& terms) {
    const Ruleset& rules = terms.rules;
    const auto [entry, isNew] = games_.try_emplace(Profile::statedBy(rules));
    Game& game = entry->second;
    if (isNew) {
        game.polls.fill(ConventionPoll(AllowedConventions::opening(rules.open, rules.conventions)));
    }
    game.open = game.open || conventionsFor(bound, &witness, terms).open().any();

    // These numbers read the same under any conventions.
    std::vector<NumberSeen> numbers = numbersIn(bound, witness, rules.conventions, terms.audit);
    thread_local HandSpec spec;
    spec = bound;
    if (terms.answerBends != nullptr) {
        adoptArchetype(spec, witness);
    }
    // Whoever bent a number, the hand still shows the conventions.
    for (const NumberSeen& seen : numbers) {
        if (seen.bent) {
            bendTo(seen, spec);
            anyBend_ = true;
        }
    }
    if (bends_) {
        bends_->add(bound, std::move(numbers));
    }
    if (const auto gift = giftThatMayBeUnscaled(spec, witness)) {
        gifts_[*gift].insert(longGameFactor(spec));
    }
    if (rules.open.any()) {
        takeLimits(terms.sources.limits, witness, rules.conventions, terms.audit, spec);
        // With every amount on trust, a wrong rule cannot pass for another convention.
        const Contributions known = pipsAlone(spec);
        Auditor auditor(spec, known, witness, terms.audit);
        game.polls[static_cast<size_t>(scores(spec) ? Outcome::Win : spec.outcome)].add(
            auditor, conventionsAtStake(spec));
    }
}

void Survey::add(Survey&& other) {
    for (const auto& [stated, more] : other.games_) {
        const auto [own, isNew] = games_.try_emplace(stated, more);
        own->second.open |= more.open;
        for (size_t outcome = 0; outcome < more.polls.size() && !isNew; ++outcome) {
            own->second.polls[outcome].add(more.polls[outcome]);
        }
    }
    anyBend_ |= other.anyBend_;
    if (bends_ && other.bends_) {
        bends_->add(std::move(*other.bends_));
    }
    for (auto& [gift, factors] : other.gifts_) {
        gifts_[gift].merge(factors);
    }
}

bool Survey::conclusive() const {
    return (bends_ || !anyBend_) && std::ranges::all_of(games_, [](const auto& entry) {
               return !entry.second.open ||
                      std::ranges::all_of(entry.second.polls, &ConventionPoll::conclusive);
           });
}

Survey Survey::again() const {
    Survey next;
    for (const auto& [stated, game] : games_) {
        std::ranges::transform(game.polls, next.games_[stated].polls.begin(), &ConventionPoll::again);
    }
    if (anyBend_) {
        next.bends_.emplace();
    }
    return next;
}

Profile Survey::profile() const {
    Profile profile{.settled = !games_.empty()};
    const OpenConventions nonScoring = conventionsNamed({"nonScoring"});
    bool hasABeatOfItsOwn = false;
    for (const auto& [stated, game] : games_) {
        auto& byOutcome = profile.conventions[stated];
        for (size_t outcome = 0; outcome < byOutcome.size(); ++outcome) {
            byOutcome[outcome] = {stated.first};
            if (game.open) {
                // A what-if may turn a win into a bust.
                const auto unscored = outcome == static_cast<size_t>(Outcome::Win)
                                          ? static_cast<size_t>(Outcome::Bust)
                                          : outcome;
                game.polls[static_cast<size_t>(Outcome::Win)].narrow(~nonScoring, byOutcome[outcome]);
                game.polls[unscored].narrow(nonScoring, byOutcome[outcome]);
            }
        }
        hasABeatOfItsOwn |=
            byOutcome[0].allows(conventionNamed("longGameBeat"), static_cast<size_t>(LongGameBeat::Applies));
    }
    if (bends_) {
        bends_->conclude(profile);
    }
    // Where the Long Game has a beat of its own, the archetype's mult is rightly the same for any hits.
    profile.longGameSkipped = !hasABeatOfItsOwn && std::ranges::any_of(gifts_, [](const auto& gift) {
        return gift.second.size() > 1;
    });
    return profile;
}

} // namespace cascade
