#include "app/tasks/goldens/change_causes.h"

#include "app/tasks/goldens/cause_parts.h"
#include "app/tasks/pipeline/ordered_work.h"
#include "app/tasks/pipeline/settle_profile.h"
#include "app/tasks/triage/reference_rules.h"
#include "model/text/numbers.h"

#include <fmt/format.h>

#include <numeric>

namespace cascade {
namespace {

constexpr size_t handsDiagnosedAtOnce = 64;
constexpr size_t handsTriagedTogether = 64 * handsDiagnosedAtOnce;

/// The side's settings, with the game's resolver only if that is what gave the side.
CheckSettings settingsToAsk(const RunSide& side) {
    CheckSettings settings = side.settings;
    settings.goldens = nullptr;
    settings.gameResolver = side.track == TrackId::Resolver ? settings.gameResolver : nullptr;
    return settings;
}

std::optional<ChangeReport> reportOn(const HandVersions& hand, const RunSides& sides) {
    return hand.a && hand.b && !hand.a->error && !hand.b->error ? cascade::reportOn(*hand.a, *hand.b, sides)
                                                                : std::nullopt;
}

/// One thread's share of the hands.
struct DiagnosedPiece {
    std::span<const uint32_t> hands;
    /// By whether the reports are reversed.
    std::array<TriagePart, 2> parts;
    std::array<size_t, 2> reports{};
};

} // namespace

uint32_t CauseFinder::findingFor(ChangeCause cause) {
    // Specs can differ in as many ways as there are hands.
    constexpr size_t mostFindings = 10'000;
    if (findings_.size() >= mostFindings && !findingByKey_.contains(cause.key)) {
        cause = {"other", "other changes, of many kinds"};
    }
    const auto [entry, added] = findingByKey_.try_emplace(cause.key, findings_.size());
    if (added) {
        findings_.push_back(std::move(cause));
    } else if (cause.explained && !findings_[entry->second].explained) {
        findings_[entry->second] = std::move(cause);
    }
    return entry->second;
}

void CauseFinder::note(const HandChange& change) {
    if (change.diagnosable) {
        diagnosable_.push_back(static_cast<uint32_t>(noted_.size()));
    }
    Noted& hand = noted_.emplace_back(Noted{change.scoreA, change.scoreB});
    for (const std::string& words :
         change.words.empty() ? std::vector{std::string(nameOf(change.change))} : change.words) {
        const std::string title =
            (change.specChanged ? "in the spec, " : (change.diagnosable ? "unexplained: " : "")) + words;
        hand.findings.push_back(findingFor({words == noGoldenYet ? "new" : "change/" + words,
                                            title,
                                            {},
                                            change.specChanged || words == noGoldenYet}));
    }
}

void CauseFinder::finish(const Pass& pass) {
    if (RunSide& side = comparison_.runs.sides.a; !diagnosable_.empty() && !side.settings.profile.settled) {
        // One hand seldom shows which way its game rounds, and the wrong guess would pass for a change.
        Pass survey{.source = sourceOf(comparison_.runs.a->blocksFrom(0).first),
                    .settings = settingsToAsk(side),
                    .threads = pass.threads,
                    .cancelled = pass.cancelled};
        settleProfile(survey);
        side.settings.profile = survey.settings.profile;
    }
    std::vector<Evaluation> unchanged;
    for (const HandVersions& hand : readVersions(
             comparison_.runs, diagnosable_.empty() ? std::span<const HandPair>() : comparison_.unchanged)) {
        if (auto report = reportOn(hand, comparison_.runs.sides);
            report && report->evaluation.verdict.status == Status::Agrees) {
            unchanged.push_back(std::move(report->evaluation));
        }
    }
    takeEditedRules();
    for (std::span<const uint32_t> waiting = diagnosable_; !waiting.empty() && !isCancelled(pass);) {
        waiting = waiting.subspan(triageSome(waiting, unchanged, pass));
    }
    revisitUnexplained();
    count(formCauses());
    measureShifts(pass);
    giveExamples();
}

void CauseFinder::takeEditedRules() {
    if (diagnosable_.empty()) {
        return;
    }
    const HandVersions first =
        readVersions(comparison_.runs, {&comparison_.hands[diagnosable_.front()].pair, 1}).front();
    for (const ChangeCause& edit : editsBetween(first.a->rules(), first.b->rules())) {
        known_[0].bugs.push_back({edit.fault});
        known_[0].findings[edit.fault.get()] = findingFor(edit);
    }
}

bool CauseFinder::giveKnownCauses(uint32_t hand, const ChangeReport& report) {
    const Known& known = known_[report.reversed];
    const auto fits =
        fitsAmong(known.bugs, Evidence(report.evaluation, trackOf(Culprit::Harness, report.evaluation)));
    if (fits.size() == 1) {
        noted_[hand].findings =
            mapped(fits[0], [&](const FaultPtr& fault) { return known.findings.at(fault.get()); });
    }
    return fits.size() == 1;
}

void CauseFinder::revisitUnexplained() {
    std::vector<uint32_t> open = filtered(diagnosable_, [&](uint32_t hand) {
        return std::ranges::any_of(noted_[hand].findings,
                                   [&](uint32_t own) { return !findings_[own].explained; });
    });
    open.resize(std::min(open.size(), handsTriagedTogether));
    const auto versions = readVersions(
        comparison_.runs, mapped(open, [&](uint32_t hand) { return comparison_.hands[hand].pair; }));
    for (size_t i = 0; i < open.size(); ++i) {
        if (const auto report = reportOn(versions[i], comparison_.runs.sides);
            report && giveKnownCauses(open[i], *report)) {
            suspects_.erase(open[i]);
        }
    }
}

size_t CauseFinder::triageSome(std::span<const uint32_t> waiting, std::span<const Evaluation> unchanged,
                               const Pass& pass) {
    const RunSides& sides = comparison_.runs.sides;
    std::array<Triage, 2> triages{Triage(settingsToAsk(sides.b), learnerFor(settingsToAsk(sides.a))),
                                  Triage({sides.b.settings.rules}, learnerFor(settingsToAsk(sides.b)))};
    for (Triage& triage : triages) {
        TriagePart part;
        std::ranges::for_each(unchanged, [&](const Evaluation& hand) { part.add(hand, triage); });
        triage.add(part);
    }
    const auto diagnose = [&](DiagnosedPiece& piece) {
        const auto versions =
            readVersions(comparison_.runs,
                         mapped(piece.hands, [&](uint32_t hand) { return comparison_.hands[hand].pair; }));
        for (size_t i = 0; i < versions.size(); ++i) {
            auto report = reportOn(versions[i], sides);
            if (!report || report->evaluation.verdict.status != Status::Diverged) {
                continue;
            }
            if (Evaluation& hand = report->evaluation; !giveKnownCauses(piece.hands[i], *report)) {
                hand.hand.origin.ordinal = piece.hands[i];
                piece.parts[report->reversed].add(hand, triages[report->reversed]);
                ++piece.reports[report->reversed];
            }
        }
    };
    // The first batch is triaged by itself, and what it explains spares the rest most of the work.
    const size_t most = known_[0].bugs.empty() && known_[1].bugs.empty()
                            ? std::min(waiting.size(), handsTriagedTogether)
                            : waiting.size();
    size_t claimed = 0;
    std::array<size_t, 2> reports{};
    runOrdered(pass.threads, [&] {
        const auto piece = std::make_shared<DiagnosedPiece>();
        const auto claim = [&, piece] {
            *piece = {waiting.subspan(claimed, std::min(handsDiagnosedAtOnce, most - claimed))};
            claimed += piece->hands.size();
            return !piece->hands.empty() && !isCancelled(pass);
        };
        const auto deliver = [&, piece] {
            for (const bool reversed : {false, true}) {
                triages[reversed].add(piece->parts[reversed]);
                reports[reversed] += piece->reports[reversed];
            }
        };
        return WorkerSteps{claim, [&, piece] { diagnose(*piece); }, deliver};
    });
    for (const bool reversed : {false, true}) {
        if (reports[reversed] > 0 && !isCancelled(pass)) {
            take(triages[reversed].finish(), reversed);
        }
    }
    return claimed;
}

void CauseFinder::take(const TriageResult& result, bool reversed) {
    std::vector<uint32_t> byGroup;
    for (const TriageGroup& group : result.groups) {
        const ChangeCause own = changeFrom(group);
        byGroup.push_back(findingFor(reversed ? changeUndoing(group) : own));
        Known& known = known_[reversed];
        if (own.explained && own.fault && !contains(std::views::values(known.findings), byGroup.back())) {
            known.bugs.push_back({own.fault});
            known.findings[own.fault.get()] = byGroup.back();
        }
    }
    for (const TriageCase& own : result.cases) {
        const auto hand = static_cast<uint32_t>(own.origin.ordinal);
        const std::vector<uint32_t>& groups = result.groupsBySignature[own.signature];
        noted_[hand].findings = mapped(groups, [&](uint32_t group) { return byGroup[group]; });
        if (result.groups[groups.front()].standing == Standing::Unexplained) {
            suspects_[hand] = result.suspectsBySignature[own.signature];
        }
    }
}

std::vector<uint32_t> CauseFinder::formCauses() {
    for (const Noted& hand : noted_) {
        std::ranges::for_each(hand.findings, [&](uint32_t finding) { ++findings_[finding].hands; });
    }
    std::vector<uint32_t> order(findings_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](uint32_t own) { return findings_[own].hands; });
    std::vector<uint32_t> causeOfFinding(findings_.size());
    std::vector<ChangeCause>& causes = comparison_.causes;
    std::map<Subject, uint32_t> bySubject;
    for (const uint32_t index : filtered(order, [&](uint32_t own) { return findings_[own].hands > 0; })) {
        const ChangeCause& finding = findings_[index];
        const auto next = static_cast<uint32_t>(causes.size());
        causeOfFinding[index] =
            finding.subject ? bySubject.try_emplace(*finding.subject, next).first->second : next;
        if (causeOfFinding[index] == next) {
            causes.push_back(finding);
        } else if (ChangeCause& cause = causes[causeOfFinding[index]];
                   cause.title != finding.title && cause.fault) {
            cause.explained = false;
        }
    }
    // A hand that no fault gives has every cause that it may have, so that none is approved with another.
    for (const auto& [hand, suspects] : suspects_) {
        for (const Subject suspect :
             filtered(suspects, [&](Subject own) { return bySubject.contains(own); })) {
            noted_[hand].findings.push_back(static_cast<uint32_t>(causeOfFinding.size()));
            causeOfFinding.push_back(bySubject[suspect]);
        }
    }
    return causeOfFinding;
}

void CauseFinder::count(const std::vector<uint32_t>& causeOfFinding) {
    std::vector<ChangeCause>& causes = comparison_.causes;
    const auto given = mapped(causes, &ChangeCause::hands);
    std::ranges::for_each(causes, [](ChangeCause& cause) { cause.hands = 0; });
    std::map<std::set<uint32_t>, uint32_t> sets;
    for (size_t hand = 0; hand < noted_.size(); ++hand) {
        const Noted& own = noted_[hand];
        const auto all = mapped(own.findings, [&](uint32_t finding) { return causeOfFinding[finding]; });
        const auto [set, added] = sets.try_emplace({all.begin(), all.end()}, comparison_.causeSets.size());
        if (added) {
            comparison_.causeSets.emplace_back(set->first.begin(), set->first.end());
        }
        comparison_.hands[hand].causes = set->second;
        for (const uint32_t cause : set->first) {
            ++causes[cause].hands;
        }
    }
    for (size_t i = 0; i < causes.size(); ++i) {
        if (causes[i].fault && !causes[i].explained && given[i] < causes[i].hands) {
            causes[i].title += fmt::format(", in {} of its {}", grouped(static_cast<int64_t>(given[i])),
                                           counted(causes[i].hands, "hand"));
        }
    }
}

void CauseFinder::measureShifts(const Pass& pass) {
    std::vector<uint32_t> withSeveral;
    for (uint32_t hand = 0; hand < noted_.size(); ++hand) {
        const Noted& own = noted_[hand];
        const std::vector<uint32_t>& causes = comparison_.causesOf(comparison_.hands[hand]);
        if (own.scoreA && own.scoreB && causes.size() == 1) {
            comparison_.causes[causes[0]].shift.add(*own.scoreA, *own.scoreB);
        } else if (std::ranges::all_of(
                       causes, [&](uint32_t cause) { return comparison_.causes[cause].fault != nullptr; })) {
            withSeveral.push_back(hand);
        }
    }
    addOwnShifts(withSeveral, pass, comparison_);
}

void CauseFinder::giveExamples() {
    constexpr size_t mostExamples = 3;
    std::vector<std::vector<uint32_t>> chosen(comparison_.causes.size());
    // Those with one cause show it best.
    for (const bool alone : {true, false}) {
        for (uint32_t hand = 0; hand < noted_.size(); ++hand) {
            const std::vector<uint32_t>& causes = comparison_.causesOf(comparison_.hands[hand]);
            for (size_t i = 0; (causes.size() == 1) == alone && i < causes.size(); ++i) {
                if (chosen[causes[i]].size() < mostExamples) {
                    chosen[causes[i]].push_back(hand);
                }
            }
        }
    }
    std::vector<HandPair> pairs;
    for (const std::vector<uint32_t>& hands : chosen) {
        append(pairs, mapped(hands, [&](uint32_t hand) { return comparison_.hands[hand].pair; }));
    }
    const std::vector<HandVersions> versions = readVersions(comparison_.runs, pairs);
    for (size_t index = 0, next = 0; index < chosen.size(); ++index) {
        ChangeCause& cause = comparison_.causes[index];
        cause.example = pairs[next];
        cause.examples = mapped(chosen[index], [&](uint32_t) { return versions[next++].name(); });
        const Noted& first = noted_[chosen[index].front()];
        cause.exampleText = cause.examples.front() +
                            (first.scoreA && first.scoreB
                                 ? fmt::format(": {} → {}", grouped(*first.scoreA), grouped(*first.scoreB))
                                 : "");
    }
}

} // namespace cascade
