#pragma once

#include "model/calibrate/calibration.h"

/// The steps of `calibrate`, in their order. Each fills in its part of the ruleset and says how sure it is.
namespace cascade {

void inferCap(const std::vector<Hand>& hands, Calibration& into);
/// Conventions and the engine threshold, which depend on each other.
void inferConventions(const std::vector<Hand>& hands, Calibration& into);
void inferAmounts(const std::vector<Hand>& hands, Calibration& into);
void inferAnimator(const std::vector<Hand>& hands, Calibration& into);

/// Whether the hand's calibration track has exactly these events, in all the fields it records.
bool trackShows(const Hand& hand, const Events& events, const Ruleset& rules);

/// Counts votes for values.
template <class Choice> struct Ballot {
    std::map<Choice, size_t> votes;
    size_t total = 0;

    void vote(const Choice& choice) {
        ++votes[choice];
        ++total;
    }
    std::pair<Choice, size_t> winner() const {
        return *std::max_element(votes.begin(), votes.end(),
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
