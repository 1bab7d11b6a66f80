#pragma once

#include "app/widgets/look/page_parts.h"
#include "app/widgets/runs/following_page.h"
#include "app/widgets/runs/score_histogram.h"
#include "model/runs/run_statistics.h"

#include <QComboBox>
#include <QTableWidget>

namespace cascade::gui {

/// The statistics of the open hands, or of a simulation.
class OverviewPage : public FollowingPage {
    Q_OBJECT
public:
    static constexpr auto pageName = "overview";

    explicit OverviewPage(Workbench& bench);

    /// Until other hands are opened, or a track is chosen.
    void showSimulation(const RunStatistics& statistics, const QString& about);

private:
    void forget() override;
    void workOut() override;
    void present(const RunStatistics& statistics, const QString& about);

    PageHeader* header_ = new PageHeader(pageName);
    QComboBox* track_ = new QComboBox;
    QWidget* body_ = new QWidget;
    ScoreHistogram* histogram_ = new ScoreHistogram;
    QTableWidget* scores_ = new QTableWidget;
    QTableWidget* rates_ = new QTableWidget;
    QTableWidget* effects_ = new QTableWidget;
    bool showsSimulation_ = false;
};

} // namespace cascade::gui
