#include "app/cli/goldens/run_tables.h"

#include "app/cli/console/text_table.h"
#include "app/tasks/goldens/run_json.h"
#include "model/features/runs/statistics_table.h"
#include "model/text/numbers.h"
#include "model/text/spelling.h"

#include <QRegularExpression>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace cascade::cli {
namespace {

TextTable textTableOf(const StatisticsTable& figures) {
    std::vector<std::string> headings;
    headings.reserve(figures.columns.size());
    for (const auto& column : figures.columns) {
        headings.push_back((column.numeric ? ">" : "") + column.heading);
    }
    TextTable table(headings);
    for (const auto& row : figures.rows) {
        std::vector<TextTable::Cell> cells(row.size());
        std::transform(row.begin(), row.end(), cells.begin(),
                       [](const auto& text) { return TextTable::Cell{text}; });
        table.addRow(std::move(cells));
    }
    return table;
}

/// As it has to be typed into a shell.
std::string shortestNameOf(const ChangeCause& cause, const std::vector<ChangeCause>& all) {
    const auto isNamesake = [&](const ChangeCause& own) {
        return own.subject && own.subject->id == cause.subject->id;
    };
    const bool byId =
        cause.subject && std::ranges::count_if(all, isNamesake) == 1 && cause.subject->id.text() != "all";
    QString name = QString::fromStdString(byId ? std::string(cause.subject->id.text()) : cause.key);
    static const QRegularExpression plain(R"(\A[A-Za-z0-9_/:.-]+\z)");
    return (name.contains(plain) ? name : "'" + name.replace("'", R"('\'')") + "'").toStdString();
}

TextTable histogramTable(const ScoreDistribution& scores) {
    constexpr uint64_t longestBar = 40;
    const std::vector<ScoreBand> bands = bandsOf(scores);
    uint64_t fullest = 1;
    for (const ScoreBand& band : bands) {
        fullest = std::max(fullest, band.hands);
    }
    TextTable table({">score", ">hands", ">share", ""});
    for (const ScoreBand& band : bands) {
        table.addRow({{band.label()},
                      {grouped(static_cast<int64_t>(band.hands))},
                      {percent(rateOf(band.hands, scores.count()).value)},
                      {std::string((band.hands * longestBar + fullest - 1) / fullest, '#'), Tone::Chips}});
    }
    return table;
}

} // namespace

std::string statisticsTables(const RunStatistics& statistics, Paint paint) {
    std::string text;
    const auto add = [&](const StatisticsTable& table) {
        text += table.rows.empty() ? "" : textTableOf(table).render(paint) + "\n";
    };
    add(scoreTable(statistics.scores()));
    if (statistics.scores().count() > 0) {
        text += histogramTable(statistics.scores()).render(paint) + "\n";
    }
    add(rateTable("outcome", statistics.outcomes()));
    add(rateTable("hand", statistics.highlights()));
    add(rateTable("event", statistics.events()));
    add(effectTable(statistics));
    return text;
}

std::string causeTable(const RunComparison& comparison, size_t most, Paint paint, bool withKeys,
                       const Rejections& rejections) {
    const std::vector<ChangeCause>& causes = comparison.causes;
    std::string text;
    for (const ChangeCause& cause : std::span(causes).first(std::min(most, causes.size()))) {
        text += fmt::format("{}  {}\n", paint(Tone::Strong, counted(cause.hands, "hand")),
                            paint(Tone::Caution, printable(cause.title)));
        const auto comment = rejections.commentOn(cause);
        const std::string names = fmt::format("{}{}", fmt::join(cause.examples, ", "),
                                              cause.hands > cause.examples.size() ? ", …" : "");
        for (const auto& [tone, line] :
             {std::pair(Tone::Bad, comment ? "rejected" + (comment->empty() ? "" : ": " + *comment) : ""),
              {Tone::Plain, cause.shift.sentence()},
              {Tone::Quiet, names},
              {Tone::Quiet, withKeys ? "--cause " + shortestNameOf(cause, causes) : ""}}) {
            text += line.empty() ? "" : "  " + paint(tone, printable(line)) + "\n";
        }
        text += "\n";
    }
    if (causes.size() > most) {
        text += fmt::format("And {}; --by-cause --json lists all.\n\n",
                            counted(causes.size() - most, "smaller cause"));
    }
    return text;
}

ComparisonTerms ChangeLines::collecting() {
    return {.onHand = [this](const DiffedHand& hand) {
        hands_.emplace_back(hand.name, hand.change).second.words = {};
    }};
}

std::string ChangeLines::lineFor(const RunComparison& comparison, uint32_t hand) const {
    return changeJsonLine(hands_[hand].first, hands_[hand].second,
                          comparison.titlesOf(comparison.hands[hand]));
}

} // namespace cascade::cli
