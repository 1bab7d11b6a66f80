#include "app/tasks/summary/markdown.h"

#include "model/text/numbers.h"
#include "model/text/spelling.h"

#include <QString>
#include <fmt/format.h>

namespace cascade {
namespace {

/// With these, the longest summary stays well inside the 65,536 characters of a comment on GitHub.
constexpr size_t mostRows = 15;
constexpr qsizetype longestText = 300;

struct Row {
    std::string cause;
    uint64_t hands = 0;
    uint64_t gains = 0;
    uint64_t losses = 0;
    std::string example;
};

std::string paragraph(const std::string& text) { return text.empty() ? "" : asMarkdownText(text) + "\n\n"; }

std::string heading(bool good, const std::string& text) {
    return fmt::format("### {} {}", good ? "✅" : "❌", paragraph(text));
}

std::string tableOf(std::string_view title, const std::vector<Row>& rows) {
    std::string text =
        rows.empty() ? ""
                     : fmt::format("| {} | Hands | Gain | Lose | Example |\n|---|--:|--:|--:|---|\n", title);
    for (const Row& row : std::span(rows).first(std::min(rows.size(), mostRows))) {
        text += fmt::format("| {} | {} | {} | {} | {} |\n", asMarkdownText(capitalised(row.cause)), row.hands,
                            row.gains, row.losses, asMarkdownText(row.example));
    }
    return text + (rows.empty() ? "" : "\n") +
           paragraph(rows.size() > mostRows ? "And " + counted(rows.size() - mostRows, "smaller cause") + "."
                                            : "");
}

std::string changeTable(const RunComparison& comparison, const Rejections& rejections) {
    const auto rowOf = [&](const ChangeCause& cause) {
        const auto comment = rejections.commentOn(cause);
        const std::string rejected =
            !comment ? "" : (comment->empty() ? " (rejected)" : " (rejected: " + *comment + ")");
        return Row{cause.title + rejected, cause.hands, cause.shift.gains, cause.shift.losses,
                   cause.exampleText};
    };
    return tableOf("What changed", mapped(comparison.causes, rowOf)) +
           paragraph(comparison.tally.scoreSentence());
}

std::string bugTable(const TriageResult& result, Blame leftOut) {
    std::vector<Row> rows;
    for (const TriageGroup& group :
         filtered(result.groups, [&](const TriageGroup& own) { return !leftOut.has(own.culprit); })) {
        Row& row =
            rows.emplace_back(Row{fmt::format("{} ({}{})", group.cause, nameOf(group.culprit),
                                              group.standing == Standing::Candidate ? "; a candidate" : ""),
                                  group.cases.size()});
        for (const uint32_t index : group.cases) {
            row.gains += result.cases[index].points > 0 ? 1 : 0;
            row.losses += result.cases[index].points < 0 ? 1 : 0;
        }
        row.example = (group.example ? group.example->hand.displayName() : result.cases[group.cases[0]].id) +
                      ": " + group.seen;
    }
    return tableOf("Cause", rows);
}

} // namespace

std::string asMarkdownText(std::string_view text) {
    const QString whole = QString::fromStdString(printable(text));
    std::string escaped;
    for (const char c : (whole.size() > longestText ? whole.first(longestText) + "…" : whole).toStdString()) {
        escaped += std::string_view("\\`*_[]<>|~&#$!").find(c) != std::string_view::npos
                       ? std::string{'\\', c}
                       : std::string(1, c);
    }
    // GitHub makes links and mentions of these after it has undone the escapes, so a word joiner breaks them
    // up.
    QString broken = QString::fromStdString(escaped);
    for (const QString& start :
         {QStringLiteral("@"), QStringLiteral("#"), QStringLiteral(":/"), QStringLiteral("www")}) {
        broken.replace(start, start + QChar(0x2060), Qt::CaseInsensitive);
    }
    return broken.toStdString();
}

std::string changesMarkdown(const RunComparison& comparison, const Rejections& rejections) {
    const DiffTally& tally = comparison.tally;
    return heading(tally.differing() == 0 && comparison.errors == 0 && tally.count(Change::Same) > 0,
                   comparison.headline()) +
           changeTable(comparison, rejections) + paragraph(tally.coverage());
}

std::string triageMarkdown(const TriageRun& run, const std::string& notChecked) {
    return heading(run.result.groups.empty() && run.read.errors == 0 && run.result.tally.checked() > 0,
                   run.summary()) +
           bugTable(run.result, {}) + paragraph(notChecked);
}

std::string checkMarkdown(Pass pass, const CheckTally& tally, bool passed,
                          const std::vector<std::string>& goldenPaths) {
    pass.onProblem = nullptr;
    std::string text = heading(passed, tally.headline()) + paragraph(tally.goldenGaps(pass.settings));
    if (tally.count(Status::Diverged) > 0) {
        // A change is told from the goldens' side, and triage has the rest.
        Blame told;
        if (tally.withoutGolden() < tally.hands()) {
            const bool byHarness = !pass.settings.gameResolver && tally.count(Culprit::Harness) > 0;
            const RunComparisonPtr changes =
                compareWithGoldens(pass, byHarness ? TrackId::Harness : TrackId::Resolver);
            told = {Culprit::Golden, byHarness ? Culprit::Harness : Culprit::Resolver};
            text += changeTable(*changes, Rejections::load(goldenPaths).value_or(Rejections()));
        }
        if (std::ranges::any_of(allCulprits,
                                [&](Culprit own) { return !told.has(own) && tally.count(own) > 0; })) {
            text += bugTable(runTriage(pass).result, told);
        }
    }
    return text + paragraph(tally.notChecked(pass.settings, SIZE_MAX));
}

} // namespace cascade
