#include "model/words/timeline_words.h"

#include "model/compare/event_words.h"
#include "model/words/divergence_words.h"

#include <algorithm>

namespace cascade {
namespace {

CellWords laneCell(const Timeline& timeline, size_t row, size_t column) {
    const Lane& lane = timeline.lanes[column];
    const TimelineCell& cell = timeline.rows[row].cells[column];
    const std::string text = cellText(timeline, row, column);
    if (!lane.against) {
        return {text, CellKind::Totals};
    }
    if (cell.findings.empty()) {
        return cell.hitch ? CellWords{"= hitch", CellKind::Hitch}
                          : CellWords{cell.position >= 0 || !text.empty() ? "=" : "", CellKind::Quiet};
    }
    const Divergence& first = lane.comparison.divergences[cell.findings.front()];
    if (!lane.id) {
        return {first.kind == DivergenceKind::Missing ? "does not fire" : text, CellKind::Supposed};
    }
    return first.echo ? CellWords{"~ " + inACell(first, text), CellKind::Echo}
                      : CellWords{"≠ " + inACell(first, text), CellKind::Cause};
}

/// "lovers for 5H", "KD via wheel"
std::string sourceText(const Timeline& timeline, const RecordedEvent& event) {
    const Event& values = event.values;
    std::string text(values.source.text());
    const auto& events = timeline.lanes[0].track.events;
    const auto pips = std::ranges::find_if(events, [&](const RecordedEvent& other) {
        return other.is(EventType::PipScore) && other.has(Field::Slot) && other.values.slot == values.card;
    });
    if (event.has(Field::Card) && !event.is(EventType::PipScore) && pips != events.end()) {
        text += " for " + std::string(pips->values.source.text());
    }
    return event.has(Field::Via) ? text + " via " + std::string(values.via.text()) : text;
}

} // namespace

CellWords wordsAt(const Timeline& timeline, size_t row, size_t column) {
    const RecordedEvent& event = timeline.rows[row].event;
    const int position = timeline.rows[row].cells[0].position;
    switch (column) {
    case 0: return {position >= 0 ? std::to_string(position) : "+", CellKind::Quiet};
    case 1:
        return {event.knownType() ? std::string(kindOf(event.values.type).step) + " " +
                                        std::string(kindOf(event.values.type).shortName)
                                  : std::string(typeName(event)),
                CellKind::Quiet};
    case 2:
        return event.values.engineMoment ? CellWords{"★ " + sourceText(timeline, event), CellKind::Engine}
                                         : CellWords{sourceText(timeline, event)};
    case 3: return {event.is(EventType::FinalScore) ? "" : amountsOf(event)};
    default: return laneCell(timeline, row, column - eventColumnTitles.size());
    }
}

std::vector<std::string> findingsIn(const Timeline& timeline, size_t row, size_t lane) {
    const Lane& own = timeline.lanes[lane];
    const TimelineCell& cell = timeline.rows[row].cells[lane];
    std::vector<std::string> sentences;
    for (const size_t index : cell.findings) {
        const Divergence& found = own.comparison.divergences[index];
        sentences.push_back(own.name + (found.echo ? " (echo): " : ": ") +
                            describe(found, timeline.lanes[*own.against].track, own.track) + ".");
    }
    if (cell.hitch) {
        sentences.push_back(own.name + ": held " + millisecondsText(cell.hitch->actualMs) + ", not " +
                            millisecondsText(cell.hitch->expectedMs) + ". A hitch is no divergence.");
    }
    return sentences;
}

} // namespace cascade
