#include "app/cli/console/timeline_table.h"

#include "app/cli/console/text_table.h"
#include "model/compare/event_words.h"
#include "model/words/divergence_words.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace cascade::cli {
namespace {

std::vector<TextTable::Cell> stepCells(int index, const RecordedEvent& event) {
    const bool known = event.knownType();
    return {
        {index >= 0 ? std::to_string(index) : "+", Tone::Quiet},
        {known ? fmt::format("{:<2} {}", kindOf(event.values.type).step, kindOf(event.values.type).shortName)
               : std::string(typeName(event))},
        {std::string(event.values.source.text()) + (event.values.engineMoment ? " (engine)" : "")},
        {event.is(EventType::FinalScore) ? "" : amountsOf(event)}};
}

} // namespace

std::string timelineTable(const Timeline& timeline, Paint paint) {
    std::vector<std::string> headings{">#", "step", "source", "does"};
    for (const Lane& lane : timeline.lanes) {
        headings.push_back(lane.name);
    }
    headings.emplace_back();
    TextTable table(headings);
    for (size_t row = 0; row < timeline.rows.size(); ++row) {
        const auto& cells = timeline.rows[row].cells;
        auto texts = stepCells(cells[0].position, timeline.rows[row].event);
        std::vector<std::string> notes;
        for (size_t column = 0; column < cells.size(); ++column) {
            const Lane& lane = timeline.lanes[column];
            const TimelineCell& cell = cells[column];
            const std::string text = cellText(timeline, row, column);
            if (!lane.against) {
                texts.push_back({text});
            } else if (cell.findings.empty()) {
                texts.push_back({cell.position >= 0 || !text.empty() ? "=" : "", Tone::Quiet});
            } else if (const Divergence& first = lane.comparison.divergences[cell.findings[0]]; first.echo) {
                texts.push_back({"~ " + text, Tone::Caution});
            } else {
                texts.push_back({"! " + text, Tone::Bad});
                notes.push_back(describe(first, timeline.lanes[*lane.against].track, lane.track));
            }
            if (cell.hitch) {
                notes.push_back(fmt::format("hitch: held {:.0f} ms", cell.hitch->actualMs));
            }
        }
        texts.push_back({notes.empty() ? "" : fmt::format("<- {}", fmt::join(notes, "; ")),
                         timeline.rows[row].hasCause ? Tone::Bad : Tone::Quiet});
        table.addRow(std::move(texts));
    }
    return table.render(paint);
}

std::string eventTable(const Track& track, Paint paint) {
    TextTable table({">#", "step", "source", "does", ">chips", ">mult"});
    for (size_t position = 0; position < track.events.size(); ++position) {
        auto cells = stepCells(static_cast<int>(position), track.events[position]);
        if (track.events[position].is(EventType::FinalScore)) {
            cells.back() = {amountsOf(track.events[position]), Tone::Strong};
        }
        cells.push_back({readable(valueOf(track, position, Field::Chips)), Tone::Chips});
        cells.push_back({readable(valueOf(track, position, Field::Mult)), Tone::Mult});
        table.addRow(std::move(cells));
    }
    return table.render(paint);
}

} // namespace cascade::cli
