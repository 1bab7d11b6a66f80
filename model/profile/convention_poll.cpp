#include "model/profile/convention_poll.h"

#include <algorithm>

namespace cascade {
namespace {

/// Calls `use(auditor, conventions)` if the voter's track adds up.
template <class Use>
void ifItAddsUp(const ConventionPoll::Voter& voter, const Readings& readings, const Use& use) {
    const HandSpec& spec = *voter.spec;
    const Contributions known = pipsAlone(spec);
    const AuditTerms terms{.readings = readings, .trusted = limitsNotIn(spec), .ui = voter.ui};
    Auditor auditor(spec, known, *voter.track, terms);
    if (const Audit& audit = auditor.settle(); audit.addsUp) {
        use(auditor, Conventions(audit.conventions));
    }
}

/// Each hand starts from the reading of the one before, so that a rare convention is kept once it is met.
Conventions commonestReading(std::span<const ConventionPoll::Voter> voters, Readings readings) {
    std::vector<std::pair<Conventions, size_t>> counts{{readings.likeliest, 0}};
    for (const auto& voter : voters) {
        ifItAddsUp(voter, readings, [&](Auditor&, const Conventions& fitting) {
            const auto own =
                std::find_if(counts.begin(), counts.end(), [&](const auto& c) { return c.first == fitting; });
            ++(own != counts.end() ? *own : counts.emplace_back(fitting, 0)).second;
            readings.likeliest = fitting;
        });
    }
    return std::max_element(counts.begin(), counts.end(),
                            [](const auto& a, const auto& b) { return a.second < b.second; })
        ->first;
}

} // namespace

ConventionPoll::ConventionPoll(std::span<const Voter> voters, const Readings& start) : readings_(start) {
    readings_.likeliest = commonestReading(voters, start);
    for (const Voter& voter : voters) {
        ifItAddsUp(voter, readings_, [&](Auditor& auditor, const Conventions& fitting) {
            for (size_t i = 0; i < conventionCount; ++i) {
                const ConventionField& field = conventionFields()[i];
                for (size_t value = 0; value < field.values.size() && start.others[i] != 0; ++value) {
                    Conventions other = fitting;
                    field.set(other, value);
                    against_[i][value] += other != fitting && !auditor.addsUpUnder(other) ? 1 : 0;
                }
            }
        });
    }
    for (size_t i = 0; i < conventionCount; ++i) {
        const ConventionField& field = conventionFields()[i];
        size_t best = field.get(readings_.likeliest);
        for (size_t value = 0; value < field.values.size() && start.others[i] != 0; ++value) {
            best = against_[i][value] < against_[i][best] ? value : best;
            readings_.others[i] &= rulesOut(i, value) ? ~(1U << value) : ~0U;
        }
        field.set(readings_.likeliest, best);
    }
}

/// A handful of hands on the other side are more likely one bug than a second convention.
bool ConventionPoll::rulesOut(size_t convention, size_t value) const {
    constexpr size_t fewestHands = 3;
    constexpr size_t majority = 4;
    const auto votes = std::span(against_[convention]).first(conventionFields()[convention].values.size());
    return votes[value] >= fewestHands &&
           votes[value] >= majority * *std::min_element(votes.begin(), votes.end());
}

} // namespace cascade
