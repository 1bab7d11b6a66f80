#include "model/words/check_tally.h"

#include "model/text/numbers.h"
#include "model/text/spelling.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

namespace cascade {

void CheckTally::add(const Evaluation& evaluation) {
    const Verdict& verdict = evaluation.verdict;
    ++byStatus_[static_cast<size_t>(verdict.status)];
    if (evaluation.error) {
        return;
    }
    coverage_.add(evaluation);
    for (size_t i = 0; i < allCulprits.size() && !verdict.blame.empty(); ++i) {
        byCulprit_[i] += verdict.blame.has(allCulprits[i]) ? 1 : 0;
    }
}

void CheckTally::add(const CheckTally& other) {
    const auto addAll = [](auto& sums, const auto& more) {
        std::ranges::transform(sums, more, sums.begin(), std::plus());
    };
    addAll(byStatus_, other.byStatus_);
    addAll(byCulprit_, other.byCulprit_);
    coverage_.add(other.coverage_);
}

uint64_t CheckTally::hands() const {
    return std::accumulate(byStatus_.begin(), byStatus_.end(), uint64_t{0});
}

std::string CheckTally::headline() const {
    std::vector<std::string> blamed;
    for (const Culprit culprit : allCulprits) {
        if (count(culprit) > 0) {
            blamed.push_back(
                fmt::format("{} {}", nameOf(culprit), grouped(static_cast<int64_t>(count(culprit)))));
        }
    }
    std::string text =
        fmt::format("{}: {}, {}", counted(hands(), "hand"), counted(count(Status::Agrees), "agrees", "agree"),
                    counted(count(Status::Diverged), "diverges", "diverge"));
    if (!blamed.empty()) {
        text += fmt::format(" ({})", fmt::join(blamed, ", "));
    }
    if (count(Status::Unchecked) > 0) {
        text += ", " + counted(count(Status::Unchecked), "unchecked", "unchecked");
    }
    if (count(Status::Error) > 0) {
        text += ", " + counted(count(Status::Error), "has an error", "have errors");
    }
    return text + ".";
}

std::string CheckTally::goldenGaps(const CheckSettings& settings) const {
    const uint64_t unused = coverage_.unusedGoldens(settings);
    return settings.goldens && withoutGolden() + unused > 0
               ? fmt::format("{} no golden, and {} no hand.",
                             counted(withoutGolden(), "hand has", "hands have"),
                             counted(unused, "golden has", "goldens have"))
               : "";
}

bool CheckTally::mostDiverge() const {
    // Fewer may all be reports of one bug.
    constexpr uint64_t enoughToDoubtTheRules = 10;
    const uint64_t scoring = count(Culprit::Harness) + count(Culprit::Resolver) + count(Culprit::Game);
    // Learned rules were this game's once, and learning again from bug reports would spoil them.
    return !coverage_.hasLearnedRules() && !coverage_.trustsEffects() && checked() >= enoughToDoubtTheRules &&
           std::max(scoring, count(Culprit::Golden)) * 2 > checked();
}

std::string CheckTally::nextStep(const CheckSettings& settings, std::string_view ifSomeDiverge) const {
    constexpr auto learn = "cascade calibrate FILE --out rules.json";
    if (mostDiverge() && !settings.gameResolver) {
        return fmt::format("most hands diverge; if they are of a healthy build, learn its ruleset: {}",
                           learn);
    }
    if (count(Status::Diverged) > 0 && !ifSomeDiverge.empty()) {
        return std::string(ifSomeDiverge);
    }
    return coverage_.wantsRules() ? fmt::format("learn the charms from a healthy run: {}", learn) : "";
}

} // namespace cascade
