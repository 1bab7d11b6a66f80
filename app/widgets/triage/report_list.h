#pragma once

#include "app/itemmodels/triage/report_model.h"

#include <QListView>

namespace cascade::gui {

/// What the players said, each over the name, build and platform of their report.
class ReportList : public QListView {
public:
    ReportList();

    ReportModel& reports() { return reports_; }
    QSize minimumSizeHint() const override;
    QSize sizeHint() const override { return minimumSizeHint(); }

private:
    ReportModel reports_;
};

} // namespace cascade::gui
