#include "model/verdict/check_tally.h"

#include "model/text/numbers.h"
#include "model/text/spelling.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

namespace cascade {
namespace {

constexpr size_t mostAuditFindingsShown = 5;

} // namespace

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
    if (const std::string finding = evaluation.expected && !verdict.pinned ? evaluation.auditFinding() : "";
        !finding.empty()) {
        if (++auditFindings_ <= mostAuditFindingsShown) {
            firstAuditFindings_.push_back(fmt::format("  {}: {}", evaluation.hand.displayName(), finding));
        }
    }
}

void CheckTally::add(const CheckTally& other) {
    const auto addAll = [](auto& sums, const auto& more) {
        std::transform(sums.begin(), sums.end(), more.begin(), sums.begin(), std::plus());
    };
    addAll(byStatus_, other.byStatus_);
    addAll(byCulprit_, other.byCulprit_);
    coverage_.add(other.coverage_);
    auditFindings_ += other.auditFindings_;
    firstAuditFindings_.insert(firstAuditFindings_.end(), other.firstAuditFindings_.begin(),
                               other.firstAuditFindings_.end());
    firstAuditFindings_.resize(std::min(firstAuditFindings_.size(), mostAuditFindingsShown));
}

uint64_t CheckTally::hands() const {
    return std::accumulate(byStatus_.begin(), byStatus_.end(), uint64_t{0});
}

bool CheckTally::mostDiverge() const {
    constexpr uint64_t enoughToTell = 10;
    const uint64_t scoring = count(Culprit::Harness) + count(Culprit::Resolver) + count(Culprit::Game);
    return !coverage_.trustsEffects() && checked() >= enoughToTell &&
           std::max(scoring, count(Culprit::Golden)) * 2 > checked();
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

std::vector<std::string> CheckTally::coverage(const CheckSettings& settings) const {
    std::vector<std::string> lines = coverage_.lines(settings);
    if (auditFindings_ > 0) {
        lines.push_back(fmt::format(
            "The game's resolver breaks the documented steps in {}; the verdicts still follow it.",
            counted(auditFindings_, "hand")));
        lines.insert(lines.end(), firstAuditFindings_.begin(), firstAuditFindings_.end());
    } else if (settings.gameResolver && hands() > count(Status::Error) && count(Culprit::Resolver) == 0) {
        lines.emplace_back("The game's resolver follows the documented steps in every hand.");
    }
    return lines;
}

} // namespace cascade
