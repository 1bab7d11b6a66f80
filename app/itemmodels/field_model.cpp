#include "app/itemmodels/field_model.h"

#include "app/session/hands/display_text.h"
#include "model/words/timeline_words.h"

namespace cascade::gui {
namespace {

/// A type, or an event that starts with its type, as the timeline names it: "pips 5S #0".
std::string withStepName(Field field, const std::string& text) {
    const size_t end = std::min(text.find(' '), text.size());
    const auto* type = std::ranges::find(eventTypeNames, std::string_view(text).substr(0, end));
    return field == Field::Type && type != eventTypeNames.end()
               ? std::string(kindOf(static_cast<EventType>(type - eventTypeNames.begin())).shortName) +
                     text.substr(end)
               : text;
}

} // namespace

void FieldModel::showRow(const Timeline& timeline, int row) {
    beginResetModel();
    lines_.clear();
    if (row >= 0) {
        const TimelineRow& shown = timeline.rows[static_cast<size_t>(row)];
        for (const bool differing : {true, false}) {
            for (size_t lane = timeline.lanes.size() > 1 ? 1 : 0; lane < timeline.lanes.size(); ++lane) {
                if (shown.cells[lane].findings.empty() != differing) {
                    addLane(timeline, shown, lane);
                }
            }
        }
    }
    endResetModel();
}

void FieldModel::addLane(const Timeline& timeline, const TimelineRow& row, size_t lane) {
    const Lane& own = timeline.lanes[lane];
    const TimelineCell& cell = row.cells[lane];
    const Lane& reference = timeline.lanes[own.against.value_or(lane)];
    const int referencePosition = row.cells[own.against.value_or(lane)].position;
    if (cell.position < 0 && cell.findings.empty()) {
        return;
    }
    lines_.push_back({{"", reference.name, own.against ? own.name : ""}, Tone::Heading});
    FieldSet listed;
    for (const size_t index : cell.findings) {
        const Divergence& found = own.comparison.divergences[index];
        const auto [expected, actual] = readablePair(found.expected, found.actual);
        const std::string_view name = found.kind == DivergenceKind::Timing ? "held, ms" : nameOf(found.field);
        lines_.push_back({{std::string(name), withStepName(found.field, expected),
                           (found.echo ? "~ " : "≠ ") + withStepName(found.field, actual)},
                          !own.id      ? Tone::Supposed
                          : found.echo ? Tone::Echo
                                       : Tone::Cause});
        listed.add(found.field);
    }
    for (size_t i = 0; i < fieldNames.size() && cell.position >= 0; ++i) {
        const auto field = static_cast<Field>(i);
        const auto textIn = [&](const Track& track, int position) {
            const auto at = static_cast<size_t>(position);
            return position >= 0 && track.events[at].has(field)
                       ? withStepName(field, readable(valueOf(track, at, field)))
                       : "";
        };
        if (own.track.events[static_cast<size_t>(cell.position)].has(field) && !listed.has(field)) {
            lines_.push_back({{std::string(nameOf(field)), textIn(reference.track, referencePosition),
                               own.against ? textIn(own.track, cell.position) : ""}});
        }
    }
}

QVariant FieldModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Line& line = lines_[static_cast<size_t>(index.row())];
    if (role == toneRole) {
        const bool toned = index.column() == ActualColumn || line.tone == Tone::Heading;
        return static_cast<int>(toned                           ? line.tone
                                : index.column() == FieldColumn ? Tone::Quiet
                                                                : Tone::Plain);
    }
    const QString text = displayText(line.texts[static_cast<size_t>(index.column())]);
    return role == Qt::DisplayRole ? text : role == Qt::ToolTipRole ? plainToolTip(text) : QVariant();
}

} // namespace cascade::gui
