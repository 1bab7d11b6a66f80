#include "app/tasks/frames/page_beats.h"

#include "app/tasks/frames/frame_bytes.h"
#include "app/tasks/frames/page_table.h"
#include "app/tasks/frames/piece_names.h"
#include "model/compare/event_words.h"
#include "model/hand/field_value.h"
#include "model/words/timeline_words.h"

#include <algorithm>

namespace cascade::page {
namespace {

/// The lane that stands beside what was expected: one with frames, else the first that differs, else the
/// last.
std::optional<size_t> witnessIn(const Timeline& timeline) {
    const auto& lanes = timeline.lanes;
    auto lane = std::ranges::find_if(lanes, [](const Lane& own) { return own.track.records(Field::Frame); });
    if (lane == lanes.end()) {
        lane = std::ranges::find_if(lanes, [](const Lane& own) { return !own.comparison.agrees(); });
    }
    const size_t position = std::min(static_cast<size_t>(lane - lanes.begin()), lanes.size() - 1);
    return position > 0 || lanes[0].against ? std::optional(position) : std::nullopt;
}

bool differsIn(FieldSet fields, const Lane& lane, const TimelineCell& cell) {
    return std::ranges::any_of(
        cell.findings, [&](size_t index) { return fields.has(lane.comparison.divergences[index].field); });
}

/// The text on screen where that was recorded, else the number behind it.
List countersAt(const Lane& lane, const TimelineCell& cell) {
    constexpr std::array<std::pair<Field, Field>, 3> counters{{{Field::Chips, Field::ShownChips},
                                                               {Field::Mult, Field::ShownMult},
                                                               {Field::Score, Field::ShownScore}}};
    List list;
    for (const auto& counter : counters) {
        std::string text = "–";
        if (cell.position >= 0) {
            const auto position = static_cast<size_t>(cell.position);
            const RecordedEvent& event = lane.track.events[position];
            const Field field = event.has(counter.second) ? counter.second : counter.first;
            text = event.has(field) ? readable(valueOf(lane.track, position, field)) : text;
        }
        const bool wrong = differsIn({counter.first, counter.second}, lane, cell);
        list.emplace_back(
            Object{{"counter", plain(nameOf(counter.first))}, {"text", plain(text)}, {"wrong", Data(wrong)}});
    }
    return list;
}

Data witnessAt(const Timeline& timeline, size_t row, size_t column) {
    const Lane& lane = timeline.lanes[column];
    const TimelineCell& cell = timeline.rows[row].cells[column];
    const auto position = static_cast<size_t>(cell.position);
    const auto has = [&](Field field) {
        return cell.position >= 0 && lane.track.events[position].has(field);
    };
    Data frame(false);
    std::string note = cell.position < 0 ? "This beat is not in the track." : "";
    if (has(Field::Frame)) {
        const std::string& uri = lane.track.beats[position].frame;
        if (const auto picture = bytesOfFrame(uri)) {
            frame = Object{{"uri", uri}};
        } else {
            note = capitalised(picture.error().cause) + ".";
        }
    } else if (note.empty() && lane.track.records(Field::Frame)) {
        note = "This beat has no frame.";
    }
    return Object{{"title", plain(lane.id == TrackId::Ui ? "On screen" : lane.name)},
                  {"frame", frame},
                  {"note", optionalText(note)},
                  {"label", optionalText(has(Field::ShownLabel) ? lane.track.beats[position].label : "")},
                  {"wrongLabel", Data(differsIn({Field::ShownLabel}, lane, cell))},
                  {"counters", countersAt(lane, cell)}};
}

List cellsAt(const Timeline& timeline, size_t row) {
    List cells;
    for (size_t column = 0; column < eventColumnTitles.size() + timeline.lanes.size(); ++column) {
        CellWords words = wordsAt(timeline, row, column);
        // A reader who has never seen Cascade is better off with the value than with a sign.
        if (column >= eventColumnTitles.size() && words.text == "=") {
            words.text = cellText(timeline, row, column - eventColumnTitles.size());
        }
        constexpr std::array classes{"plain", "quiet", "totals", "engine", "quiet", "echo", "cause", "cause"};
        cells.emplace_back(
            Object{{"text", plain(words.text)}, {"kind", classes[static_cast<size_t>(words.kind)]}});
    }
    return cells;
}

List findingsAt(const Timeline& timeline, size_t row) {
    List findings;
    for (size_t lane = 0; lane < timeline.lanes.size(); ++lane) {
        for (const std::string& sentence : findingsIn(timeline, row, lane)) {
            findings.push_back(plain(sentence));
        }
    }
    return findings;
}

} // namespace

List beatsOf(const Evaluation& hand, const Timeline& timeline, const Explanation& why,
             std::span<const HandPiece> pieces) {
    const auto witness = witnessIn(timeline);
    const size_t expected = timeline.lanes[0].against.value_or(0);
    const size_t opening = timeline.firstDivergence().value_or(0);
    List beats;
    for (size_t row = 0; row < timeline.rows.size(); ++row) {
        const TimelineRow& own = timeline.rows[row];
        const int position = own.cells[0].position;
        const bool explained = position >= 0 && static_cast<size_t>(position) < why.reasons.size();
        const Reason reason = explained ? why.reasons[static_cast<size_t>(position)] : Reason();
        List sums;
        std::ranges::transform(reason.arithmetic, std::back_inserter(sums), plain);
        beats.emplace_back(Object{
            {"number", position >= 0 ? std::to_string(position) : "+"},
            {"step",
             plain(capitalised(own.event.is(EventType::FinalScore) ? "the final score" : stepOf(own.event)))},
            {"source", plain(actorName(own.event, hand.rules()))},
            {"mark", own.hasCause ? "cause" : (own.hasFinding ? "echo" : "agrees")},
            {"opening", Data(row == opening)},
            {"engine", Data(own.event.values.engineMoment)},
            {"pieces", position >= 0 ? piecesIn(own.event, pieces) : ""},
            {"amounts", optionalText(position >= 0 ? amountsOf(own.event) : "no such beat")},
            {"expected", countersAt(timeline.lanes[expected], own.cells[expected])},
            {"witness", witness ? witnessAt(timeline, row, *witness) : Data(false)},
            {"findings", findingsAt(timeline, row)},
            {"rule", plain(reason.rule)},
            {"sums", sums},
            {"cells", cellsAt(timeline, row)}});
    }
    return beats;
}

} // namespace cascade::page
