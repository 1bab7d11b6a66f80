#include "model/learn/modifiers/modifier_study.h"

#include "model/learn/effects/game_study.h"
#include "model/learn/modifiers/hearing.h"
#include "model/learn/modifiers/pooling.h"

#include <utility>

namespace cascade {
namespace {

/// A modifier that shows only once another is described takes one more round. Games have no longer chains.
constexpr int mostRounds = 3;

std::vector<Clause> alteringAll(const Modifier& modifier) {
    return modifier.flag ? std::vector{modifier.clause({.whom = Whom::Self})}
                         : std::vector{altering(Whom::All), altering(Whom::Pips)};
}

class ModifierStudy {
public:
    ModifierStudy(RuledHands& hands, const LearningTerms& terms, StudyResult previous)
        : terms_(terms), result_(std::move(previous)), hearing_(hands, result_) {}

    StudyResult run() && {
        const std::vector<Observation>& hands = hearing_.hands.hands();
        // The first sketches are blurred by the worst modifiers, which may hide others.
        bool mayHideMore = result_.effects.empty();
        for (int round = 0; mayHideMore && round < mostRounds; ++round) {
            result_.effects = sketchGame(hands, terms_, result_.effects);
            hearing_.bindToDrafts();
            mayHideMore = suspectMore();
        }
        for (const Observation& hand : hands) {
            forEachEffect(hand.spec, [&](Place place, size_t, const Effect& effect) {
                result_.effects.try_emplace({place, effect.id});
            });
        }
        for (int round = 0; round < mostRounds; ++round) {
            study();
            const bool described = describeSuspects();
            if (!suspectMore() && !described) {
                break;
            }
        }
        study();
        coverWhatIsLeft(hearing_);
        study();
        believeSilentModifiers();
        // What is taken out of force may leave a copy, or the pips, with nothing to go by.
        for (size_t failed = contradictRules(hearing_), before = SIZE_MAX; failed > 0 && failed < before;) {
            before = std::exchange(failed, contradictRules(hearing_));
        }
        return std::move(result_);
    }

private:
    /// Unless the modifiers are as they were at the last study.
    void study() {
        if (auto clauses = mapped(result_.modifiers, &Modifier::clauses); studied_ != clauses) {
            hearing_.bindToDrafts();
            result_.effects = studyGame(hearing_.hands.hands(), terms_, result_.effects);
            hearing_.bindToDrafts();
            studied_ = std::move(clauses);
        }
    }

    bool suspectMore() {
        bool any = false;
        for (const Modifier& suspect : findSuspects(hearing_.hands, hearing_.hands.tryOnAll())) {
            const auto same = [&](const Modifier& other) { return other.sameAs(suspect); };
            Modifier* known = firstWhere(result_.modifiers, same);
            if (known == nullptr) {
                known = &result_.modifiers.emplace_back(suspect);
            } else if (known->clauses.empty() && std::ranges::none_of(heardAgain_, same)) {
                // One that was cleared keeps its place, with no clauses, and gets one more hearing.
                heardAgain_.push_back(suspect);
            } else {
                continue;
            }
            known->clauses = alteringAll(suspect);
            any = true;
        }
        hearing_.bindToDrafts();
        return any;
    }

    bool describeSuspects() {
        bool any = false;
        for (Modifier& modifier : result_.modifiers) {
            if (modifier.clauses == alteringAll(modifier)) {
                describe(modifier, hearing_);
                any |= modifier.clauses != alteringAll(modifier);
            }
        }
        return any;
    }

    /// To modify is business enough: such an effect need not be silent for as long to be believed.
    void believeSilentModifiers() {
        for (const Modifier& modifier : result_.modifiers) {
            if (modifier.flag || std::ranges::all_of(modifier.clauses, onlyAlters)) {
                continue;
            }
            LearnedRule& own = result_.effects.at(modifier.id);
            if (own.grasp == Grasp::TooRare && own.firings == 0 && own.sightings >= fewestSightings) {
                own.grasp = Grasp::Learned;
                own.rule = own.draft.rule;
            }
        }
    }

    const LearningTerms& terms_;
    StudyResult result_;
    Hearing hearing_;
    /// The modifiers' clauses at the last study.
    std::optional<std::vector<std::vector<Clause>>> studied_;
    std::vector<Modifier> heardAgain_;
};

} // namespace

StudyResult studyWithModifiers(RuledHands& hands, const LearningTerms& terms, StudyResult previous) {
    return ModifierStudy(hands, terms, std::move(previous)).run();
}

RuleTable enforcedRules(const StudyResult& study) {
    RuleTable own;
    for (const auto& [id, effect] : study.effects) {
        own[id] = effect.rule;
    }
    return withModifiers(std::move(own), study.modifiers);
}

} // namespace cascade
