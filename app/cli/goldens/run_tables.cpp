#include "app/cli/goldens/run_tables.h"

#include "app/cli/console/text_table.h"
#include "model/features/runs/statistics_table.h"
#include "model/text/numbers.h"
#include "model/text/spelling.h"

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

std::string changeText(const std::string& title, uint64_t hands, const ScoreShift& shift,
                       const std::vector<std::string>& examples, Paint paint) {
    const std::string names =
        fmt::format("{}{}", fmt::join(examples, ", "), hands > examples.size() ? ", …" : "");
    return fmt::format("{}  {}\n{}  {}\n\n", paint(Tone::Strong, counted(hands, "hand")),
                       paint(Tone::Caution, printable(title)),
                       shift.hands > 0 ? "  " + shift.sentence() + "\n" : "",
                       paint(Tone::Quiet, printable(names)));
}

std::string changeGroupTable(const DiffTally& tally, size_t most, Paint paint) {
    const std::vector<uint16_t> order = tally.bySize();
    std::string text;
    for (const uint16_t position : std::span(order).first(std::min(most, order.size()))) {
        const ChangeGroup& group = tally.groups()[position];
        text += changeText(group.title, group.hands, group.shift, group.examples, paint);
    }
    if (order.size() > most) {
        text += fmt::format("And {}; --json lists every hand.\n\n",
                            counted(order.size() - most, "smaller group"));
    }
    return text;
}

} // namespace cascade::cli
