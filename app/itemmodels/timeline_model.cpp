#include "app/itemmodels/timeline_model.h"

#include "app/session/hands/display_text.h"
#include "model/verdict/short_numbers.h"
#include "model/words/timeline_words.h"

#include <QRegularExpression>

namespace cascade::gui {
namespace {

Tone toneOf(CellKind kind) {
    switch (kind) {
    case CellKind::Quiet: return Tone::Quiet;
    case CellKind::Totals: return Tone::Totals;
    case CellKind::Engine: return Tone::Engine;
    case CellKind::Hitch: return Tone::Hitch;
    case CellKind::Echo: return Tone::Echo;
    case CellKind::Cause: return Tone::Cause;
    case CellKind::Supposed: return Tone::Supposed;
    case CellKind::Plain: break;
    }
    return Tone::Plain;
}

QString markdownText(QString text) {
    static const QRegularExpression special(R"(([\\`*_\[\]<>|&~#$@]))");
    return text.replace(special, R"(\\1)");
}

} // namespace

void TimelineModel::setTimeline(Timeline timeline) {
    beginResetModel();
    timeline_ = std::move(timeline);
    const Timeline shown = withShortNumbers(timeline_);
    cells_.clear();
    for (size_t row = 0; row < shown.rows.size(); ++row) {
        for (int column = 0; column < columnCount(); ++column) {
            const CellWords words = wordsAt(shown, row, static_cast<size_t>(column));
            // Beside the event's number, the step's own would only confuse. The tooltip has it.
            const RecordedEvent& event = shown.rows[row].event;
            const bool step = column == StepColumn && event.knownType();
            cells_.emplace_back(displayText(step ? kindOf(event.values.type).shortName : words.text),
                                toneOf(words.kind));
        }
    }
    endResetModel();
}

void TimelineModel::setStepAsSource(bool stepAsSource) {
    if (std::exchange(stepAsSource_, stepAsSource) != stepAsSource && rowCount() > 0) {
        emit dataChanged(index(0, SourceColumn), index(rowCount() - 1, SourceColumn));
    }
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
    const RecordedEvent& event = timeline_.rows[row].event;
    const bool givesStep = stepAsSource_ && index.column() == SourceColumn &&
                           (event.values.source.empty() || event.is(EventType::LongGameApplied));
    const auto column = static_cast<size_t>(givesStep ? int{StepColumn} : index.column());
    const auto& [text, tone] = cells_[row * static_cast<size_t>(columnCount()) + column];
    if (role != Qt::ToolTipRole) {
        return role == toneRole ? QVariant(static_cast<int>(tone)) : text;
    }
    if (column < FirstLaneColumn) {
        return plainToolTip(displayText(wordsAt(timeline_, row, column).text +
                                        (tone == Tone::Engine ? ": the engine moment" : "")));
    }
    const auto lane = static_cast<size_t>(index.column() - FirstLaneColumn);
    QStringList lines{displayText(cellText(timeline_, row, lane))};
    for (const std::string& finding : findingsIn(timeline_, row, lane)) {
        lines << displayText(finding);
    }
    return plainToolTip(lines.join('\n'));
}

QVariant TimelineModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    if (section < FirstLaneColumn) {
        return role == Qt::DisplayRole ? displayText(eventColumnTitles[static_cast<size_t>(section)])
                                       : QVariant();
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
            const CellWords cell = wordsAt(timeline, row, static_cast<size_t>(column));
            text += QString(cell.kind == CellKind::Cause ? " **%1** |" : " %1 |")
                        .arg(markdownText(displayText(cell.text)));
        }
        text += "\n";
    }
    return text;
}

} // namespace cascade::gui
