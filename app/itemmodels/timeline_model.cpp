#include "app/itemmodels/timeline_model.h"

#include "app/session/hands/display_text.h"
#include "model/compare/event_words.h"
#include "model/compare/verdict_words.h"
#include "model/text/numbers.h"

#include <QRegularExpression>

namespace cascade::gui {
namespace {

struct TonedText {
    std::string text;
    Tone tone = Tone::Plain;
};

std::string millisecondsText(double ms) { return readable(std::round(ms)) + " ms"; }

/// The totals, unless those are right and something else is not.
std::string findingText(const Divergence& found, const std::string& totals) {
    switch (found.kind) {
    case DivergenceKind::Extra: return "extra";
    case DivergenceKind::Order: return "out of order";
    case DivergenceKind::Voice:
        return std::holds_alternative<std::string>(found.actual) ? "voiced" : "silent";
    case DivergenceKind::Timing:
        return std::holds_alternative<double>(found.actual) ? millisecondsText(std::get<double>(found.actual))
                                                            : "timing";
    case DivergenceKind::Value:
        return found.field == Field::EngineMoment ? "engine moment"
               : totals.empty()                   ? readable(found.actual)
                                                  : totals;
    case DivergenceKind::Missing:
    case DivergenceKind::Shown: break;
    }
    return totals;
}

TonedText laneCell(const Timeline& timeline, size_t row, size_t column) {
    const Lane& lane = timeline.lanes[column];
    const TimelineCell& cell = timeline.rows[row].cells[column];
    const std::string text = cellText(timeline, row, column);
    if (!lane.against) {
        return {text, Tone::Totals};
    }
    if (cell.findings.empty()) {
        return cell.hitch ? TonedText{"= hitch", Tone::Hitch}
                          : TonedText{cell.position >= 0 || !text.empty() ? "=" : "", Tone::Quiet};
    }
    const Divergence& first = lane.comparison.divergences[cell.findings.front()];
    if (!lane.id) {
        return {first.kind == DivergenceKind::Missing ? "gone" : text, Tone::Supposed};
    }
    return first.echo ? TonedText{"~ " + findingText(first, text), Tone::Echo}
                      : TonedText{"≠ " + findingText(first, text), Tone::Cause};
}

/// "lovers for 5H", "KD via wheel"
std::string sourceText(const Timeline& timeline, const RecordedEvent& event) {
    const Event& values = event.values;
    std::string text(values.source.text());
    const auto& events = timeline.lanes[0].track.events;
    const auto pips = std::find_if(events.begin(), events.end(), [&](const RecordedEvent& other) {
        return other.is(EventType::PipScore) && other.has(Field::Slot) && other.values.slot == values.card;
    });
    if (event.has(Field::Card) && !event.is(EventType::PipScore) && pips != events.end()) {
        text += " for " + std::string(pips->values.source.text());
    }
    return event.has(Field::Via) ? text + " via " + std::string(values.via.text()) : text;
}

TonedText timelineCell(const Timeline& timeline, size_t row, int column) {
    const RecordedEvent& event = timeline.rows[row].event;
    const int position = timeline.rows[row].cells[0].position;
    switch (column) {
    case TimelineModel::NumberColumn: return {position >= 0 ? std::to_string(position) : "+", Tone::Quiet};
    case TimelineModel::StepColumn:
        return {event.knownType() ? std::string(kindOf(event.values.type).step) + " " +
                                        std::string(kindOf(event.values.type).shortName)
                                  : std::string(typeName(event)),
                Tone::Quiet};
    case TimelineModel::SourceColumn:
        return event.values.engineMoment ? TonedText{"★ " + sourceText(timeline, event), Tone::Engine}
                                         : TonedText{sourceText(timeline, event)};
    case TimelineModel::DoesColumn: return {event.is(EventType::FinalScore) ? "" : amountsOf(event)};
    default: return laneCell(timeline, row, static_cast<size_t>(column - TimelineModel::FirstLaneColumn));
    }
}

QString markdownText(QString text) {
    static const QRegularExpression special(R"(([\\`*_\[\]<>|&~#$@]))");
    return text.replace(special, R"(\\1)");
}

} // namespace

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

void TimelineModel::setTimeline(Timeline timeline) {
    beginResetModel();
    timeline_ = std::move(timeline);
    endResetModel();
}

int TimelineModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(timeline_.rows.size());
}

int TimelineModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() || timeline_.lanes.empty()
               ? 0
               : FirstLaneColumn + static_cast<int>(timeline_.lanes.size());
}

QVariant TimelineModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || (role != Qt::DisplayRole && role != toneRole && role != Qt::ToolTipRole)) {
        return {};
    }
    const auto row = static_cast<size_t>(index.row());
    const TonedText cell = timelineCell(timeline_, row, index.column());
    if (role != Qt::ToolTipRole) {
        return role == toneRole ? QVariant(static_cast<int>(cell.tone)) : displayText(cell.text);
    }
    if (index.column() < FirstLaneColumn) {
        return plainToolTip(
            displayText(cell.text + (cell.tone == Tone::Engine ? ": the engine moment" : "")));
    }
    const auto lane = static_cast<size_t>(index.column() - FirstLaneColumn);
    QStringList lines{displayText(cellText(timeline_, row, lane))};
    for (const std::string& finding : findingsIn(timeline_, row, lane)) {
        lines << displayText(finding);
    }
    return plainToolTip(lines.join('\n'));
}

QVariant TimelineModel::headerData(int section, Qt::Orientation orientation, int role) const {
    constexpr std::array titles{"#", "Step", "Source", "Does"};
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    if (section < FirstLaneColumn) {
        return role == Qt::DisplayRole ? titles[static_cast<size_t>(section)] : QVariant();
    }
    const Lane& lane = timeline_.lanes[static_cast<size_t>(section - FirstLaneColumn)];
    if (role == Qt::ToolTipRole && lane.against) {
        return plainToolTip(displayText("= means the same as " + timeline_.lanes[*lane.against].name));
    }
    return role == Qt::DisplayRole ? displayText(lane.name) : QVariant();
}

QString timelineMarkdown(const QString& title, const QString& verdict, const Timeline& timeline) {
    TimelineModel model;
    model.setTimeline(timeline);
    QString text = QString("**%1**\n\n%2\n\n|").arg(markdownText(title), markdownText(verdict));
    for (int column = 0; column < model.columnCount(); ++column) {
        text +=
            " " + markdownText(model.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString()) + " |";
    }
    text += "\n|" + QString("---|").repeated(model.columnCount()) + "\n";
    for (size_t row = 0; row < timeline.rows.size(); ++row) {
        text += "|";
        for (int column = 0; column < model.columnCount(); ++column) {
            const TonedText cell = timelineCell(timeline, row, column);
            text += QString(cell.tone == Tone::Cause ? " **%1** |" : " %1 |")
                        .arg(markdownText(displayText(cell.text)));
        }
        text += "\n";
    }
    return text;
}

} // namespace cascade::gui
