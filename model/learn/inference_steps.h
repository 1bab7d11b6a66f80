#pragma once

#include "model/learn/calibration.h"
#include "model/learn/laws/learn_laws.h"
#include "model/reference/bends.h"

/// The steps of `calibrate`, in their order. Each fills in its part of the ruleset and says how sure it is.
namespace cascade {

/// Enough to be worth a thread's while.
constexpr size_t handsInABatch = 256;

/// Calls `work(position)` for each of `count` hands. Those of one batch are taken in turn.
void forEachHand(size_t count, const SideBySide& sideBySide, const auto& work) {
    sideBySide((count + handsInABatch - 1) / handsInABatch, [&](size_t batch) {
        for (size_t i = batch * handsInABatch; i < std::min(count, (batch + 1) * handsInABatch); ++i) {
            work(i);
        }
    });
}

/// A hand whose calibration track adds up.
struct SoundHand {
    const Hand* hand = nullptr;
    /// With the limits that its track shows, where it gives none.
    HandSpec spec;
    Audit audit;
};

/// The hand's spec with the limits that its calibration track shows.
HandSpec withItsLimits(const Hand& hand, const AuditTerms& terms);

/// Returns the conventions that the hands allow.
AllowedConventions inferConventions(const std::vector<Hand>& hands, const SideBySide& sideBySide,
                                    Calibration& into);
void inferCap(const std::vector<SoundHand>& hands, Calibration& into);
/// And the conventions of the engine moment that only a threshold can show.
void inferThreshold(const std::vector<SoundHand>& hands, const AllowedConventions& allowed,
                    Calibration& into);
/// It shows only in the last bit, so it needs the rules.
void inferLongGameSum(const std::vector<SoundHand>& hands, Calibration& into);
/// Laws ask which effects are silenced, and which are known at all, so they need the rules.
void inferLaws(std::vector<LawSighting> hands, const SideBySide& sideBySide, Calibration& into);
void inferAnimator(const std::vector<Hand>& hands, Calibration& into);

constexpr Certainty certaintyOf(Grasp grasp) {
    constexpr std::array certainties{
        Certainty::Learned,     Certainty::LearnedExcept, Certainty::TooRare,      Certainty::Unproven,
        Certainty::NotEnforced, Certainty::NotEnforced,   Certainty::NotUnderstood};
    return certainties[static_cast<size_t>(grasp)];
}

/// Writes one convention into the ruleset, in place of what was said of it before.
void settleConvention(std::string_view name, size_t value, std::string evidence, Calibration& into);

/// Counts votes for values.
template <class Choice> struct Ballot {
    std::map<Choice, size_t> votes;
    size_t total = 0;

    void vote(const Choice& choice) {
        ++votes[choice];
        ++total;
    }
    std::pair<Choice, size_t> winner() const {
        return *std::ranges::max_element(votes,
                                         [](const auto& a, const auto& b) { return a.second < b.second; });
    }
    /// One rival is most likely a bug; a spread of them is most likely code.
    bool decisive() const {
        const auto share = static_cast<double>(winner().second) / static_cast<double>(total);
        return share >= (votes.size() <= 2 ? 0.6 : 0.72);
    }
    /// "in 41 of 43 sightings"
    std::string margin() const {
        return "in " + std::to_string(winner().second) + " of " + std::to_string(total) +
               (total == 1 ? " sighting" : " sightings");
    }
};

} // namespace cascade
