#include "app/tasks/triage/faultless_reports.h"

#include "model/features/explain/explanation.h"
#include "model/laws/run_hand.h"
#include "model/scoring/lists.h"
#include "model/text/numbers.h"
#include "model/text/spelling.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <numeric>
#include <unordered_map>

namespace cascade {
namespace {

/// Gathers the hands of each run into a report.
class ReportGatherer {
public:
    void add(const std::shared_ptr<const Evaluation>& evaluation) {
        const auto place = runPlaceOf(evaluation->hand);
        const bool known = place && byRun_.contains(place->run);
        // Once a hand has been left out, a later one of its run must not pass for a whole report.
        closed_ |= !known && full();
        if (!known && closed_) {
            return;
        }
        const size_t position = known ? byRun_[place->run] : reports_.size();
        if (!known) {
            reports_.emplace_back();
            ++withoutFault_;
        }
        if (place) {
            byRun_[place->run] = position;
        }
        FaultlessReport& report = reports_[position];
        if (known && !report.hand) {
            return;
        }
        if (evaluation->verdict.status == Status::Diverged) {
            --withoutFault_;
            report.hand.reset();
            return;
        }
        report.tally.add(*evaluation);
        if (!known || *runPlaceOf(report.hand->hand) < *place) {
            report.hand = evaluation;
        }
        if (const std::string_view note = evaluation->hand.metaValue("note"); !note.empty()) {
            constexpr size_t longest = 1000;
            report.comment = note.substr(0, longest);
        }
    }

    std::vector<FaultlessReport> finish() {
        std::erase_if(reports_,
                      [](const FaultlessReport& own) { return !own.hand || own.tally.checked() == 0; });
        return std::move(reports_);
    }

private:
    /// Those with a fault take room too, until the end.
    bool full() const {
        // A longer list is a batch run, which nobody replies to. Each takes about 10 KB.
        constexpr size_t mostFaultlessReports = 1000;
        constexpr size_t mostOfAnyKind = 10 * mostFaultlessReports;
        return withoutFault_ == mostFaultlessReports || reports_.size() == mostOfAnyKind;
    }

    /// One with a fault has no hand.
    std::vector<FaultlessReport> reports_;
    std::unordered_map<uint64_t, size_t> byRun_;
    size_t withoutFault_ = 0;
    bool closed_ = false;
};

/// "5S +5, 6H +6, foil +50"
std::string makingOf(Total total, const Evaluation& hand, const Events& events) {
    std::vector<std::string> parts;
    if (total == Total::Mult && hand.conventions.startMult != 0) {
        parts.push_back(fmt::format("{} to start", hand.conventions.startMult));
    }
    for (const TotalPart& part : partsOf(total, events, events.size() - 1)) {
        const Event& event = events[part.event];
        const std::string_view source =
            event.type == EventType::LongGameApplied ? "Long Game" : event.source.text();
        parts.push_back(source.empty() ? part.change : fmt::format("{} {}", source, part.change));
    }
    return parts.empty() ? "nothing added to it" : fmt::format("{}", fmt::join(parts, ", "));
}

std::vector<std::string> accountOf(const Evaluation& hand, const Explanation& why) {
    std::vector<std::string> lines;
    if (why.events.size() > 1) {
        const Event& last = why.events.back();
        lines.push_back(
            fmt::format("Chips {}: {}", grouped(last.chips), makingOf(Total::Chips, hand, why.events)));
        lines.push_back(
            fmt::format("Mult {}: {}", readable(last.mult), makingOf(Total::Mult, hand, why.events)));
        if (const auto& sums = why.reasons.back().arithmetic; !sums.empty()) {
            lines.push_back(fmt::format("Score: {}", fmt::join(sums, "; ")));
        }
    }
    // What a player may have expected, or lost points to. How near the hand came to a limit is neither.
    for (const NearMiss& miss : why.nearMisses) {
        using enum NearMiss::Kind;
        const bool fired =
            (miss.kind == MercyCap && contains(why.events, EventType::MercyCapFire, &Event::type)) ||
            (miss.kind == Hesitation && contains(why.events, EventType::DeathsHesitationFire, &Event::type));
        const bool hasAReason = miss.kind == SilentEffect && hand.chosen.source != RulesSource::None;
        if (miss.kind == Outcome || hasAReason || fired) {
            lines.push_back(miss.text);
        }
    }
    return lines;
}

std::vector<std::string> limitsOf(const FaultlessReport& report, const CheckSettings& settings) {
    std::vector<std::string> lines;
    // The reader of a reply has no flag to ask for the rest.
    if (const std::string gaps = report.tally.notChecked(settings, SIZE_MAX); !gaps.empty()) {
        lines.push_back(gaps);
    }
    if (report.mayLackHands) {
        lines.emplace_back("Part of the file that it came in could not be read.");
    }
    lines.push_back(
        fmt::format("{}: anything played before this report, and whether each charm does what its card says.",
                    lines.empty() ? "Not checked" : "Not checked either"));
    return lines;
}

} // namespace

std::vector<FaultlessReport> faultlessReports(Pass pass) {
    using Hands = std::vector<std::shared_ptr<const Evaluation>>;
    std::set<std::string> troubledPlaces;
    pass.depth = Depth::Judge;
    pass.onProblem = [&](const Problem& problem) {
        if (problem.isError()) {
            troubledPlaces.insert(problem.place);
        }
    };
    ReportGatherer gatherer;
    runPass<Hands>(
        pass,
        [](const Evaluation& evaluation, Hands& hands) {
            if (!evaluation.error &&
                (evaluation.verdict.status != Status::Diverged || runPlaceOf(evaluation.hand))) {
                hands.push_back(std::make_shared<const Evaluation>(evaluation));
            }
        },
        [&](const Hands& hands, const Block&) {
            std::ranges::for_each(hands, [&](const auto& hand) { gatherer.add(hand); });
        });
    std::vector<FaultlessReport> reports = gatherer.finish();
    for (FaultlessReport& report : reports) {
        const std::string file(report.hand->hand.origin.file.text());
        const auto trouble = troubledPlaces.lower_bound(file);
        report.mayLackHands =
            runPlaceOf(report.hand->hand) && trouble != troubledPlaces.end() && trouble->starts_with(file);
    }
    return reports;
}

std::string replyTo(const FaultlessReport& report, const CheckSettings& settings) {
    const Evaluation& hand = *report.hand;
    const Explanation why = explain(hand, settings);
    const uint64_t hands = report.tally.hands();
    const uint64_t checked = report.tally.checked();
    const auto cards = mapped(hand.hand.spec.cards, [](const Card& card) { return nameOf(card).text(); });
    std::vector<std::string> lines{
        hands == 1
            ? "We checked the hand in your report, and found no fault."
            : fmt::format("We checked {}the {} in your report, and found no fault.",
                          checked < hands ? fmt::format("{} of ", checked) : "", counted(hands, "hand")),
        "",
        fmt::format("{} ({}) {}.", hands == 1 ? "The hand" : "The last hand", fmt::join(cards, " "),
                    why.score ? "scores " + grouped(*why.score) : "has no known score")};
    append(lines, mapped(accountOf(hand, why), [](const std::string& line) { return "- " + line; }));
    lines.emplace_back();
    append(lines, limitsOf(report, settings));
    return fmt::format("{}", fmt::join(mapped(lines, printable), "\n"));
}

std::string replyToOnlyReport(const TriageRun& run, const Pass& pass) {
    const bool alone = std::reduce(run.reports.begin(), run.reports.end()) == 1 && run.read.errors == 0;
    // An impure resolver may have agreed with the report by luck.
    if (!alone || run.reports[static_cast<size_t>(Status::Agrees)] == 0 || !run.result.impure.empty()) {
        return {};
    }
    const std::vector<FaultlessReport> reports = faultlessReports(pass);
    return reports.empty() ? "" : replyTo(reports.front(), pass.settings);
}

} // namespace cascade
