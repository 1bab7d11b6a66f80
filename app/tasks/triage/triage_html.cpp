#include "app/tasks/triage/triage_html.h"

#include "app/tasks/triage/group_facts.h"
#include "model/compare/event_words.h"
#include "model/compare/verdict_words.h"
#include "model/text/numbers.h"
#include "model/text/spelling.h"
#include "recorder/files/read_file.h"

#include <fmt/format.h>
#include <kainjow/mustache.hpp>

namespace cascade {
namespace {

using HtmlData = kainjow::mustache::data;
using HtmlObject = kainjow::mustache::object;
using HtmlList = kainjow::mustache::list;

constexpr size_t mostGroupsInPage = 200;
constexpr size_t mostIdsInPage = 30;

/// The template escapes markup; this takes care of control characters.
HtmlData shown(std::string_view text) { return printable(text); }

HtmlList rowsOf(const Timeline& timeline) {
    HtmlList rows;
    for (size_t row = 0; row < timeline.rows.size(); ++row) {
        const TimelineRow& own = timeline.rows[row];
        HtmlList cells;
        for (size_t column = 0; column < own.cells.size(); ++column) {
            const Lane& lane = timeline.lanes[column];
            const TimelineCell& cell = own.cells[column];
            const Divergence* found =
                cell.findings.empty() ? nullptr : &lane.comparison.divergences[cell.findings[0]];
            const std::string text = cellText(timeline, row, column);
            const bool quiet = lane.against && found == nullptr && (cell.position >= 0 || !text.empty());
            const bool worded = found != nullptr && !found->echo && lane.id;
            cells.emplace_back(HtmlObject{
                {"text", shown(quiet ? "=" : text)},
                {"kind", found != nullptr ? (found->echo ? "echo" : "cause") : (quiet ? "same" : "plain")},
                {"why",
                 shown(worded ? describe(*found, timeline.lanes[*lane.against].track, lane.track) : "")}});
        }
        rows.emplace_back(HtmlObject{
            {"index", own.cells[0].position >= 0 ? std::to_string(own.cells[0].position) : "+"},
            {"step",
             shown(own.event.knownType() ? kindOf(own.event.values.type).shortName : typeName(own.event))},
            {"source", shown(own.event.values.source.text())},
            {"does", shown(own.event.is(EventType::FinalScore) ? "" : amountsOf(own.event))},
            {"cells", cells}});
    }
    return rows;
}

/// One counter by beat, for the resolver and for the culprit's track, in a 300 by 90 box.
HtmlData chartOf(const Evaluation& example, Culprit culprit, Field counter) {
    const Evidence recorded(example, trackOf(culprit, example));
    std::array<std::vector<double>, 2> series;
    for (const Event& event : example.events) {
        series[0].push_back(counter == Field::Chips ? static_cast<double>(event.chips) : event.mult);
    }
    for (size_t position = 0; position < recorded.track().events.size(); ++position) {
        series[1].push_back(recorded.total(position, counter).value_or(std::nan("")));
    }
    double low = 0;
    double high = 1;
    for (const auto& values : series) {
        for (const double value : values) {
            low = std::isfinite(value) ? std::min(low, value) : low;
            high = std::isfinite(value) ? std::max(high, value) : high;
        }
    }
    const auto beats = static_cast<double>(std::max({series[0].size(), series[1].size(), size_t{2}}) - 1);
    const auto points = [&](const std::vector<double>& values) {
        std::string text;
        for (size_t i = 0; i < values.size(); ++i) {
            if (std::isfinite(values[i])) {
                text += fmt::format("{:.1f},{:.1f} ", 300 * static_cast<double>(i) / beats,
                                    90 - 90 * (values[i] - low) / (high - low));
            }
        }
        return text;
    };
    return HtmlObject{{"counter", shown(nameOf(counter))},
                      {"top", readable(high)},
                      {"right", points(series[0])},
                      {"recorded", points(series[1])}};
}

HtmlData exampleOf(const TriageGroup& group) {
    const Evaluation& example = *group.example;
    const Timeline timeline = exampleTimeline(group);
    HtmlList headings;
    for (const Lane& lane : timeline.lanes) {
        headings.emplace_back(shown(lane.name));
    }
    HtmlList charts;
    if (example.trackOf(trackOf(group.culprit, example)).events.size() > 1) {
        charts.push_back(chartOf(example, group.culprit, Field::Chips));
        charts.push_back(chartOf(example, group.culprit, Field::Mult));
    }
    return HtmlObject{{"sentence", shown(example.sentence())},
                      {"lanes", headings},
                      {"rows", rowsOf(timeline)},
                      {"charts", charts}};
}

HtmlData groupOf(const TriageResult& result, size_t rank, const BugNote& note, size_t largest) {
    const TriageGroup& group = result.groups[rank];
    HtmlList facts;
    for (const auto& [label, text] : factsAbout(group, note)) {
        facts.emplace_back(HtmlObject{{"label", label}, {"text", shown(text)}});
    }
    std::vector<std::string> ids;
    for (size_t i = 0; i < std::min(group.cases.size(), mostIdsInPage); ++i) {
        ids.push_back(result.cases[group.cases[i]].id);
    }
    if (group.cases.size() > ids.size()) {
        ids.push_back(fmt::format("{} more", group.cases.size() - ids.size()));
    }
    return HtmlObject{{"rank", std::to_string(rank + 1)},
                      {"cause", shown(capitalised(group.cause))},
                      {"track", shown(nameOf(group.culprit))},
                      {"standing", shown(nameOf(group.standing))},
                      {"hands", counted(group.cases.size(), "hand")},
                      {"share", std::to_string(std::max<size_t>(2, group.cases.size() * 100 / largest))},
                      {"facts", facts},
                      {"ids", shown(listed(ids))},
                      {"example", group.example ? exampleOf(group) : HtmlData(false)}};
}

} // namespace

std::string triageHtml(const TriageRun& run, const TriageNotes& notes, const CheckSettings& settings) {
    const auto& all = run.result.groups;
    size_t largest = 1;
    for (const TriageGroup& group : all) {
        largest = std::max(largest, group.cases.size());
    }
    HtmlList groups;
    for (size_t rank = 0; rank < std::min(all.size(), mostGroupsInPage); ++rank) {
        groups.push_back(groupOf(run.result, rank, notes.bug(all[rank]), largest));
    }
    HtmlList footnotes;
    if (all.size() > groups.size()) {
        footnotes.emplace_back(fmt::format("Only the first {} groups are shown.", groups.size()));
    }
    for (const std::string& line : run.result.tally.coverage(settings)) {
        footnotes.push_back(shown(line));
    }
    for (const Problem& problem : run.unreadable) {
        footnotes.push_back(shown("Could not be read: " + problem.text()));
    }
    kainjow::mustache::mustache page(readSmallFile(":/cascade/templates/triage.html").value());
    return page.render(HtmlObject{{"summary", run.summary()}, {"groups", groups}, {"footnotes", footnotes}});
}

} // namespace cascade
