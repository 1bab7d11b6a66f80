#include "model/learn/modifiers/pooling.h"

#include "model/learn/effects/rule_size.h"
#include "model/learn/effects/state_survey.h"

#include <cmath>
#include <set>

namespace cascade {
namespace {

struct Failures {
    size_t wrong = 0;
    size_t all = 0;

    double bits() const { return bitsToMark(wrong, all); }
};

/// What might be set on a charm, or for it.
std::vector<Requirement> flagsIn(const std::vector<Observation>& hands) {
    std::vector<Viewpoint> views;
    for (const Observation& hand : hands) {
        for (int32_t slot = 0; slot < std::ssize(hand.spec.arcana); ++slot) {
            views.emplace_back(hand.spec, Seat{Place::Arcanum, slot});
        }
    }
    std::vector<Requirement> flags;
    for (const auto& shape : surveyState(views)) {
        const Feature set{.kind = FeatureKind::Flag, .path = shape.path};
        if (shape.flag) {
            flags.insert(
                flags.end(),
                {atLeast(set, 1), atMost({.kind = FeatureKind::Flag, .path = shape.path, .absent = 1}, 0)});
        }
        for (const std::string& text : shape.collection ? std::set<std::string>() : shape.texts) {
            flags.push_back(atLeast({FeatureKind::Text, {}, {Name(text)}, shape.path}, 1));
        }
        if (!shape.texts.empty()) {
            flags.push_back(atLeast({FeatureKind::Text, {}, {Name("$id")}, shape.path}, 1));
        }
        if (!shape.numbers.empty() && *shape.numbers.rbegin() < rankCount &&
            !shape.path.text().starts_with('$')) {
            const Feature slot{.kind = FeatureKind::State, .path = shape.path, .absent = -1};
            flags.push_back({{slot, Combination::Minus, {FeatureKind::ToLeft}}, 0, 0});
        }
    }
    return flags;
}

class Pool {
public:
    Pool(const RuledHands& hands, std::span<const Trying> tryings)
        : tryings_(tryings), setAside_(tryings.size()) {
        std::map<EffectId, size_t> victims;
        std::map<EffectId, Suspect> effects;
        std::map<Name, Suspect> builds;
        for (uint32_t i = 0; i < tryings.size(); ++i) {
            const Observation& hand = hands.hands()[tryings[i].hand];
            const EffectId victim = tryings[i].victim();
            victimOf_.push_back(victims.try_emplace(victim, victims.size()).first->second);
            pips_ = tryings[i].sighting == nullptr ? victimOf_.back() : pips_;
            builds[hand.batch].tryings.push_back(i);
            forEachEffect(hand.spec, [&](Place place, size_t, const Effect& effect) {
                if (const EffectId id{place, effect.id}; place != Place::Archetype && id != victim) {
                    auto& own = effects[id].tryings;
                    own.resize(own.size() - (!own.empty() && own.back() == i ? 1 : 0));
                    own.push_back(i);
                }
            });
        }
        victimCount_ = victims.size();
        const std::set<EffectId> loud = effectsThatFire(hands.hands());
        for (auto& [id, suspect] : effects) {
            suspects_.push_back({Modifier{id}, std::move(suspect.tryings), !loud.contains(id)});
        }
        for (auto& [build, suspect] : builds) {
            suspects_.push_back({std::nullopt, std::move(suspect.tryings), true});
        }
        for (const Requirement& flag : flagsIn(hands.hands())) {
            Suspect& suspect = suspects_.emplace_back(Suspect{Modifier{.flag = flag}});
            for (uint32_t i = 0; i < tryings.size(); ++i) {
                const Sighting* own = tryings[i].sighting;
                if (own != nullptr && own->seat.place == Place::Arcanum && holds(flag, own->view())) {
                    suspect.tryings.push_back(i);
                }
            }
        }
    }

    std::vector<Modifier> run() {
        const double enough = luckBits + std::log2(1 + static_cast<double>(suspects_.size()));
        std::vector<Modifier> found;
        while (!suspects_.empty()) {
            std::vector<Failures> overall(victimCount_);
            for (uint32_t i = 0; i < tryings_.size(); ++i) {
                count(i, overall);
            }
            const auto savings =
                mapped(suspects_, [&](const Suspect& own) { return bitsSavedBy(own, overall); });
            const auto best = std::ranges::max_element(savings);
            if (*best < enough) {
                break;
            }
            const Suspect& suspect = suspects_[static_cast<size_t>(best - savings.begin())];
            for (const uint32_t i : suspect.tryings) {
                setAside_[i] = true;
            }
            if (suspect.modifier) {
                found.push_back(*suspect.modifier);
            }
        }
        return found;
    }

private:
    struct Suspect {
        /// None for a build.
        std::optional<Modifier> modifier;
        std::vector<uint32_t> tryings;
        bool oneRuleSuffices = false;
    };

    void count(uint32_t trying, std::vector<Failures>& byVictim) const {
        if (!setAside_[trying]) {
            byVictim[victimOf_[trying]].wrong += tryings_[trying].wrong ? 1 : 0;
            ++byVictim[victimOf_[trying]].all;
        }
    }

    double bitsSavedBy(const Suspect& suspect, const std::vector<Failures>& overall) const {
        std::vector<Failures> with(victimCount_);
        for (const uint32_t i : suspect.tryings) {
            count(i, with);
        }
        double sum = 0;
        double largest = 0;
        size_t met = 0;
        size_t spoilt = 0;
        for (size_t victim = 0; victim < victimCount_; ++victim) {
            const Failures& in = with[victim];
            const Failures out{overall[victim].wrong - in.wrong, overall[victim].all - in.all};
            // A second rate of failure has to be stated, too.
            const double saved = overall[victim].bits() - in.bits() - out.bits() -
                                 std::log2(1 + static_cast<double>(in.all)) / 2;
            met += in.all > 0 ? 1 : 0;
            if (in.wrong * out.all > out.wrong * in.all && saved > 0) {
                sum += saved;
                largest = victim != pips_ ? std::max(largest, saved) : largest;
                ++spoilt;
            }
        }
        // Several charms may well read one flag. A modifier's touches most of them.
        if (suspect.modifier && suspect.modifier->flag && spoilt * 2 <= met) {
            return 0;
        }
        return sum - (suspect.oneRuleSuffices ? 0 : largest);
    }

    std::span<const Trying> tryings_;
    std::vector<bool> setAside_;
    std::vector<size_t> victimOf_;
    size_t victimCount_ = 0;
    size_t pips_ = 0;
    std::vector<Suspect> suspects_;
};

} // namespace

std::vector<Modifier> findSuspects(const RuledHands& hands, std::span<const Trying> tryings) {
    return contains(tryings, true, &Trying::wrong) ? Pool(hands, tryings).run() : std::vector<Modifier>();
}

} // namespace cascade
