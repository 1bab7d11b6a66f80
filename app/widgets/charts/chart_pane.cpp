#include "app/widgets/charts/beat_chart.h"
#include "app/widgets/look/labels.h"
#include "app/widgets/shell/pictures.h"
#include "app/widgets/shell/workbench.h"

#include <QBoxLayout>

namespace cascade::gui {
namespace {

/// One legend for the three charts.
class LaneLegend : public QWidget {
public:
    explicit LaneLegend(Session& session) : session_(session) {
        setObjectName("chart-legend");
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        connect(&session.cursor(), &Cursor::timelineChanged, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        std::vector<LanePen> pens = lanePens(session_);
        std::ranges::sort(pens, {}, &LanePen::lane);
        int left = 8;
        for (const auto& [index, pen] : pens) {
            const Lane& lane = session_.cursor().timeline().lanes[index];
            const bool differs = lane.id && !lane.comparison.agrees();
            const QString name = (differs ? "≠ " : "") + displayText(lane.name);
            painter.setPen(pen);
            painter.drawLine(left, height() / 2, left + 18, height() / 2);
            painter.setPen(differs ? colours().bad : colours().quiet);
            painter.drawText(rect().adjusted(left + 23, 0, 0, 0), Qt::AlignVCenter, name);
            left += fontMetrics().horizontalAdvance(name) + 35;
        }
    }

private:
    Session& session_;
};

void installCharts(Workbench& bench) {
    auto* pane = new QWidget;
    pane->setBackgroundRole(QPalette::Base);
    pane->setAutoFillBackground(true);
    auto* charts = new QHBoxLayout;
    QAction* log = bench.addAction({.name = "log-scale",
                                    .text = "Lo&g Scale",
                                    .menu = Menu::View,
                                    .group = 50,
                                    .keys = {{"L"}},
                                    .checkable = true,
                                    .needs = ActionSpec::Needs::Stepping},
                                   {});
    for (const Measure measure : {Measure::Chips, Measure::Mult, Measure::Score}) {
        auto* chart = new BeatChart(bench.session(), measure);
        charts->addWidget(chart, 1);
        QObject::connect(log, &QAction::toggled, chart, &BeatChart::setLogScale);
    }
    QToolButton* logButton = iconButton({}, log->iconText());
    logButton->setDefaultAction(log);
    auto* foot = new QHBoxLayout;
    foot->addWidget(new LaneLegend(bench.session()), 1);
    foot->addWidget(logButton);
    auto* column = new QVBoxLayout(pane);
    column->setContentsMargins(4, 2, 4, 2);
    column->setSpacing(0);
    column->addLayout(charts, 1);
    column->addLayout(foot);
    bench.addDock("chart", "Chart", pane, Qt::BottomDockWidgetArea, true, {"Alt+C"});
    addPictureExport(bench, "chart", "&Chart", pane)->setShortcut({"Ctrl+Shift+E"});
}

CASCADE_FEATURE(installCharts, 25)

} // namespace
} // namespace cascade::gui
