#include "app/itemmodels/field_model.h"
#include "app/widgets/look/toned_table.h"
#include "app/widgets/timeline/timeline_view.h"
#include "app/widgets/timeline/verdict_banner.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>

namespace cascade::gui {
namespace {

void installTimeline(Workbench& bench) {
    Cursor* cursor = &bench.session().cursor();
    auto* view = new TimelineView;
    view->setObjectName("timeline");
    bench.addPane(new VerdictBanner(bench));
    bench.addPane(view, 1);
    QObject::connect(cursor, &Cursor::timelineChanged, view, [=] { view->setTimeline(cursor->timeline()); });
    QObject::connect(cursor, &Cursor::rowChanged, view, [=] { view->showRow(cursor->row()); });
    QObject::connect(view, &TimelineView::rowChosen, cursor, &Cursor::setRow);

    bench.addAction(
        {.name = "focus-timeline", .text = "&Timeline", .menu = Menu::View, .group = 20, .keys = {{"Alt+L"}}},
        [&bench, view] {
            bench.showPage(handsPage);
            view->setFocus();
        });
    bench.addAction({.name = "copy-markdown",
                     .text = "Copy Timeline as &Markdown",
                     .menu = Menu::Edit,
                     .group = 20,
                     .keys = {{"Ctrl+Shift+C"}},
                     .needs = ActionSpec::Needs::CurrentHand},
                    [&bench, cursor] {
                        QGuiApplication::clipboard()->setText(
                            timelineMarkdown(displayText(cursor->hand()->hand.displayName()),
                                             displayText(cursor->hand()->sentence()), cursor->timeline()));
                        bench.say("Copied the timeline as Markdown.");
                    });
}

void installFields(Workbench& bench) {
    const Cursor* cursor = &bench.session().cursor();
    auto* table = new QTableView;
    auto* model = new FieldModel(table);
    table->setObjectName("fields");
    table->setAccessibleName("Fields of the current event");
    setUpTonedTable(*table);
    table->setModel(model);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->horizontalHeader()->setSectionResizeMode(FieldModel::FieldColumn, QHeaderView::ResizeToContents);
    table->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    QObject::connect(cursor, &Cursor::rowChanged, table,
                     [=] { model->showRow(cursor->timeline(), cursor->row()); });
    bench.addDock("fields", "Fields", table, Qt::RightDockWidgetArea, true, {"Alt+I"});
}

CASCADE_FEATURE(installTimeline, 10)
CASCADE_FEATURE(installFields, 50)

} // namespace
} // namespace cascade::gui
