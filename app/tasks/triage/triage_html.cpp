#include "app/tasks/triage/triage_html.h"

#include "app/tasks/triage/group_story.h"
#include "app/tasks/triage/reproduction.h"
#include "model/reference/completed_track.h"
#include "model/text/numbers.h"
#include "model/text/spelling.h"
#include "model/verdict/short_numbers.h"
#include "model/words/timeline_words.h"
#include "model/words/verdict_words.h"
#include "recorder/files/read_file.h"

#include <QDir>
#include <fmt/format.h>
#include <kainjow/mustache.hpp>

namespace cascade {
namespace {

using HtmlData = kainjow::mustache::data;
using HtmlObject = kainjow::mustache::object;
using HtmlList = kainjow::mustache::list;

constexpr size_t mostGroupsInPage = 200;
constexpr size_t mostReportsInPage = 30;

/// The template escapes markup; this takes care of control characters.
HtmlData shown(std::string_view text) { return printable(text); }

HtmlList shownList(const std::vector<std::string>& texts) {
    HtmlList list;
    std::transform(texts.begin(), texts.end(), std::back_inserter(list), shown);
    return list;
}

HtmlList rowsOf(const Timeline& timeline) {
    constexpr std::array classes{"plain", "quiet", "totals", "engine", "quiet", "echo", "cause", "supposed"};
    HtmlList rows;
    for (size_t row = 0; row < timeline.rows.size(); ++row) {
        HtmlList cells;
        for (size_t column = 0; column < eventColumnTitles.size() + timeline.lanes.size(); ++column) {
            const CellWords words = wordsAt(timeline, row, column);
            cells.emplace_back(HtmlObject{
                {"text", shown(words.text)},
                {"kind", classes[static_cast<size_t>(words.kind)]},
                {"why", shown(words.kind == CellKind::Cause
                                  ? findingsIn(timeline, row, column - eventColumnTitles.size()).front()
                                  : "")}});
        }
        rows.emplace_back(HtmlObject{{"cells", cells}});
    }
    return rows;
}

/// By row; NaN where the lane has no event, or no total.
std::vector<double> totalsOf(const Evaluation& example, const Timeline& timeline, size_t lane,
                             Field counter) {
    const Lane& own = timeline.lanes[lane];
    const Evidence totals(example.spec(), {}, example.conventions,
                          own.id == TrackId::Ui ? own.track
                                                : completed(own.track, example.spec(), example.conventions));
    std::vector<double> values;
    for (const TimelineRow& row : timeline.rows) {
        const int position = row.cells[lane].position;
        const auto total =
            position >= 0 ? totals.total(static_cast<size_t>(position), counter) : std::nullopt;
        values.push_back(total.value_or(std::nan("")));
    }
    return values;
}

/// One counter as it should be and as `track` has it, in a 300 by 90 box. A missing event is a gap.
HtmlData chartOf(const Evaluation& example, const Timeline& timeline, TrackId track, Field counter) {
    const auto totalsIn = [&](std::optional<TrackId> id) {
        const auto lane = std::ranges::find(timeline.lanes, id, &Lane::id);
        return lane == timeline.lanes.end()
                   ? std::vector<double>()
                   : totalsOf(example, timeline, static_cast<size_t>(lane - timeline.lanes.begin()), counter);
    };
    // A game's resolver is held to its learned rules, which are the first lane that is no track.
    const std::array series{
        totalsIn(track == TrackId::Resolver ? std::nullopt : std::optional(TrackId::Resolver)),
        totalsIn(track)};
    double low = 0;
    double high = 1;
    for (const auto& values : series) {
        for (const double value : values) {
            low = std::isfinite(value) ? std::min(low, value) : low;
            high = std::isfinite(value) ? std::max(high, value) : high;
        }
    }
    const auto beats = static_cast<double>(std::max(timeline.rows.size(), size_t{2}) - 1);
    const auto points = [&](const std::vector<double>& values) {
        std::vector<std::string> lines;
        for (size_t i = 0; i < values.size(); ++i) {
            if (!std::isfinite(values[i])) {
                continue;
            }
            const std::string point = fmt::format("{:.1f},{:.1f} ", 300 * static_cast<double>(i) / beats,
                                                  90 - 90 * (values[i] - low) / (high - low));
            // A line starts with its point twice, so that a lone one shows as a dot.
            (i > 0 && std::isfinite(values[i - 1]) ? lines.back() : lines.emplace_back(point)) += point;
        }
        return shownList(lines);
    };
    return HtmlObject{{"counter", shown(nameOf(counter))},
                      {"top", readable(high)},
                      {"right", points(series[0])},
                      {"recorded", points(series[1])}};
}

HtmlData exampleOf(const TriageGroup& group) {
    const Evaluation& example = *group.example;
    const ExampleView view = viewOfExample(group);
    HtmlList headings;
    std::transform(eventColumnTitles.begin(), eventColumnTitles.end(), std::back_inserter(headings), shown);
    for (const Lane& lane : view.timeline.lanes) {
        headings.emplace_back(shown(lane.name));
    }
    HtmlList charts;
    if (const TrackId track = trackOf(group.culprit, example); example.trackOf(track).events.size() > 1) {
        charts.push_back(chartOf(example, view.timeline, track, Field::Chips));
        charts.push_back(chartOf(example, view.timeline, track, Field::Mult));
    }
    return HtmlObject{
        {"name", shown(example.hand.displayName())},       {"sentence", shown(sentenceOf(example))},
        {"reproduced", HtmlData(view.reproduced)},         {"headings", headings},
        {"rows", rowsOf(withShortNumbers(view.timeline))}, {"charts", charts}};
}

HtmlData shareOf(uint64_t part, uint64_t whole) {
    return std::to_string(part == 0 ? 0 : std::max<uint64_t>(2, part * 100 / whole));
}

HtmlList spreadsOf(const TriageGroup& group) {
    HtmlList spreads;
    for (const auto& [title, spread] :
         {std::pair{"Builds", &group.builds}, {"Platforms", &group.platforms}}) {
        HtmlList bars;
        for (const SpreadBar& bar : barsOf(*spread)) {
            bars.emplace_back(HtmlObject{{"name", shown(bar.name)},
                                         {"count", grouped(static_cast<int64_t>(bar.hands))},
                                         {"share", shareOf(bar.hands, group.cases.size())}});
        }
        if (!bars.empty()) {
            spreads.emplace_back(HtmlObject{{"title", title}, {"bars", bars}});
        }
    }
    return spreads;
}

HtmlList reportRowsOf(const TriageRun& run, const TriageGroup& group) {
    HtmlList rows;
    const std::vector<uint32_t> reports = reportsOf(run, group);
    for (const uint32_t index : std::span(reports).first(std::min(reports.size(), mostReportsInPage))) {
        const TriageCase& report = run.result.cases[index];
        rows.emplace_back(
            HtmlObject{{"comment", shown(run.commentOn(report))}, {"about", shown(aboutReport(report))}});
    }
    if (reports.size() > rows.size()) {
        rows.emplace_back(HtmlObject{
            {"comment", ""}, {"about", "and " + counted(reports.size() - rows.size(), "more", "more")}});
    }
    return rows;
}

HtmlData groupOf(const TriageRun& run, size_t rank, const BugNote& note, size_t largest) {
    const TriageGroup& group = run.result.groups[rank];
    HtmlList noteLines;
    for (const QString& line : QString::fromStdString(note.text).split('\n', Qt::SkipEmptyParts)) {
        noteLines.push_back(shown(line.toStdString()));
    }
    const std::string returned = returnText(group, note);
    return HtmlObject{
        {"rank", std::to_string(rank + 1)},
        {"cause", shown(capitalised(group.cause))},
        {"track", shown(atFault(group))},
        {"standing", shown(nameOf(group.standing))},
        {"status", shown(returned.empty() ? note.statusText() : "regressed")},
        {"statusKind",
         shown(returned.empty() ? bugStatusNames[static_cast<size_t>(note.status)] : "returned")},
        {"returned", returned.empty() ? HtmlData(false) : HtmlObject{{"text", shown(returned)}}},
        {"note", noteLines},
        {"count", grouped(std::ssize(group.cases))},
        {"hands", counted(group.cases.size(), "hand")},
        {"share", shareOf(group.cases.size(), largest)},
        {"points", pointsInBrief(group)},
        {"pointsText", group.pointsText()},
        {"rule", group.ruleBefore.empty()
                     ? HtmlData(false)
                     : HtmlObject{{"before", shown(group.ruleBefore)}, {"after", shown(group.ruleAfter)}}},
        {"reasons", shownList(reasonsToBelieve(run, group))},
        {"spreads", spreadsOf(group)},
        {"reports", reportRowsOf(run, group)},
        {"example", group.example ? exampleOf(group) : HtmlData(false)}};
}

/// The page is passed around, so it does not tell where the files are kept.
std::string sourceText(const Pass& pass) {
    constexpr size_t mostNamed = 5;
    std::vector<std::string> names;
    for (const std::string& path : std::span(pass.paths).first(std::min(pass.paths.size(), mostNamed))) {
        const QDir place(QDir(QString::fromStdString(path)).absolutePath());
        names.push_back(path == standardInput ? "standard input" : place.dirName().toStdString());
    }
    if (pass.paths.size() > names.size()) {
        names.push_back(counted(pass.paths.size() - names.size(), "more", "more"));
    }
    return names.empty() ? "hands that are in no file" : listed(names);
}

} // namespace

std::string triageHtml(const TriageRun& run, const TriageNotes& notes, const Pass& pass, QDate date) {
    const auto& all = run.result.groups;
    size_t largest = 1;
    for (const TriageGroup& group : all) {
        largest = std::max(largest, group.cases.size());
    }
    HtmlList groups;
    for (size_t rank = 0; rank < std::min(all.size(), mostGroupsInPage); ++rank) {
        groups.push_back(groupOf(run, rank, notes.bug(all[rank]), largest));
    }
    HtmlList footnotes;
    if (all.size() > groups.size()) {
        footnotes.emplace_back(fmt::format("Only the first {} groups are shown.", groups.size()));
    }
    for (const Problem& problem : run.unreadable) {
        footnotes.push_back(shown("Could not be read: " + problem.text()));
    }
    kainjow::mustache::mustache page(readSmallFile(":/cascade/templates/triage.html").value());
    return page.render(HtmlObject{{"date", date.toString(Qt::ISODate).toStdString()},
                                  {"source", shown(sourceText(pass))},
                                  {"coverage", shownList(run.result.tally.coverage(pass.settings))},
                                  {"summary", run.summary()},
                                  {"groups", groups},
                                  {"footnotes", footnotes}});
}

} // namespace cascade
