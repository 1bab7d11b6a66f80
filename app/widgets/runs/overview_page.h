#pragma once

#include "app/widgets/look/page_parts.h"
#include "app/widgets/runs/figure_table.h"
#include "app/widgets/runs/following_page.h"
#include "app/widgets/runs/score_histogram.h"
#include "model/features/balance/hand_groups.h"

#include <QComboBox>

namespace cascade::gui {

/// The statistics of the open hands, or of a simulation.
class OverviewPage : public FollowingPage {
    Q_OBJECT
public:
    static constexpr auto pageName = "overview";

    explicit OverviewPage(Workbench& bench);

    /// For one whose hands were not kept. It stays until other hands are opened, or a track is chosen.
    void showSimulation(const RunStatistics& statistics, const QString& about);

private:
    void forget() override;
    void workOut() override;
    void present(const RunStatistics& statistics, const QString& about);
    void linkFigures();
    void listHands(const HandGroup& group);

    RunStatistics statistics_;
    PageHeader* header_ = new PageHeader(pageName);
    QComboBox* track_ = new QComboBox;
    QWidget* body_ = new QWidget;
    ScoreHistogram* histogram_ = new ScoreHistogram;
    FigureTable* scores_ = new FigureTable("overview-scores", "Scores");
    FigureTable* rates_ = new FigureTable("overview-rates", "Outcomes and events");
    FigureTable* effects_ = new FigureTable("overview-effects", "Effects");
    bool showsSimulation_ = false;
};

} // namespace cascade::gui
