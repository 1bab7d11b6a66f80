#include "app/tasks/goldens/change_causes.h"

#include "app/tasks/pipeline/ordered_work.h"
#include "app/tasks/triage/reference_rules.h"
#include "recorder/json/json_writer.h"

#include <fmt/format.h>

#include <numeric>

namespace cascade {
namespace {

constexpr uint64_t sameHandsRead = 2000;
constexpr size_t mostCauses = 10'000;

/// The hand as a report on run B, judged by run A. None unless both have events.
std::optional<Evaluation> asReport(const HandVersions& versions, const RunSides& sides, uint64_t ordinal) {
    Track resolvedA;
    Track resolvedB;
    const bool readable = versions.a && versions.b && !versions.a->error && !versions.b->error;
    const HandChange change = readable ? changeBetween(versions.inA(), versions.inB(), sides) : HandChange();
    const Track* a = change.trackA ? trackInRun(*versions.a, *change.trackA, resolvedA) : nullptr;
    const Track* b = change.trackB ? trackInRun(*versions.b, *change.trackB, resolvedB) : nullptr;
    if (a == nullptr || b == nullptr || !a->hasEvents) {
        return std::nullopt;
    }
    Evaluation report{{versions.a->hand}};
    report.hand.removeTracks();
    report.hand.addTrack(TrackId::Harness) = *b;
    report.hand.origin = {.ordinal = ordinal};
    evaluateAgainst(*a, report, sides.a.settings);
    if (!report.error) {
        // Whether run A keeps to its rules is not the question here.
        report.verdict = {};
        judge(report.hand, report.resolverTrack(), report.context(), nullptr, report.verdict);
    }
    return report;
}

ChangeCause causeOf(const TriageGroup& group) {
    ChangeCause cause{group.key.substr(group.key.find('/') + 1), group.cause,
                      group.subject ? group.subject->id : Name(), group.standing == Standing::Explained};
    if (!group.ruleBefore.empty()) {
        const bool numberAlone =
            std::none_of(group.exampleFaults.begin(), group.exampleFaults.end(), [&](const FaultPtr& fault) {
                return fault->changesRule() && fault->subject == cause.subject;
            });
        cause.title = fmt::format("{}: {} → {}",
                                  numberAlone && group.cause == group.plainCause
                                      ? effectName(group.subject->place, cause.subject)
                                      : group.cause,
                                  group.ruleBefore, group.ruleAfter);
    } else if (group.standing != Standing::Unexplained) {
        cause.title = "now " + cause.title;
    }
    return cause;
}

} // namespace

std::string ChangeCause::jsonLine() const {
    std::string line;
    JsonWriter json(line);
    json.beginObject().member("key", key).member("cause", title);
    json.member("subject", subject.empty() ? std::nullopt : std::optional(subject.text()));
    json.member("count", hands)
        .member("explained", explained)
        .member("gain", shift.gains)
        .member("lose", shift.losses);
    json.key("examples").array(examples).endObject();
    return line + "\n";
}

uint32_t ChangeCauses::causeFor(ChangeCause cause) {
    if (causes_.size() >= mostCauses && !causeByKey_.contains(cause.key)) {
        cause = {"other", "other changes"};
    }
    const auto [entry, added] = causeByKey_.try_emplace(cause.key, causes_.size());
    if (added) {
        causes_.push_back(std::move(cause));
    }
    return entry->second;
}

uint32_t ChangeCauses::setOf(std::vector<uint32_t> causes) {
    std::sort(causes.begin(), causes.end());
    causes.erase(std::unique(causes.begin(), causes.end()), causes.end());
    const auto [entry, added] = setByCauses_.try_emplace(causes, sets_.size());
    if (added) {
        sets_.push_back(std::move(causes));
    }
    return entry->second;
}

void ChangeCauses::note(const DiffedHand& hand) {
    const HandChange& change = hand.change;
    if (change.change == Change::Same && noted_ < sameHandsRead) {
        toRead_.emplace_back(hand.pair, std::nullopt);
    }
    ++noted_;
    if (!change.differs()) {
        return;
    }
    const bool diagnosable = change.change == Change::Changed && !change.specChanged && !change.byScoreAlone;
    std::vector<uint32_t> own;
    if (diagnosable) {
        toRead_.emplace_back(hand.pair, differing_.size());
    } else {
        // Another spec is its own cause, and the comparison has already put it in words.
        for (const std::string& words : change.causes.empty() ? std::vector{change.title()} : change.causes) {
            own.push_back(causeFor({"change/" + words, words, {}, change.specChanged}));
        }
    }
    differing_.push_back({hand.pair, change.scoreA, change.scoreB, setOf(std::move(own))});
}

void ChangeCauses::diagnose(const RunPair& runs, const Pass& pass) {
    constexpr size_t handsInPiece = 256;
    Triage triage({runs.sides.a.settings.rules}, learnerFor(runs.sides.a.settings));
    size_t claimed = 0;
    runOrdered(pass.threads, [&] {
        const auto piece = std::make_shared<std::pair<size_t, TriagePart>>();
        const auto claim = [&, piece] {
            piece->first = std::exchange(claimed, std::min(claimed + handsInPiece, toRead_.size()));
            return piece->first < claimed && !isCancelled(pass);
        };
        const auto work = [&, piece] {
            const auto own = std::span(toRead_).subspan(
                piece->first, std::min(handsInPiece, toRead_.size() - piece->first));
            std::vector<HandPair> pairs;
            std::transform(own.begin(), own.end(), std::back_inserter(pairs),
                           [](const auto& entry) { return entry.first; });
            const std::vector<HandVersions> versions = readVersions(runs, pairs);
            piece->second = {};
            for (size_t i = 0; i < own.size(); ++i) {
                if (const auto report = asReport(versions[i], runs.sides, piece->first + i);
                    report && !report->error) {
                    piece->second.add(*report, triage);
                }
            }
        };
        return WorkerSteps{claim, work, [&, piece] { triage.add(piece->second); }};
    });
    const TriageResult result = triage.finish();
    std::vector<uint32_t> byGroup;
    std::transform(result.groups.begin(), result.groups.end(), std::back_inserter(byGroup),
                   [&](const TriageGroup& group) { return causeFor(causeOf(group)); });
    for (const TriageCase& own : result.cases) {
        std::vector<uint32_t> causes;
        for (const uint32_t group : result.groupsBySignature[own.signature]) {
            causes.push_back(byGroup[group]);
        }
        if (const auto index = toRead_[own.origin.ordinal].second) {
            differing_[*index].set = setOf(std::move(causes));
        }
    }
    for (Differing& hand : differing_) {
        hand.set = sets_[hand.set].empty()
                       ? setOf({causeFor({"unexplained", "unexplained: the tracks cannot be lined up"})})
                       : hand.set;
    }
    count(runs);
}

void ChangeCauses::count(const RunPair& runs) {
    constexpr size_t mostExamples = 3;
    std::vector<HandPair> examples;
    std::vector<uint32_t> exampleOf;
    for (const Differing& hand : differing_) {
        for (const uint32_t index : sets_[hand.set]) {
            ChangeCause& cause = causes_[index];
            if (++cause.hands <= mostExamples) {
                examples.push_back(hand.pair);
                exampleOf.push_back(index);
            }
            if (hand.scoreA && hand.scoreB) {
                cause.shift.add(*hand.scoreA, *hand.scoreB);
            }
        }
    }
    const std::vector<HandVersions> versions = readVersions(runs, examples);
    for (size_t i = 0; i < versions.size(); ++i) {
        causes_[exampleOf[i]].examples.push_back(versions[i].name());
    }
    std::vector<uint32_t> order(causes_.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(),
                     [&](uint32_t a, uint32_t b) { return causes_[a].hands > causes_[b].hands; });
    std::vector<ChangeCause> sorted;
    std::vector<uint32_t> position(order.size());
    for (const uint32_t index : order) {
        position[index] = static_cast<uint32_t>(sorted.size());
        if (causes_[index].hands > 0) {
            sorted.push_back(std::move(causes_[index]));
        }
    }
    causes_ = std::move(sorted);
    for (auto& set : sets_) {
        std::transform(set.begin(), set.end(), set.begin(), [&](uint32_t index) { return position[index]; });
        std::sort(set.begin(), set.end());
    }
}

} // namespace cascade
