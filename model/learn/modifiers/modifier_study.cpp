#include "model/learn/modifiers/modifier_study.h"

#include "model/learn/effects/game_study.h"
#include "model/learn/effects/rule_size.h"
#include "model/learn/modifiers/candidates.h"
#include "model/learn/modifiers/pooling.h"

#include <set>
#include <utility>

namespace cascade {
namespace {

using Tryings = std::vector<Trying>;

Tryings exceptionsAmong(const Tryings& all) { return filtered(all, std::mem_fn(&Trying::wrong)); }

std::vector<Clause> alteringAll(const Modifier& modifier) {
    return modifier.flag ? std::vector{modifier.clause({.whom = Whom::Self})}
                         : std::vector{altering(Whom::All), altering(Whom::Pips)};
}

class ModifierStudy {
public:
    ModifierStudy(RuledHands& hands, const LearningTerms& terms, StudyResult previous)
        : hands_(hands), terms_(terms), result_(std::move(previous)) {}

    StudyResult run() && {
        // A modifier that shows only once another is described takes one more round. Games have no longer
        // chains.
        constexpr int mostRounds = 3;
        // The first sketches are blurred by the worst modifiers, which may hide others.
        const bool afresh = result_.effects.empty();
        for (int round = 0; afresh && round < mostRounds; ++round) {
            result_.effects = sketchGame(hands_.hands(), terms_, result_.effects);
            bindToDrafts();
            const bool any = suspectMore();
            bindToDrafts();
            if (!any) {
                break;
            }
        }
        for (int round = 0; round < mostRounds; ++round) {
            study();
            const bool described = describeSuspects();
            if (!suspectMore() && !described) {
                break;
            }
        }
        study();
        if (coverWhatIsLeft()) {
            study();
        }
        // To modify is business enough: such an effect need not be silent for as long to be believed.
        for (const Modifier& modifier : result_.modifiers) {
            LearnedRule* own = modifier.flag || std::ranges::all_of(modifier.clauses, onlyAlters)
                                   ? nullptr
                                   : &result_.effects.at(modifier.id);
            if (own != nullptr && own->grasp == Grasp::TooRare && own->firings == 0 &&
                own->sightings >= fewestSightings) {
                own->grasp = Grasp::Learned;
                own->rule = own->draft.rule;
            }
        }
        // What is taken out of force may leave a copy, or the pips, with nothing to go by.
        for (size_t failed = contradictRules(), before = SIZE_MAX; failed > 0 && failed < before;) {
            before = std::exchange(failed, contradictRules());
        }
        return std::move(result_);
    }

private:
    /// Effects whose drafts fit all their sightings, once there has been a study. Only they can testify.
    bool isReliable(const EffectId& id) const {
        return !studied_ || id == EffectId() ||
               (result_.effects.at(id).exceptions == 0 &&
                result_.effects.at(id).grasp != Grasp::BuildsDiffer);
    }

    void bindToDrafts() {
        drafts_.clear();
        for (const Observation& hand : hands_.hands()) {
            forEachEffect(hand.spec, [&](Place place, size_t, const Effect& effect) {
                result_.effects.try_emplace({place, effect.id});
            });
        }
        for (const auto& [id, effect] : result_.effects) {
            drafts_[id] = effect.draft.rule;
        }
        hands_.bindTo(withModifiers(drafts_, result_.modifiers));
    }

    void study() {
        if (studied_ != keyOfModifiers()) {
            bindToDrafts();
            result_.effects = studyGame(hands_.hands(), terms_, result_.effects);
            studied_ = keyOfModifiers();
        }
        bindToDrafts();
    }

    std::vector<std::vector<Clause>> keyOfModifiers() const {
        return mapped(result_.modifiers, &Modifier::clauses);
    }

    bool suspectMore() {
        bool any = false;
        for (Modifier& suspect : findSuspects(hands_, hands_.tryOnAll())) {
            const auto same = [&](const Modifier& other) { return other.sameAs(suspect); };
            // One that was cleared keeps its place, with no clauses, and gets one more hearing.
            Modifier* known = firstWhere(result_.modifiers, same);
            if (known == nullptr || (known->clauses.empty() && std::ranges::none_of(heardAgain_, same))) {
                heardAgain_.resize(heardAgain_.size() + (known != nullptr ? 1 : 0), suspect);
                (known != nullptr ? *known : result_.modifiers.emplace_back(suspect)).clauses =
                    alteringAll(suspect);
                any = true;
            }
        }
        return any;
    }

    void rebind(const Modifier& modifier) {
        hands_.replaceModifiers(withModifiers(
            modifier.flag ? drafts_ : RuleTable{{modifier.id, drafts_.at(modifier.id)}}, result_.modifiers));
    }

    Tryings testimonyIn(std::span<const uint32_t> hands) {
        Tryings tryings;
        for (const uint32_t hand : hands) {
            hands_.tryOn(hand, tryings);
        }
        std::erase_if(tryings, [&](const Trying& own) { return own.wrong && !isReliable(own.victim()); });
        return tryings;
    }

    size_t exceptionsIn(std::span<const uint32_t> hands) {
        return exceptionsAmong(testimonyIn(hands)).size();
    }

    std::vector<uint32_t> handsWith(const Modifier& modifier) const {
        std::vector<uint32_t> own;
        for (uint32_t hand = 0; hand < hands_.hands().size(); ++hand) {
            if (modifier.isIn(hands_.hands()[hand])) {
                own.push_back(hand);
            }
        }
        return own;
    }

    /// Adds the clause that saves most, if any saves more than luck would.
    bool describeFurther(Modifier& modifier, std::span<const uint32_t> hands) {
        constexpr size_t probes = 6;
        constexpr size_t enoughHands = 150;
        const Tryings exceptions = exceptionsAmong(testimonyIn(hands));
        const auto probeHands = mapped(spreadOver(exceptions, probes), &Trying::hand);
        std::vector<uint32_t> sample = spreadOver(hands, enoughHands);
        for (const Trying& own : spreadOver(exceptions, enoughHands / 3)) {
            addOnce(sample, own.hand);
        }
        const size_t inProbes = exceptionsIn(probeHands);
        double lowest = exceptionBits * static_cast<double>(exceptionsIn(sample)) - luckBits;
        std::optional<Clause> best;
        for (const Modifying& how : exceptions.empty()
                                        ? std::vector<Modifying>()
                                        : candidatesFor(modifier, hands_, spreadOver(exceptions, probes))) {
            const Clause clause = modifier.clause(how);
            modifier.clauses.push_back(clause);
            rebind(modifier);
            const double cost =
                exceptionsIn(probeHands) < inProbes
                    ? sizeOf({&clause, 1}) + exceptionBits * static_cast<double>(exceptionsIn(sample))
                    : unbounded;
            best = cost < lowest ? clause : best;
            lowest = std::min(lowest, cost);
            modifier.clauses.pop_back();
        }
        modifier.clauses.resize(modifier.clauses.size() + (best ? 1 : 0), best.value_or(Clause()));
        rebind(modifier);
        return best.has_value();
    }

    /// Whether another choice of charms does as well in one of its clauses, as "all the others" does for "its
    /// right neighbour" in a tray of two.
    bool mayBeForOtherCharms(Modifier& modifier, std::span<const uint32_t> hands) {
        const size_t exceptions = exceptionsIn(hands);
        bool may = false;
        for (Clause& clause : modifier.clauses) {
            const Whom own = clause.modifies->whom;
            for (size_t whom = 0; whom < static_cast<size_t>(Whom::Self) &&
                                  clause.modifies->manner < Manner::Counts && !modifier.flag;
                 ++whom) {
                clause.modifies->whom = static_cast<Whom>(whom);
                rebind(modifier);
                may = may || (clause.modifies->whom != own && exceptionsIn(hands) <= exceptions);
            }
            clause.modifies->whom = own;
        }
        rebind(modifier);
        return may;
    }

    void describe(Modifier& modifier) {
        // A card has no more to say.
        constexpr size_t mostClauses = 4;
        const std::vector<uint32_t> hands = handsWith(modifier);
        modifier.clauses.clear();
        rebind(modifier);
        const size_t before = exceptionsIn(hands);
        while (modifier.clauses.size() < mostClauses && describeFurther(modifier, hands)) {
        }
        // What mends only a part of the exceptions has more likely met another mechanic by luck.
        if (exceptionsIn(hands) * 4 > before) {
            modifier.clauses.clear();
            rebind(modifier);
            const auto isIt = [&](const Modifier& other) { return other.sameAs(modifier); };
            Tryings all = hands_.tryOnAll();
            std::erase_if(all, [&](const Trying& own) { return !isReliable(own.victim()); });
            if (std::ranges::any_of(findSuspects(hands_, all), isIt)) {
                cover(modifier, exceptionsAmong(testimonyIn(hands)), false);
            }
        } else if (mayBeForOtherCharms(modifier, hands)) {
            modifier.clauses.push_back(altering(Whom::Others));
            rebind(modifier);
        }
    }

    bool describeSuspects() {
        bool any = false;
        for (Modifier& modifier : result_.modifiers) {
            if (modifier.clauses == alteringAll(modifier)) {
                describe(modifier);
                any |= modifier.clauses != alteringAll(modifier);
            }
        }
        bindToDrafts();
        return any;
    }

    /// Takes on trust, in the modifier's hands, the narrowest kind of effect that has all these exceptions.
    /// `byName` allows for one rule that it treats in a way of its own.
    void cover(Modifier& modifier, Tryings exceptions, bool byName) {
        const auto alter = [&](Modifying how) { addOnce(modifier.clauses, modifier.clause(how)); };
        if (std::erase_if(exceptions, [](const Trying& own) { return own.sighting == nullptr; }) > 0 &&
            !modifier.flag) {
            alter({.whom = Whom::Pips});
        }
        std::set<EffectId> victims;
        for (const Trying& own : exceptions) {
            victims.insert(own.victim());
        }
        const auto covers = [&](Whom whom) {
            const Modifying how{.whom = whom};
            return std::ranges::all_of(exceptions, [&](const Trying& own) {
                bool reached = false;
                const HandSpec& spec = own.sighting->hand->spec;
                forEachSeat(spec, [&](Seat seat, const Effect& effect) {
                    reached |= EffectId(seat.place, effect.id) == modifier.id &&
                               reaches({seat, &how}, spec, own.sighting->seat);
                });
                return reached;
            });
        };
        using enum Whom;
        // One rule alone cannot show that it is the seat that counts.
        const auto narrowest = victims.size() > 1
                                   ? std::vector{Left,   Right,    Neighbours, Leftmost,   Rightmost,
                                                 Others, Stickers, Archetype,  HouseRules, All}
                                   : std::vector{Others, All};
        if (modifier.flag && !victims.empty()) {
            alter({.whom = Self});
        } else if (byName && victims.size() == 1) {
            alter({.whom = Named, .ids = {victims.begin()->second}});
        } else if (!victims.empty()) {
            alter({.whom = *std::ranges::find_if(narrowest, covers)});
        }
        rebind(modifier);
    }

    /// Exceptions in a modifier's hands, to rules that have none in the hands of no modifier.
    bool coverWhatIsLeft() {
        const auto before = keyOfModifiers();
        std::vector<bool> modified(hands_.hands().size());
        std::vector<std::pair<Modifier*, std::vector<uint32_t>>> known;
        for (Modifier& modifier : result_.modifiers) {
            for (const uint32_t hand : modifier.clauses.empty()
                                           ? std::vector<uint32_t>()
                                           : known.emplace_back(&modifier, handsWith(modifier)).second) {
                modified[hand] = true;
            }
        }
        Tryings left = exceptionsAmong(hands_.tryOnAll());
        std::set<EffectId> failAnyway;
        for (const Trying& own : filtered(left, [&](const Trying& one) { return !modified[one.hand]; })) {
            failAnyway.insert(own.victim());
        }
        std::erase_if(left, [&](const Trying& own) { return failAnyway.contains(own.victim()); });
        while (!left.empty() && !known.empty()) {
            const auto exceptionsOf = [&](const auto& entry) {
                return filtered(left, [&](const Trying& own) {
                    return std::ranges::binary_search(entry.second, own.hand) &&
                           own.victim() != entry.first->id;
                });
            };
            const auto most = std::ranges::max_element(
                known, {}, [&](const auto& entry) { return exceptionsOf(entry).size(); });
            cover(*most->first, exceptionsOf(*most), true);
            std::erase_if(left, [&](const Trying& own) {
                return std::ranges::binary_search(most->second, own.hand) && own.victim() != most->first->id;
            });
            known.erase(most);
        }
        return keyOfModifiers() != before;
    }

    /// Returns how many hands the rules still failed. Pips that nothing accounts for are put down to every
    /// charm and house rule that all those hands hold, else to all that any holds.
    size_t contradictRules() {
        hands_.bindTo(enforcedRules(result_));
        const Tryings exceptions = exceptionsAmong(hands_.tryOnAll());
        std::map<EffectId, size_t> withOtherPips;
        for (const Trying& own : exceptions) {
            const Observation& hand = hands_.hands()[own.hand];
            if (own.sighting != nullptr && result_.effects.at(own.victim()).learned()) {
                result_.effects.at(own.victim()).contradict(hand);
                ++result_.effects.at(own.victim()).exceptions;
            } else if (own.sighting != nullptr && modificationOf(hand.spec, own.sighting->seat,
                                                                 Manner::Silences, hand.play) != nullptr) {
                // It fired where it was taken to be silenced.
                forEachEffect(hand.spec, [&](Place place, size_t, const Effect& effect) {
                    doubt({place, effect.id}, own);
                });
            }
            forEachEffect(hand.spec, [&](Place place, size_t, const Effect& effect) {
                withOtherPips[{place, effect.id}] +=
                    own.sighting == nullptr && place >= Place::HouseRule ? 1 : 0;
            });
        }
        const size_t most =
            withOtherPips.empty()
                ? 0
                : std::ranges::max(mapped(withOtherPips, &decltype(withOtherPips)::value_type::second));
        for (const auto& [id, hands] : withOtherPips) {
            if (hands == most && most > 0) {
                result_.modifiers.push_back({id, {}, {altering(Whom::Pips)}});
            }
        }
        return exceptions.size();
    }

    void doubt(const EffectId& id, const Trying& exception) {
        for (Modifier& modifier : result_.modifiers) {
            if (!modifier.clauses.empty() && (modifier.flag || modifier.id == id) &&
                id != exception.victim()) {
                cover(modifier, {exception}, true);
            }
        }
    }

    RuledHands& hands_;
    const LearningTerms& terms_;
    StudyResult result_;
    RuleTable drafts_;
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
