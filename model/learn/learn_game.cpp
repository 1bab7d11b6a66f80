#include "model/learn/learn_game.h"

#include "model/learn/effects/experiments.h"
#include "model/learn/effects/silent_copiers.h"
#include "model/learn/modifiers/caution.h"

#include <unordered_set>

namespace cascade {
namespace {

/// The same hand again is no more evidence.
void addUnseen(std::vector<Observation> more, std::unordered_set<size_t>& seen,
               std::vector<Observation>& into) {
    for (Observation& hand : more) {
        size_t hash = std::hash<std::string>()(identityOf(hand.spec));
        for (const auto& queue : hand.fired) {
            for (const auto& firing : queue) {
                hash = hash * 31 + std::hash<double>()((static_cast<double>(firing.amounts.chips) +
                                                        firing.amounts.mult + 0.5) *
                                                       firing.amounts.xMult);
            }
        }
        if (seen.insert(hash).second) {
            into.push_back(std::move(hand));
        }
    }
}

/// One convention then says what each sticker's rule would have to.
bool leaveSilentStickersToConvention(const std::vector<Observation>& hands, LearnedRules& effects) {
    bool anyWithout = false;
    for (const Observation& hand : hands) {
        size_t events = 0;
        for (const Contribution& firing : hand.fired[Queue::Cards]) {
            if (firing.type == EventType::StickerScore && !firing.amounts.adds()) {
                return false;
            }
            events += firing.type == EventType::StickerScore ? 1 : 0;
        }
        const auto& cards = hand.spec.cards;
        anyWithout =
            anyWithout || events < static_cast<size_t>(std::ranges::count_if(
                                       cards, [](const Card& card) { return card.sticker.has_value(); }));
    }
    for (auto& [id, effect] : effects) {
        if (id.first == Place::Sticker && anyWithout && effect.learned()) {
            effect.rule.clauses.resize(std::max<size_t>(effect.rule.clauses.size(), 1));
            for (Clause& clause : effect.rule.clauses) {
                clause.showsZero = clause.showsZero == true ? clause.showsZero : std::nullopt;
            }
        }
    }
    return anyWithout;
}

} // namespace

void LearnedGame::writeInto(Ruleset& rules) const {
    rules.learned = rules.wary = true;
    for (const auto& [id, effect] : effects) {
        setRule(rules, id.first, id.second, effect.rule);
    }
}

LearnedGame learnGame(std::vector<Observation> hands, const LearningTerms& terms) {
    constexpr uint64_t rounds = 3;
    std::unordered_set<size_t> seen;
    std::vector<Observation> all;
    addUnseen(std::move(hands), seen, all);
    const size_t given = all.size();
    std::vector<Name> silentCopiers;
    std::optional<RuledHands> ruled;
    StudyResult study;
    const auto studyAll = [&] {
        std::vector<Observation> credited = all;
        silentCopiers = creditSilentCopiers(credited);
        study = studyWithModifiers(ruled.emplace(std::move(credited)), terms, std::move(study));
    };
    studyAll();
    for (uint64_t round = 0; terms.ask && round < rounds; ++round) {
        const size_t before = all.size();
        addUnseen(terms.ask(experimentsOn(std::span(all).first(given), study.effects, terms.about, round)),
                  seen, all);
        const RuleTable previous = enforcedRules(study);
        if (all.size() == before || (studyAll(), enforcedRules(study) == previous)) {
            break;
        }
    }
    doubtWhatWasNotSeen(*ruled, study);
    LearnedGame game{.effects = study.effects, .experiments = all.size() - given};
    game.skipsSilentStickers = leaveSilentStickersToConvention(all, study.effects);
    for (auto& [id, rule] : enforcedRules(study)) {
        for (Clause& clause : rule.clauses) {
            if (clause.copies && contains(silentCopiers, id.second)) {
                clause.copies->credit = CopyCredit::CopiedSlot;
            }
        }
        game.effects.at(id).rule = std::move(rule);
    }
    return game;
}

} // namespace cascade
