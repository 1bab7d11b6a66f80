#include "model/learn/effects/game_study.h"

#include "model/learn/effects/build_differences.h"
#include "model/learn/effects/copy_search.h"
#include "model/learn/effects/retrigger_search.h"
#include "model/learn/effects/rule_refining.h"
#include "model/learn/effects/rule_search.h"

namespace cascade {
namespace {

/// One effect, while it is being learned.
struct StudiedEffect {
    EffectId id;
    std::vector<Sighting> sightings;
    /// By sighting: its entry in the spec.
    std::vector<Effect*> entries;
    DraftRule draft;
    std::vector<size_t> exceptions;
    bool mayCopy = false;
    LearnedRule result;

    void adopt(DraftRule rule) {
        draft = std::move(rule);
        exceptions = exceptionsTo(draft.rule, sightings);
    }

    /// To its draft, except in the hands where that is wrong, so that no other effect is blamed for those.
    void bind() {
        const bool usable = exceptions.size() * 2 < sightings.size() && !draft.rule.alwaysRecorded();
        for (Effect* entry : entries) {
            entry->onTrust = !usable;
            entry->rule = usable ? &draft.rule : nullptr;
        }
        for (const size_t position : exceptions) {
            entries[position]->onTrust = true;
            entries[position]->rule = nullptr;
        }
    }
};

class GameStudy {
public:
    GameStudy(std::vector<Observation> hands, const LearningTerms& terms, const LearnedRules& previous)
        : hands_(std::move(hands)), terms_(terms), previous_(previous) {
        std::map<EffectId, StudiedEffect> byId;
        for (Observation& hand : hands_) {
            forEachSeat(hand.spec, [&](Seat seat, Effect& entry) {
                StudiedEffect& effect = byId[{seat.place, entry.id}];
                effect.id = {seat.place, entry.id};
                // What it does in spite of a modifier is no evidence of its own rule.
                const auto is = [&](Manner manner) {
                    return modificationOf(hand.spec, seat, manner, hand.play) != nullptr;
                };
                entry = {.id = entry.id,
                         .onTrust = is(Manner::Alters) || is(Manner::Scales),
                         .state = entry.state};
                if (!entry.onTrust && !is(Manner::Silences)) {
                    effect.sightings.emplace_back(hand, seat);
                    effect.entries.push_back(&entry);
                }
            });
        }
        for (auto& entry : byId) {
            effects_.push_back(std::move(entry.second));
        }
    }

    LearnedRules sketch() {
        forEach([&](StudiedEffect& effect) {
            if (effect.sightings.size() >= fewestSightings && !looksLikeACopier(effect.sightings)) {
                effect.result.draft = sketchRule(effect.sightings, previousDraft(effect, false));
            }
        });
        LearnedRules sketches;
        for (const StudiedEffect& effect : effects_) {
            sketches[effect.id] = effect.result;
        }
        return sketches;
    }

    LearnedRules run() {
        forEach([&](StudiedEffect& effect) { draftAmounts(effect); });
        followSiblings(Place::Archetype);
        agreeOnAgain();
        bindAll();
        draftCopies();
        draftRetriggers();
        settleRepeats();
        judgeAll();
        LearnedRules learned;
        for (StudiedEffect& effect : effects_) {
            learned[effect.id] = std::move(effect.result);
        }
        return learned;
    }

private:
    template <class Work> void forEach(const Work& work) {
        terms_.sideBySide(effects_.size(), [&](size_t i) { work(effects_[i]); });
    }
    void bindAll() { std::ranges::for_each(effects_, std::mem_fn(&StudiedEffect::bind)); }
    DraftRule previousDraft(const StudiedEffect& effect, bool retriggering) const {
        const auto found = previous_.find(effect.id);
        return found != previous_.end() && found->second.draft.rule.retriggers() == retriggering
                   ? found->second.draft
                   : DraftRule();
    }

    void draftAmounts(StudiedEffect& effect) const {
        if (effect.sightings.size() >= fewestSightings) {
            effect.mayCopy = looksLikeACopier(effect.sightings);
            effect.adopt(effect.mayCopy ? DraftRule()
                                        : draftRule(effect.sightings, previousDraft(effect, false)));
        }
    }

    /// If archetypes have levels then a rare one has too, and it may never have been seen at another.
    void followSiblings(Place place) {
        std::vector<Quantity> used;
        for (const StudiedEffect& effect : effects_) {
            std::vector<Quantity> own;
            forEachQuantity(effect.draft.rule, [&](const Quantity& quantity) {
                if (effect.id.first == place && effect.exceptions.size() * 5 < effect.sightings.size() &&
                    !contains(own, Quantity{quantity.feature})) {
                    own.push_back({quantity.feature});
                }
            });
            append(used, own);
        }
        const auto commonest = std::ranges::max_element(used, [&](const Quantity& a, const Quantity& b) {
            return std::ranges::count(used, a) < std::ranges::count(used, b);
        });
        if (used.empty() || std::ranges::count(used, *commonest) < 2) {
            return;
        }
        for (StudiedEffect& effect : effects_) {
            if (effect.id.first != place || effect.sightings.empty()) {
                continue;
            }
            DraftRule draft{searchRule(effect.sightings, Breadth::Usual, std::span(&*commonest, 1)), true};
            const double first = valueOf(*commonest, effect.sightings[0].view());
            if (!exceptionsTo(draft.rule, effect.sightings, 0).empty()) {
                continue;
            }
            if (std::ranges::all_of(effect.sightings, [&](const Sighting& own) {
                    return valueOf(*commonest, own.view()) == first;
                })) {
                draft.rule.recorded = onlyIf({*commonest, first, first, true});
            }
            effect.adopt(std::move(draft));
        }
    }

    /// Whether per-card charms fire again is up to the resolver, so one that never showed follows the rest.
    void agreeOnAgain() {
        int balance = 0;
        std::vector<StudiedEffect*> undecided;
        const auto withAgain = [](Rule rule, bool again) {
            for (Clause& clause : rule.clauses) {
                clause.again = again && clause.each;
            }
            return rule;
        };
        for (StudiedEffect& effect : effects_) {
            const std::array forms{withAgain(effect.draft.rule, false), withAgain(effect.draft.rule, true)};
            if (forms[0] != forms[1]) {
                const size_t without = exceptionsTo(forms[0], effect.sightings).size();
                const size_t with = exceptionsTo(forms[1], effect.sightings).size();
                balance += with < without ? 1 : (with > without ? -1 : 0);
                if (with == without && with == effect.exceptions.size()) {
                    undecided.push_back(&effect);
                }
            }
        }
        for (StudiedEffect* effect : undecided) {
            effect->draft.rule = withAgain(effect->draft.rule, balance > 0);
        }
    }

    /// Twice, since a chain shows only once the other copiers are known.
    void draftCopies() {
        for (int round = 0; round < 2; ++round) {
            for (StudiedEffect& effect : effects_) {
                const bool candidate =
                    effect.mayCopy || effect.exceptions.size() * 4 > effect.sightings.size();
                const auto copy = candidate ? searchCopy(effect.sightings) : std::nullopt;
                if (copy && (effect.mayCopy ||
                             costOf(*copy, effect.sightings) < costOf(effect.draft.rule, effect.sightings))) {
                    effect.mayCopy = true;
                    effect.draft = {*copy};
                    effect.exceptions.clear();
                    effect.bind();
                }
            }
        }
    }

    void draftRetriggers() {
        std::set<EffectId> silent;
        std::set<EffectId> copiers;
        for (const StudiedEffect& effect : effects_) {
            if (effect.mayCopy) {
                copiers.insert(effect.id);
            } else if (std::ranges::all_of(effect.sightings, std::mem_fn(&Sighting::silent))) {
                silent.insert(effect.id);
            }
        }
        retriggerers_ = findRetriggerers(hands_, silent, copiers);
        forEach([&](StudiedEffect& effect) {
            if (!retriggerers_.contains(effect.id) || effect.sightings.size() < fewestSightings) {
                return;
            }
            for (Sighting& sighting : effect.sightings) {
                creditIfAlone(sighting, copiers);
            }
            effect.adopt(draftRule(effect.sightings, previousDraft(effect, true)));
        });
        bindAll();
    }

    /// The hand's repeats are all its own if nothing else there could have caused one.
    void creditIfAlone(Sighting& sighting, const std::set<EffectId>& copiers) const {
        bool alone = true;
        forEachSeat(sighting.hand->spec, [&](Seat seat, const Effect& other) {
            const bool could =
                retriggerers_.contains({seat.place, other.id}) || copiers.contains({seat.place, other.id});
            alone = alone && (!could || seat == sighting.seat);
        });
        if (alone) {
            auto& cards = sighting.repeats.emplace();
            for (const Trigger& trigger : sighting.hand->play.triggers) {
                if (trigger.isRepeat) {
                    cards.push_back(trigger.card);
                }
            }
            std::ranges::sort(cards);
        }
    }

    /// Tries each choice on all of `those` at once, and keeps the one that most of their hands bear out.
    template <class Choices, class Apply>
    void chooseFor(const std::vector<StudiedEffect*>& those, const Choices& choices, const Apply& apply) {
        constexpr size_t mostHandsEach = 400;
        std::vector<Rule> best;
        size_t fewest = SIZE_MAX;
        const auto weigh = [&] {
            size_t wrong = 0;
            std::vector<Rule> rules;
            for (const StudiedEffect* effect : those) {
                rules.push_back(effect->draft.rule);
                for (size_t i = 0; i < effect->sightings.size();
                     i += effect->sightings.size() / mostHandsEach + 1) {
                    wrong += cardsScoreAsRuled(*effect->sightings[i].hand) == true ? 0 : 1;
                }
            }
            best = wrong < fewest ? rules : best;
            fewest = std::min(fewest, wrong);
        };
        weigh();
        for (size_t i = 0; i < choices.size() && fewest > 0; ++i) {
            for (StudiedEffect* effect : those) {
                apply(effect->draft.rule, choices[i]);
            }
            weigh();
        }
        for (size_t i = 0; i < those.size(); ++i) {
            those[i]->draft.rule = best[i];
        }
    }

    /// First for the whole game, so that a rare effect follows the rest, then for each.
    void settleRepeats() {
        std::vector<StudiedEffect*> retriggering;
        std::vector<StudiedEffect*> copying;
        for (StudiedEffect& effect : effects_) {
            if (effect.draft.rule.retriggers() || effect.draft.rule.copies()) {
                (effect.draft.rule.copies() ? copying : retriggering).push_back(&effect);
            }
        }
        const auto repeatSo = [](Rule& rule, const Repeating& way) { rule.repeating = way; };
        const auto copyRetriggers = [](Rule& rule, bool copied) {
            for (Clause& clause : rule.clauses) {
                copied ? clause.copies->skips.remove(Copied::Retriggers)
                       : clause.copies->skips.add(Copied::Retriggers);
            }
        };
        chooseFor(retriggering, waysToRepeat(), repeatSo);
        chooseFor(copying, std::array{true, false}, copyRetriggers);
        for (StudiedEffect* effect : retriggering) {
            chooseFor({effect}, waysToRepeat(), repeatSo);
        }
        for (StudiedEffect* effect : copying) {
            chooseFor({effect}, std::array{true, false}, copyRetriggers);
        }
    }

    /// Its own, and the hands whose cards score otherwise although nothing else is to blame.
    std::vector<size_t> exceptionsInContext(const StudiedEffect& effect) const {
        const bool copies = effect.draft.rule.copies();
        std::vector<size_t> wrong;
        for (size_t i = 0; i < effect.sightings.size(); ++i) {
            const Sighting& sighting = effect.sightings[i];
            const auto& arcana = sighting.hand->spec.arcana;
            const bool besideCopier = std::ranges::any_of(
                arcana, [](const Effect& other) { return other.rule != nullptr && other.rule->copies(); });
            const bool answerable = copies || (effect.draft.rule.retriggers() && !besideCopier);
            if (!reproduces(effect.draft.rule, sighting) ||
                (answerable && cardsScoreAsRuled(*sighting.hand) == false)) {
                wrong.push_back(i);
            }
        }
        return wrong;
    }

    /// Some games' copiers copy a retrigger and some do not, so one that never had the chance is not held to
    /// either.
    void doubtCopiedRetriggers(StudiedEffect& effect) const {
        Rule& rule = effect.result.rule;
        if (!effect.result.learned() || retriggerers_.empty() || rule.clauses.empty() ||
            !rule.clauses[0].copies) {
            return;
        }
        const CopyTarget target = rule.clauses[0].copies->target;
        const bool seen = std::ranges::any_of(effect.sightings, [&](const Sighting& own) {
            const auto seat = copiedSeat(target, own.hand->spec, own.seat);
            return seat && retriggerers_.contains({seat->place, effectAt(own.hand->spec, *seat)->id});
        });
        if (!seen) {
            const FeatureKind where =
                target == CopyTarget::Left
                    ? FeatureKind::LeftIs
                    : (target == CopyTarget::Right ? FeatureKind::RightIs : FeatureKind::Held);
            (rule.recorded ? *rule.recorded : rule.recorded.emplace())
                .ways.push_back(
                    {atLeast({.kind = where, .ids = mapped(retriggerers_, &EffectId::second)}, 1)});
            effect.result.grasp = Grasp::LearnedExcept;
        }
    }

    void judgeAll() {
        forEach([&](StudiedEffect& effect) {
            effect.result = judgeRule(effect.draft, effect.sightings, exceptionsInContext(effect));
            doubtCopiedRetriggers(effect);
            if (!effect.mayCopy && effect.sightings.size() >= fewestSightings &&
                !effect.draft.rule.retriggers()) {
                effect.result = differenceOfBuilds(effect.draft, effect.sightings).value_or(effect.result);
            }
        });
    }

    std::vector<Observation> hands_;
    const LearningTerms& terms_;
    const LearnedRules& previous_;
    std::vector<StudiedEffect> effects_;
    std::set<EffectId> retriggerers_;
};

} // namespace

LearnedRules sketchGame(std::vector<Observation> hands, const LearningTerms& terms,
                        const LearnedRules& previous) {
    return GameStudy(std::move(hands), terms, previous).sketch();
}

LearnedRules studyGame(std::vector<Observation> hands, const LearningTerms& terms,
                       const LearnedRules& previous) {
    return GameStudy(std::move(hands), terms, previous).run();
}

} // namespace cascade
