#include "app/widgets/charts/beat_chart.h"
#include "app/widgets/look/labels.h"
#include "app/widgets/shell/pictures.h"
#include "app/widgets/shell/workbench.h"

#include <QBoxLayout>
#include <QComboBox>

namespace cascade::gui {
namespace {

class LaneLegend : public QWidget {
public:
    explicit LaneLegend(Session& session) : session_(session) {
        setObjectName("chart-legend");
        setFixedHeight(fontMetrics().height() + 4);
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
    QAction* log = bench.addAction({.name = "log-scale",
                                    .text = "Lo&g Scale",
                                    .menu = Menu::View,
                                    .group = 50,
                                    .keys = {{"L"}},
                                    .checkable = true,
                                    .needs = ActionSpec::Needs::Stepping},
                                   {});
    auto* chart = new BeatChart(bench.session());
    QObject::connect(log, &QAction::toggled, chart, &BeatChart::setLogScale);
    auto* measure = new QComboBox;
    measure->setObjectName("chart-measure");
    measure->setAccessibleName("What the chart shows");
    measure->addItems({"Chips", "Mult", "Score"});
    measure->setCurrentIndex(static_cast<int>(Measure::Score));
    QObject::connect(measure, &QComboBox::currentIndexChanged, chart,
                     [chart](int index) { chart->setMeasure(static_cast<Measure>(index)); });
    pane->setFocusProxy(measure);
    QToolButton* logButton = iconButton({}, log->iconText());
    logButton->setDefaultAction(log);
    auto* head = new QHBoxLayout;
    head->addWidget(measure);
    head->addStretch();
    head->addWidget(logButton);
    auto* column = new QVBoxLayout(pane);
    column->setContentsMargins(4, 2, 4, 2);
    column->setSpacing(0);
    column->addLayout(head);
    column->addWidget(chart, 1);
    column->addWidget(new LaneLegend(bench.session()));
    bench.addDock(chartDock, "Chart", pane, Qt::RightDockWidgetArea, {"Alt+C"});
    addPictureExport(bench, "chart", "&Chart", pane)->setShortcut({"Ctrl+Shift+E"});
}

CASCADE_FEATURE(installCharts, 25)

} // namespace
} // namespace cascade::gui
