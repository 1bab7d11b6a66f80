#include "app/widgets/run_strip/counter_chart.h"

#include "app/widgets/look/labels.h"

namespace cascade::gui {
namespace {

bool isNamedValue(const FieldValue& value) {
    return std::holds_alternative<std::string>(value) || std::holds_alternative<bool>(value);
}

QColor expectedInk() { return colours().wash(colours().text, 0.27F); }

QString levelName(const std::string& text) { return text.empty() ? "“”" : shortened(displayText(text), 40); }

} // namespace

struct CounterChart::Frame {
    const StripLayout& layout;
    double top;
    double bottom;
    double low;
    double high;

    double yOf(double value) const {
        // Halved, since the distance between two huge values could overflow.
        return high > low ? bottom - (value / 2 - low / 2) / (high / 2 - low / 2) * (bottom - top)
                          : (top + bottom) / 2;
    }
    QPointF placeOf(size_t column, const Level& level) const {
        return {layout.xOf(column) + layout.columnWidth / 2.0, yOf(level.value)};
    }
};

CounterChart::CounterChart(const PlayedRun& run, const std::string& name) {
    const std::vector<const Counter*> counters =
        mapped(run.hands, [&](const PlayedHand& hand) { return hand.counter(name); });
    for (const Counter* counter : counters) {
        byName_ |= counter != nullptr && isNamedValue(counter->value);
        hasLaw_ |= counter != nullptr && counter->law;
        if (counter != nullptr && std::holds_alternative<bool>(counter->value) && named_.empty()) {
            named_ = {readable(FieldValue(false)), readable(FieldValue(true))};
        }
    }
    low_ = byName_ ? 0 : std::numeric_limits<double>::max();
    high_ = std::numeric_limits<double>::lowest();
    for (size_t position = 0; position < counters.size(); ++position) {
        const Counter* counter = counters[position];
        Point& point = points_.emplace_back();
        if (counter == nullptr) {
            continue;
        }
        point = {levelOf(counter->value), levelOf(counter->expected()), isGiven(counter->before),
                 counter->broken()};
        if (point.broken && point.actual && point.expected && point.actual->text == point.expected->text) {
            const auto [actual, expected] = readablePair(counter->value, counter->expected());
            point.actual->text = displayText(actual);
            point.expected->text = displayText(expected);
        }
    }
    high_ = byName_ ? static_cast<double>(named_.size()) - 1 : high_;
}

std::optional<CounterChart::Level> CounterChart::levelOf(const FieldValue& value) {
    if (byName_ && isGiven(value)) {
        const auto* text = std::get_if<std::string>(&value);
        const std::string name = text != nullptr ? *text : readable(value);
        addOnce(named_, name);
        return Level{static_cast<double>(std::ranges::find(named_, name) - named_.begin()), levelName(name)};
    }
    const auto number = numberOf(value);
    if (!number || !std::isfinite(*number)) {
        return std::nullopt;
    }
    low_ = std::min(low_, *number);
    high_ = std::max(high_, *number);
    return Level{*number, compactNumber(*number)};
}

void CounterChart::paintLegend(QPainter& painter, QRect line) const {
    if (hasLaw_) {
        painter.fillRect(line.left(), line.center().y() - 2, 14, 6, expectedInk());
        line.setLeft(line.left() + 18);
    }
    painter.setPen(colours().quiet);
    painter.drawText(line, Qt::AlignVCenter, hasLaw_ ? "its law" : "no law");
}

void CounterChart::paintNamedLevels(QPainter& painter, const Frame& frame) const {
    const QFontMetrics metrics = painter.fontMetrics();
    const int room = frame.layout.left - 10;
    double lastLabel = std::numeric_limits<double>::max();
    painter.setPen(colours().quiet);
    for (size_t level = 0; level < named_.size(); ++level) {
        const double y = frame.yOf(static_cast<double>(level));
        if (y + metrics.ascent() <= lastLabel) {
            lastLabel = y;
            painter.fillRect(frame.layout.left, qRound(y), frame.layout.right - frame.layout.left, 1,
                             colours().line);
            painter.drawText(QRectF(8, y - metrics.height(), room, 2 * metrics.height()), Qt::AlignVCenter,
                             metrics.elidedText(levelName(named_[level]), Qt::ElideRight, room));
        }
    }
}

void CounterChart::paintStep(QPainter& painter, const Frame& frame, size_t column) const {
    const Colours& c = colours();
    const size_t position = frame.layout.columns[column].position;
    const Point& point = points_[position];
    if (!point.follows || !point.actual || !points_[position - 1].actual) {
        return;
    }
    const QPointF from = frame.placeOf(column - 1, *points_[position - 1].actual);
    if (point.expected) {
        painter.setPen(QPen(expectedInk(), 6, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(from, frame.placeOf(column, *point.expected));
    }
    painter.setPen(point.broken ? QPen(c.bad, 2) : QPen(c.text, 1));
    painter.drawLine(from, frame.placeOf(column, *point.actual));
}

void CounterChart::paintPoint(QPainter& painter, const Frame& frame, size_t column) const {
    const Colours& c = colours();
    const Point& point = points_[frame.layout.columns[column].position];
    if (!point.actual) {
        return;
    }
    const int line = painter.fontMetrics().height();
    const auto label = [&](const Level& level, bool above, const QColor& ink) {
        const QPointF at = frame.placeOf(column, level);
        painter.setPen(ink);
        painter.drawText(QRectF(at.x() - 100, above ? at.y() - line - 3 : at.y() + 4, 200, line),
                         Qt::AlignCenter, level.text);
    };
    const bool parts = point.broken && point.expected;
    const bool expectedAbove = parts && point.expected->value > point.actual->value;
    if (parts) {
        painter.setPen(QPen(c.text, 1.5));
        painter.setBrush(c.base);
        painter.drawEllipse(frame.placeOf(column, *point.expected), 3.5, 3.5);
        label(*point.expected, expectedAbove, c.text);
    }
    const double radius = point.broken ? 3.5 : 2;
    painter.setPen(Qt::NoPen);
    painter.setBrush(point.broken ? c.bad : c.text);
    painter.drawEllipse(frame.placeOf(column, *point.actual), radius, radius);
    if (point.broken) {
        label({point.actual->value, "≠ " + point.actual->text}, !expectedAbove, c.bad);
    } else if (!byName_) {
        label(*point.actual, true, c.quiet);
    }
}

void CounterChart::paint(QPainter& painter, const StripLayout& layout, int top, int height) const {
    const double roomForLabels = painter.fontMetrics().height() + 4;
    const Frame frame{layout, top + roomForLabels, top + height - roomForLabels, low_, high_};
    const int line = painter.fontMetrics().height();
    paintLegend(painter, {8, top + height - line + 3, layout.left - 8, line});
    paintNamedLevels(painter, frame);
    painter.save();
    painter.setClipRect(layout.left, top, layout.right - layout.left, height);
    for (const auto layer : {&CounterChart::paintStep, &CounterChart::paintPoint}) {
        for (size_t column = 0; column < layout.columns.size(); ++column) {
            const bool reachesIntoView = layout.inView(column) || (column > 0 && layout.inView(column - 1));
            if (reachesIntoView && layout.columns[column].kind == StripLayout::Column::Kind::Hand) {
                (this->*layer)(painter, frame, column);
            }
        }
    }
    painter.restore();
}

} // namespace cascade::gui
