#pragma once

#include "app/widgets/run_strip/strip_layout.h"

#include <QPainter>

namespace cascade::gui {

/// One counter over a run, with a point under each hand of the strip.
///
/// As in the charts of a hand, what is expected is a broad grey line, and what was recorded lies on it. The
/// law goes on from what was recorded, so the two part only for the step that is broken.
class CounterChart {
public:
    CounterChart() = default;
    CounterChart(const PlayedRun& run, const std::string& name);

    void paint(QPainter& painter, const StripLayout& layout, int top, int height) const;

private:
    struct Level {
        double value = 0;
        QString text;
    };
    struct Point {
        std::optional<Level> actual;
        std::optional<Level> expected;
        bool follows = false;
        bool broken = false;
    };
    struct Frame;

    std::optional<Level> levelOf(const FieldValue& value);
    void paintLegend(QPainter& painter, QRect line) const;
    void paintNamedLevels(QPainter& painter, const Frame& frame) const;
    void paintStep(QPainter& painter, const Frame& frame, size_t column) const;
    void paintPoint(QPainter& painter, const Frame& frame, size_t column) const;

    /// By position in the run.
    std::vector<Point> points_;
    /// If any value is a text or a flag, each different one is a level, from the bottom.
    std::vector<std::string> named_;
    bool byName_ = false;
    bool hasLaw_ = false;
    double low_ = 0;
    double high_ = 0;
};

} // namespace cascade::gui
