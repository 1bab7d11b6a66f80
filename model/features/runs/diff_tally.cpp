#include "model/features/runs/diff_tally.h"

#include "model/text/numbers.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <numeric>

namespace cascade {
namespace {

/// A change never reads as none.
std::string signedTenths(double value) {
    if (value != 0 && std::abs(value) < 0.05) {
        return fmt::format("{:+.1g}", value);
    }
    return (value > 0 ? "+" : "") + tenths(value);
}

} // namespace

void ScoreShift::add(int64_t a, int64_t b) {
    const double change = static_cast<double>(b) - static_cast<double>(a);
    least = hands == 0 ? change : std::min(least, change);
    most = hands == 0 ? change : std::max(most, change);
    ++hands;
    gains += b > a ? 1 : 0;
    losses += b < a ? 1 : 0;
    sumA.add(a);
    sumB.add(b);
}

std::string ScoreShift::mean() const {
    if (hands == 0) {
        return {};
    }
    const double change = sumB.value() - sumA.value();
    const std::string share = sumA.value() > 0 ? " (" + signedTenths(change / sumA.value() * 100) + "%)" : "";
    return signedTenths(change / static_cast<double>(hands)) + share;
}

std::string ScoreShift::sentence() const {
    const auto text = [](double change) -> std::string {
        if (change == 0) {
            return "0";
        }
        return std::abs(change) < 1e15 ? signedGrouped(std::llround(change)) : fmt::format("{:+.4g}", change);
    };
    if (gains + losses == 0) {
        return hands == 0 ? "" : "no score changes";
    }
    return fmt::format("{}, {}: {} a hand{}", counted(gains, "gains", "gain"),
                       counted(losses, "loses", "lose"), mean(),
                       least == most ? "" : ", from " + text(least) + " to " + text(most));
}

void DiffTally::add(const HandChange& change) {
    withoutGolden_ += contains(change.words, noGoldenYet) ? 1 : 0;
    ++byChange_[static_cast<size_t>(change.change)];
    specsChanged_ += change.specChanged ? 1 : 0;
    byScoreAlone_ += change.byScoreAlone && change.change != Change::NotCompared ? 1 : 0;
    if (change.trackA) {
        tracksA_.add(*change.trackA);
    }
    if (change.trackB) {
        tracksB_.add(*change.trackB);
    }
    if (change.scoreA) {
        scoresA_.add(*change.scoreA);
    }
    if (change.scoreB) {
        scoresB_.add(*change.scoreB);
    }
    if (change.scoreA && change.scoreB) {
        shift_.add(*change.scoreA, *change.scoreB);
    }
}

std::string DiffTally::headline() const {
    const auto number = [&](Change change) { return grouped(static_cast<int64_t>(count(change))); };
    std::vector<std::string> parts{grouped(static_cast<int64_t>(count(Change::Changed) - withoutGolden_)) +
                                   " changed"};
    if (specsChanged_ > 0) {
        parts[0] += fmt::format(" ({} in the spec)", grouped(static_cast<int64_t>(specsChanged_)));
    }
    if (withoutGolden_ > 0) {
        parts.push_back(grouped(static_cast<int64_t>(withoutGolden_)) + " without a golden");
    }
    for (const Change change :
         {Change::Added, Change::Removed, Change::Same, Change::NotCompared, Change::Unreadable}) {
        if (count(change) > 0) {
            parts.push_back(
                fmt::format("{} {}", number(change), change == Change::Same ? "the same" : nameOf(change)));
        }
    }
    return fmt::format("{}: {}.", counted(std::reduce(byChange_.begin(), byChange_.end()), "hand"),
                       fmt::join(parts, ", "));
}

std::string DiffTally::scoreSentence() const {
    if (shift_.gains + shift_.losses == 0) {
        return {};
    }
    const auto hands = static_cast<double>(shift_.hands);
    return fmt::format("{} and {}. The mean score goes from {} to {}: {}.",
                       counted(shift_.gains, "hand gains", "hands gain"),
                       counted(shift_.losses, "loses", "lose"), tenths(shift_.sumA.value() / hands),
                       tenths(shift_.sumB.value() / hands), shift_.mean());
}

std::string DiffTally::coverage() const {
    std::string text = fmt::format("Compared {} against {}.", trackList(tracksA_), trackList(tracksB_));
    if (byScoreAlone_ > 0) {
        text += fmt::format(" {} compared by score alone.", counted(byScoreAlone_, "hand was", "hands were"));
    }
    if (count(Change::NotCompared) > 0) {
        text += fmt::format(" {} nothing to compare.",
                            counted(count(Change::NotCompared), "hand has", "hands have"));
    }
    return text + (tracksA_.has(TrackId::Ui) ? " Timing and voice were not compared." : "");
}

} // namespace cascade
