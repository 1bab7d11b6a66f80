#include "app/itemmodels/state_model.h"
#include "app/widgets/look/labels.h"
#include "app/widgets/shell/workbench.h"
#include "app/widgets/what_if/editing_table.h"

#include <QBoxLayout>
#include <QHeaderView>

namespace cascade::gui {
namespace {

void installRunState(Workbench& bench) {
    WhatIf& whatIf = bench.session().whatIf();
    auto* pane = new QWidget;
    auto* model = new StateModel(whatIf, pane);
    auto* table = new EditingTable;
    table->setObjectName("run-state");
    table->setAccessibleName("Run state");
    table->setModel(model);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    QLabel* hint = plainLabel({}, &Colours::quiet);
    QLabel* error = plainLabel({}, &Colours::bad);
    error->setObjectName("run-state-error");
    auto* column = new QVBoxLayout(pane);
    column->setContentsMargins(6, 6, 6, 6);
    column->addWidget(table, 1);
    column->addWidget(error);
    column->addWidget(hint);
    pane->setFocusProxy(table);
    const auto complain = [error](const QString& why) {
        error->setText(why.left(200));
        error->setVisible(!why.isEmpty());
    };
    const auto refresh = [=] {
        hint->setText(model->rowCount() > 0
                          ? "Type over a value to see what would change."
                          : "This spec has no fields of the game’s own. Add one under What If: gold=12");
        complain({});
    };
    QObject::connect(model, &StateModel::refused, pane, complain);
    QObject::connect(&whatIf, &WhatIf::changed, pane, refresh);
    refresh();
    bench.addDock("run-state", "State", pane, Qt::RightDockWidgetArea, true, {"Alt+S"});
}

CASCADE_FEATURE(installRunState, 65)

} // namespace
} // namespace cascade::gui
