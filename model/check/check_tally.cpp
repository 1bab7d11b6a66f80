#include "model/check/check_tally.h"

#include "model/text/numbers.h"
#include "model/text/spelling.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace cascade {
namespace {

std::string fieldList(FieldSet fields) {
    std::vector<std::string_view> names;
    for (size_t i = 0; i < fieldNames.size(); ++i) {
        if (fields.has(static_cast<Field>(i))) {
            names.push_back(fieldNames[i]);
        }
    }
    return fmt::format("{}", fmt::join(names, ", "));
}

/// What a complete track of this kind lets us compare.
FieldSet wantedFields(TrackId track) {
    using enum Field;
    if (track == TrackId::Ui) {
        return shownFields | FieldSet{Type, Source, Slot, AtMs, Voice};
    }
    return {Type, Source, Slot, AddChips, AddMult, Factor, XMult, EngineMoment, Score, Chips, Mult};
}

} // namespace

void CheckTally::add(const Evaluation& evaluation) {
    const Verdict& verdict = evaluation.verdict;
    ++byStatus_[static_cast<size_t>(verdict.status)];
    if (evaluation.error) {
        return;
    }
    if (lastRules_ != evaluation.chosen.rules) {
        lastRules_ = evaluation.chosen.rules;
        noteRules(describe(evaluation.chosen));
    }
    for (size_t i = 0; i < tracks_.size(); ++i) {
        tracks_[i].hands += verdict.compared[i].empty() ? 0 : 1;
        tracks_[i].scoreOnly += verdict.compared[i] == FieldSet{Field::Score} ? 1 : 0;
        tracks_[i].compared |= verdict.compared[i];
        tracks_[i].ignored |= verdict.ignored[i];
    }
    goldensJoined_ += evaluation.goldenJoined ? 1 : 0;
    amountsTaken_ += evaluation.amountsTaken ? 1 : 0;
    if (verdict.pairs.empty()) {
        return;
    }
    for (const Culprit culprit : allCulprits) {
        byCulprit_[static_cast<size_t>(culprit)] += verdict.blame.has(culprit) ? 1 : 0;
    }
    hitches_ += verdict.hitches().size();
    cutShort_ += std::any_of(verdict.pairs.begin(), verdict.pairs.end(),
                             [](const PairResult& pair) { return pair.comparison.excused > 0; })
                     ? 1
                     : 0;
}

void CheckTally::add(const CheckTally& other) {
    const auto addAll = [](auto& sums, const auto& more) {
        std::transform(sums.begin(), sums.end(), more.begin(), sums.begin(), std::plus());
    };
    addAll(byStatus_, other.byStatus_);
    addAll(byCulprit_, other.byCulprit_);
    for (size_t i = 0; i < tracks_.size(); ++i) {
        tracks_[i].hands += other.tracks_[i].hands;
        tracks_[i].scoreOnly += other.tracks_[i].scoreOnly;
        tracks_[i].compared |= other.tracks_[i].compared;
        tracks_[i].ignored |= other.tracks_[i].ignored;
    }
    hitches_ += other.hitches_;
    cutShort_ += other.cutShort_;
    goldensJoined_ += other.goldensJoined_;
    amountsTaken_ += other.amountsTaken_;
    for (const std::string& description : other.rulesets_) {
        noteRules(description);
    }
}

void CheckTally::noteRules(const std::string& description) {
    constexpr size_t mostNamed = 8;
    if (rulesets_.size() <= mostNamed && std::count(rulesets_.begin(), rulesets_.end(), description) == 0) {
        rulesets_.push_back(rulesets_.size() == mostNamed ? "others" : description);
    }
}

uint64_t CheckTally::hands() const {
    return std::accumulate(byStatus_.begin(), byStatus_.end(), uint64_t{0});
}

bool CheckTally::mostDiverge() const {
    constexpr uint64_t enoughToTell = 10;
    const uint64_t scoring = count(Culprit::Harness) + count(Culprit::Resolver) + count(Culprit::Game);
    return checked() >= enoughToTell && std::max(scoring, count(Culprit::Golden)) * 2 > checked();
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
    std::vector<std::string> lines;
    if (!rulesets_.empty()) {
        lines.push_back(fmt::format("Rules: {}.{}", listed(rulesets_),
                                    settings.gameResolver ? " Resolver: the game's own (--resolver)." : ""));
    }
    std::vector<std::string> absent;
    for (const TrackId id : recordedTracks) {
        const TrackTally& track = tracks_[static_cast<size_t>(id)];
        if (track.hands == 0) {
            absent.push_back(fmt::format("no {} track", nameOf(id)));
        } else {
            lines.push_back(
                fmt::format("Compared {} in {}{}: {}.", nameOf(id), counted(track.hands, "hand"),
                            track.scoreOnly > 0 ? fmt::format(" ({} by score alone)", track.scoreOnly) : "",
                            fieldList(track.compared)));
        }
        if (const FieldSet never = wantedFields(id) - track.compared - track.ignored;
            track.hands > 0 && !never.empty()) {
            lines.push_back(fmt::format("  Never recorded, so not compared: {}.", fieldList(never)));
        }
        if (!track.ignored.empty()) {
            lines.push_back(fmt::format("  Recorded in {} but ignored in some hands: {}.", nameOf(id),
                                        fieldList(track.ignored)));
        }
    }
    if (!absent.empty()) {
        lines.push_back(fmt::format("Not compared: {}.", listed(absent)));
    }
    if (settings.goldens) {
        lines.push_back(fmt::format("--goldens had an equal spec for {} of {}.", goldensJoined_,
                                    counted(hands(), "hand")));
    }
    if (settings.recordedAmounts) {
        lines.push_back(
            fmt::format("Effects' amounts were taken from the harness, and so not checked, in {}.",
                        counted(amountsTaken_, "hand")));
    }
    if (cutShort_ > 0) {
        lines.push_back(fmt::format("{} skipped or unfinished; the events left out were not compared.",
                                    counted(cutShort_, "hand was", "hands were")));
    }
    if (hitches_ > 0) {
        lines.push_back(fmt::format("{} (a beat that ran long); --strict-timing fails on them.",
                                    counted(hitches_, "hitch", "hitches")));
    }
    return lines;
}

} // namespace cascade
