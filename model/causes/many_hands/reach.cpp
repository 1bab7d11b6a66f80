#include "model/causes/many_hands/reach.h"

#include "model/causes/one_hand/trial.h"

#include <map>

namespace cascade {
namespace {

class ReachMeter {
public:
    ReachMeter(Casebook& book, std::span<const EvaluationPtr> sample, const CheckTally& tally,
               const RulesetPtr& learned)
        : book_(book), sample_(sample), tally_(tally), learned_(learned) {}

    void run() {
        for (const EvaluationPtr& hand : sample_) {
            ++sampled_[static_cast<size_t>(hand->verdict.status)];
        }
        std::map<std::pair<Culprit, Subject>, std::vector<Cause*>> bySubject;
        for (Cause& cause : book_.causes) {
            measure(cause);
            if (cause.fault && cause.subject && !cause.fault->ofCounters() && cause.answers == 0 &&
                cause.subject->place >= Place::HouseRule) {
                bySubject[{cause.culprit, *cause.subject}].push_back(&cause);
            }
        }
        for (const auto& [key, rivals] : bySubject) {
            if (rivals.size() > 1) {
                weighOnProbes(key.second, rivals);
            }
        }
    }

private:
    const Evidence& evidenceOf(uint32_t hand, Culprit culprit) {
        const TrackId track = trackOf(culprit, *sample_[hand]);
        return evidence_.try_emplace({hand, track}, *sample_[hand], track).first->second;
    }

    /// How many of the run's hands each of the sample's stands for. Those that agree stand only for those
    /// that agree.
    double weightOf(const Evaluation& hand) const {
        const Status status = hand.verdict.status;
        return static_cast<double>(tally_.count(status)) / sampled_[static_cast<size_t>(status)];
    }

    void measure(Cause& cause) {
        Reach& reach = cause.reach;
        const bool staged = cause.fault && cause.fault->kind->screen != ScreenFault::None;
        double exposed = 0;
        double shown = 0;
        for (uint32_t hand = 0; hand < sample_.size() && cause.answers == 0; ++hand) {
            const Evaluation& evaluation = *sample_[hand];
            if (!isHealthy(evaluation, cause.culprit) ||
                (cause.subject && !seatIn(evaluation.hand.spec, *cause.subject))) {
                continue;
            }
            exposed += weightOf(evaluation);
            if (cause.fault && !staged &&
                !trial_.runAsIs(evidenceOf(hand, cause.culprit), cause.fault.get()).whole() &&
                trial_.runAsIs(evidenceOf(hand, cause.culprit), nullptr).whole()) {
                shown += weightOf(evaluation);
                const Name build(evaluation.hand.metaValue("build"));
                if (build.empty() || cause.builds.contains(build) || cause.builds.contains(Name())) {
                    reach.sparedHands.push_back(hand);
                    reach.spared += weightOf(evaluation);
                }
            }
        }
        // A slip in staging cannot be tried on a hand, and could strike about every other one.
        const double others = !cause.fault ? exposed : (staged ? exposed / 2 : shown);
        reach.showings = static_cast<double>(cause.fits) + others;
    }

    /// Few hands hold any one effect, too few to tell how narrow each of its faults is. So they are tried on
    /// hands that are given the effect, and keep the proportions found there.
    void weighOnProbes(Subject subject, const std::vector<Cause*>& rivals) {
        constexpr size_t probesMade = 300;
        const auto example = std::ranges::find_if(book_.signatures, [&](const Signature& own) {
            return seatIn(own.example->hand.spec, subject).has_value();
        });
        if (example == book_.signatures.end()) {
            return;
        }
        const Probes probes(*example->example, subject.id, sample_, learned_, Probes::Purpose::Comparing,
                            probesMade);
        std::vector<double> shown;
        size_t anchor = 0;
        for (const Cause* cause : rivals) {
            shown.push_back(probes.breadthOf(*cause->fault));
            if (std::pair(cause->fits, -shown.back()) > std::pair(rivals[anchor]->fits, -shown[anchor])) {
                anchor = shown.size() - 1;
            }
        }
        const double handsForAProbe = rivals[anchor]->reach.showings / shown[anchor];
        for (size_t i = 0; i < rivals.size(); ++i) {
            rivals[i]->reach.showings = std::max(
                handsForAProbe * shown[i], static_cast<double>(rivals[i]->fits) + rivals[i]->reach.spared);
        }
    }

    Casebook& book_;
    std::span<const EvaluationPtr> sample_;
    const CheckTally& tally_;
    std::array<double, statusNames.size()> sampled_{};
    const RulesetPtr& learned_;
    std::map<std::pair<uint32_t, TrackId>, Evidence> evidence_;
    Trial trial_;
};

} // namespace

bool isHealthy(const Evaluation& evaluation, Culprit culprit) {
    const TrackId track = trackOf(culprit, evaluation);
    const bool recorded = track == TrackId::Resolver || evaluation.hand.track(track) != nullptr;
    const Blame harmless = track == TrackId::Ui ? Blame{Culprit::Golden} : Blame{Culprit::Ui};
    return recorded && (evaluation.verdict.blame - harmless - Blame{Culprit::Engine}).empty();
}

void measureReach(Casebook& book, std::span<const EvaluationPtr> sample, const CheckTally& tally,
                  const RulesetPtr& learned) {
    ReachMeter(book, sample, tally, learned).run();
}

} // namespace cascade
