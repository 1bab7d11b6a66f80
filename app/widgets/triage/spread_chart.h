#pragma once

#include "app/tasks/triage/group_story.h"

#include <QWidget>

#include <functional>

namespace cascade::gui {

class SpreadButton;

/// A group's hands by build, or by platform. Each bar is a button that leads to its hands.
class SpreadChart : public QWidget {
public:
    SpreadChart(const QString& title, const std::function<void(const std::string& value)>& chosen);

    /// The chart is hidden if no hand has a value.
    void showSpread(const Spread& spread, uint64_t hands);

private:
    std::vector<SpreadBar> bars_;
    std::vector<SpreadButton*> buttons_;
};

} // namespace cascade::gui
