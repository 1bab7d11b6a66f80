#include "model/learn/modifiers/caution.h"

#include <set>

namespace cascade {
namespace {

/// The firings that came as ruled in one effect's company.
struct Company {
    std::map<EffectId, size_t> byEffect;
    std::map<Whom, size_t> bySeat;
};

std::vector<Whom> seatsOpenTo(Place place) {
    return place == Place::Arcanum ? std::vector{Whom::Left, Whom::Right}
                                   : std::vector{Whom::Leftmost, Whom::Rightmost};
}

std::map<EffectId, Company> companyIn(RuledHands& hands) {
    std::map<EffectId, Company> all;
    for (const Trying& own : hands.tryOnAll()) {
        if (own.sighting == nullptr || own.wrong || own.sighting->silent()) {
            continue;
        }
        const HandSpec& spec = own.sighting->hand->spec;
        forEachSeat(spec, [&](Seat seat, const Effect& effect) {
            const bool active =
                modificationOf(spec, seat, Manner::Silences, own.sighting->hand->play) == nullptr;
            if (seat.place < Place::HouseRule || seat == own.sighting->seat || !active) {
                return;
            }
            Company& company = all[{seat.place, effect.id}];
            ++company.byEffect[own.victim()];
            for (const Whom whom : seatsOpenTo(seat.place)) {
                const Modifying how{.whom = whom};
                company.bySeat[whom] += reaches({seat, &how}, spec, own.sighting->seat) ? 1 : 0;
            }
        });
    }
    return all;
}

/// What a charm gives in the one company that it was seen in may be that company's doing. A game with one
/// tray for all its hands is taken at its word.
void doubtRulesSeenInOneCompany(const RuledHands& hands, StudyResult& study) {
    std::map<Name, std::vector<Name>> alwaysWith;
    std::map<Name, size_t> heldIn;
    for (const Observation& hand : hands.hands()) {
        const std::vector<Name> tray = mapped(hand.spec.arcana, &Effect::id);
        for (int32_t slot = 0; const Name id : tray) {
            const Seat seat{Place::Arcanum, slot++};
            ++heldIn[id];
            if (modificationOf(hand.spec, seat, Manner::Alters, hand.play) == nullptr) {
                std::erase_if(alwaysWith.try_emplace(id, tray).first->second,
                              [&](Name other) { return other == id || !contains(tray, other); });
            }
        }
    }
    for (const auto& [id, company] : alwaysWith) {
        LearnedRule& effect = study.effects.at({Place::Arcanum, id});
        for (const Name other : effect.learned() && effect.firings > 0 ? company : std::vector<Name>()) {
            if (heldIn[other] < hands.hands().size()) {
                Condition& recorded =
                    effect.rule.recorded ? *effect.rule.recorded : effect.rule.recorded.emplace();
                recorded.ways.push_back({atMost({.kind = FeatureKind::Held, .ids = {other}}, 0)});
                effect.grasp = Grasp::LearnedExcept;
            }
        }
    }
}

} // namespace

void doubtWhatWasNotSeen(RuledHands& hands, StudyResult& study) {
    hands.bindTo(enforcedRules(study));
    std::map<EffectId, Company> company = companyIn(hands);
    const std::set<EffectId> loud = effectsThatFire(hands.hands());
    const std::vector<EffectId> charms = filtered(loud, [&](const EffectId& id) {
        return id.first == Place::Arcanum && study.effects.at(id).learned();
    });
    for (const auto& [id, effect] : study.effects) {
        const Rule& rule = hands.ruleOf(id);
        const auto has = [&](const auto& test) {
            return std::ranges::any_of(rule.clauses, [&](const Clause& own) {
                return own.modifies && own.when.always() && test(*own.modifies);
            });
        };
        if (id.first < Place::HouseRule || has([](const Modifying& how) {
                return how.manner == Manner::Alters && (how.whom == Whom::All || how.whom == Whom::Others);
            })) {
            continue;
        }
        Company& own = company[id];
        const auto unseen = filtered(charms, [&, self = id](const EffectId& other) {
            return other != self && own.byEffect[other] < casesToClear;
        });
        const size_t cleared = charms.size() - unseen.size() - (contains(charms, id) ? 1 : 0);
        // What has no other business in the hand may be there to change any one charm.
        const bool hasBusiness = loud.contains(id) || rule.retriggers() || has([](const Modifying& how) {
                                     return how.manner != Manner::Alters && how.manner != Manner::Counts;
                                 });
        Modifier doubts{id};
        if (cleared < std::min(casesToClear, unseen.size())) {
            doubts.clauses.push_back(altering(Whom::All));
        } else if (!hasBusiness) {
            // Flat numbers do not read the cards.
            const bool recounts = has([](const Modifying& how) { return how.manner == Manner::Counts; });
            const auto open = filtered(unseen, [&](const EffectId& other) {
                return !recounts || !flatAmounts(study.effects.at(other).rule);
            });
            if (!open.empty()) {
                doubts.clauses.push_back(
                    doubts.clause({.whom = Whom::Named, .ids = mapped(open, &EffectId::second)}));
            }
        }
        for (const Whom whom : doubts.clauses == std::vector{altering(Whom::All)} ? std::vector<Whom>()
                                                                                  : seatsOpenTo(id.first)) {
            if (own.bySeat[whom] == 0 && !has([&](const Modifying& how) {
                    return how.whom == whom || how.whom == Whom::Neighbours;
                })) {
                doubts.clauses.push_back(altering(whom));
            }
        }
        study.modifiers.push_back(std::move(doubts));
    }
    doubtRulesSeenInOneCompany(hands, study);
}

} // namespace cascade
