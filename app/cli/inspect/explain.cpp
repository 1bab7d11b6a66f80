#include "app/cli/console/text_table.h"
#include "app/cli/console/timeline_table.h"
#include "app/cli/frame/check_outcome.h"
#include "app/cli/frame/command.h"
#include "app/tasks/check/explanation_json.h"
#include "app/tasks/frames/hand_page.h"
#include "app/tasks/pipeline/find_hand.h"
#include "model/text/numbers.h"
#include "model/text/spelling.h"
#include "model/words/verdict_words.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace cascade::cli {
namespace {

std::string reasonsText(const Explanation& why, Paint paint) {
    std::string text;
    for (size_t index = 0; index < why.events.size(); ++index) {
        const Reason& reason = why.reasons[index];
        text += fmt::format("  {}  {}\n", paint(Tone::Quiet, fmt::format("{:>2}", index)),
                            printable(reason.rule));
        for (const std::string& line : reason.arithmetic) {
            const Tone tone = line.starts_with("chips")
                                  ? Tone::Chips
                                  : (line.starts_with("mult") ? Tone::Mult : Tone::Plain);
            text += fmt::format("        {}\n", paint(tone, line));
        }
    }
    return text;
}

std::string totalsText(const Explanation& why, const Conventions& conventions, Paint paint) {
    const auto madeBy = [&](Total total) {
        std::vector<std::string> parts;
        if (total == Total::Mult && conventions.startMult != 0) {
            parts.push_back(fmt::format("{} to start", conventions.startMult));
        }
        for (const TotalPart& part : partsOf(total, why.events, why.events.size() - 1)) {
            const Name source = why.events[part.event].source;
            parts.push_back(fmt::format("{}{}{} (#{})", part.change, source.empty() ? "" : " ", source.text(),
                                        part.event));
        }
        return parts.empty() ? "nothing added to it" : printable(fmt::format("{}", fmt::join(parts, ", ")));
    };
    const Event& last = why.events.back();
    return fmt::format("  {}: {}\n  {}: {}\n", paint(Tone::Chips, "chips " + grouped(last.chips)),
                       madeBy(Total::Chips), paint(Tone::Mult, "mult " + readable(last.mult)),
                       madeBy(Total::Mult));
}

std::string sharesText(const Explanation& why, Paint paint) {
    constexpr double longestBar = 24;
    double largest = 1;
    for (const Share& share : why.shares.parts) {
        largest = std::max(largest, std::abs(static_cast<double>(share.points)));
    }
    TextTable table({"part", ">points", ">score without it", ""});
    for (const Share& share : why.shares.parts) {
        const auto bar = static_cast<size_t>(
            std::ceil(longestBar * std::abs(static_cast<double>(share.points)) / largest));
        table.addRow(
            {{share.label},
             {signedGrouped(share.points)},
             {share.scoreWithout ? grouped(*share.scoreWithout)
                                 : (share.assumedWithout ? grouped(*share.assumedWithout) + "?" : "")},
             {std::string(bar, share.points < 0 ? '-' : '#'), share.points < 0 ? Tone::Bad : Tone::Good}});
    }
    table.addRow({{"score", Tone::Strong}, {grouped(why.score.value_or(0)), Tone::Strong}});
    const bool assumes = std::any_of(why.shares.parts.begin(), why.shares.parts.end(),
                                     [](const Share& share) { return share.assumedWithout.has_value(); });
    return table.render(paint) + "  " + paint(Tone::Quiet, why.shares.method) + "\n" +
           (assumes
                ? "  A score with ? holds only if the other effects, which have no rule, fire as recorded.\n"
                : "");
}

std::string explanationText(const Evaluation& evaluation, const Explanation& why, Paint paint) {
    std::string text = fmt::format(
        "{} {}{}. Rules: {}.\n", paint(Tone::Strong, printable(evaluation.hand.displayName())),
        why.score ? "scores " + grouped(*why.score) : "has no known score",
        evaluation.gameTrack ? ", by the game's resolver" : "", printable(describe(evaluation.chosen)));
    const auto section = [&](std::string_view title, const std::string& body) {
        text += body.empty() ? "" : fmt::format("\n{}\n{}", paint(Tone::Strong, title), body);
    };
    if (const std::string state = stateText(evaluation.hand.spec.runState); !state.empty()) {
        text += fmt::format("Run state: {}\n", printable(state));
    }
    if (evaluation.verdict.status != Status::Unchecked) {
        text += printable(sentenceOf(evaluation)) + "\n";
    }
    if (evaluation.verdict.status == Status::Diverged) {
        section("The tracks", timelineTable(layOut(evaluation.lanes()), paint));
    }
    section("Step by step", reasonsText(why, paint));
    if (!why.shares.parts.empty() && why.shares.parts.back().kind != Share::Kind::WholeHand &&
        why.events.size() > 1) {
        section("What made the totals", totalsText(why, evaluation.conventions, paint));
    }
    if (!why.shares.parts.empty() && why.events.size() > 1) {
        section("What each part was worth", sharesText(why, paint));
    }
    std::string misses;
    for (const NearMiss& miss : why.nearMisses) {
        misses += "  " + printable(miss.text) + "\n";
    }
    section("What did not fire, and what cost points", misses);
    return text;
}

class Explain : public Command {
public:
    Usage declare() override {
        Usage usage{"explain", "Say why one hand scored what it did"};
        options_.declareFiles(usage);
        declareId(usage, id_);
        options_.declareFit(usage, judgingOptions);
        options_.declareJson(usage, "one, with the steps, totals, near misses and shares");
        usage.add("--html", "OUT", "Also write one web page that steps through the beats and frames",
                  textInto(pagePath_));
        usage.footer =
            R"(In --json, reasons has each event's rule and arithmetic; chipsFrom and multFrom have each event and
change that made the total; nearMisses have kind, text and event.

Examples:
  cascade explain run.jsonl --id run-7/hand-12 --rules rules.json
  cascade explain run.cascade --id run-7/hand-12 --html hand.html
  echo '{"cards": ["KS", "9H"], "archetype": "stand"}' | cascade explain - --rules demo)";
        return usage;
    }

    Exit run(Console& console) override {
        const auto pass = options_.makePass(console, Depth::Judge);
        if (!pass || overwritesInput(pagePath_, options_, console)) {
            return Exit::Trouble;
        }
        const auto evaluation = findHand(*pass, id_, overflowed);
        if (!console.accepts(evaluation)) {
            return Exit::Trouble;
        }
        const Explanation why = explain(*evaluation, pass->settings);
        console.print(options_.json ? explanationJson(*evaluation, why) + "\n"
                                    : explanationText(*evaluation, why, console.paint()));
        if (!pagePath_.empty() && !console.accepts(saveHandPage(*evaluation, pass->settings, pagePath_))) {
            return Exit::Trouble;
        }
        if (evaluation->error) {
            console.report(problemOf(*evaluation));
        }
        return evaluation->error ? Exit::Trouble : Exit::Done;
    }

private:
    HandOptions options_;
    std::string id_;
    std::string pagePath_;
};

} // namespace

std::unique_ptr<Command> makeExplain() { return std::make_unique<Explain>(); }

} // namespace cascade::cli
