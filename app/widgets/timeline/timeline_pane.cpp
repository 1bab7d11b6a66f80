#include "app/itemmodels/field_model.h"
#include "app/widgets/look/context_menu.h"
#include "app/widgets/look/labels.h"
#include "app/widgets/look/toned_table.h"
#include "app/widgets/shell/hand_menus.h"
#include "app/widgets/shell/shown_dock.h"
#include "app/widgets/timeline/timeline_view.h"
#include "app/widgets/timeline/verdict_banner.h"
#include "app/widgets/what_if/part_menu.h"
#include "model/words/timeline_words.h"
#include "model/words/verdict_words.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>

namespace cascade::gui {
namespace {

void fillEventMenu(QMenu& menu, Workbench& bench, const TimelineView& view) {
    const QModelIndex current = view.currentIndex();
    const RecordedEvent& event = view.timeline().rows[static_cast<size_t>(current.row())].event;
    if (const auto item = itemOnRow(bench.session(), current.row())) {
        addPartActions(menu, bench, *item, !kindOf(event.values.type).sourceIsCard);
    } else if (event.has(Field::Source)) {
        addSourceActions(menu, bench, QString::fromUtf8(event.values.source.text()));
    } else if (event.is(EventType::MercyCapFire)) {
        menu.addAction("Hands That Reach the Cap", &menu,
                       [&bench] { bench.listHands("event:MercyCapFire"); });
    }
    QStringList cells;
    for (size_t column = 0; column < static_cast<size_t>(view.model()->columnCount()); ++column) {
        cells << displayText(wordsAt(view.timeline(), static_cast<size_t>(current.row()), column).text);
    }
    addCopyAction(menu, "Copy This &Row", cells.join('\t'));
    menu.addAction(bench.action("copy-markdown"));
    addHandActions(menu, bench);
}

void installTimeline(Workbench& bench) {
    Cursor* cursor = &bench.session().cursor();
    auto* view = new TimelineView;
    view->setObjectName("timeline");
    bench.addPane(new VerdictBanner(bench));
    auto* agreements = new ElidedLabel(&Colours::quiet, Qt::ElideRight);
    agreements->setObjectName("agreeing-lanes");
    agreements->setContentsMargins(8, 2, 4, 3);
    auto* pane = new QWidget;
    pane->setBackgroundRole(QPalette::Base);
    pane->setAutoFillBackground(true);
    pane->setFocusProxy(view);
    auto* column = new QVBoxLayout(pane);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(view, 1);
    column->addWidget(agreements);
    bench.addDock(timelineDock, "Timeline", pane, Qt::RightDockWidgetArea, {"Alt+L"});
    QObject::connect(cursor, &Cursor::timelineChanged, view, [=] {
        view->setTimeline(cursor->timeline());
        showOrHide(agreements, view->agreements().join("  ·  "));
    });
    QObject::connect(cursor, &Cursor::rowChanged, view, [=] { view->showRow(cursor->row()); });
    QObject::connect(view, &TimelineView::rowChosen, cursor, &Cursor::setRow);
    offerMenu(view, [&bench, view](QMenu& menu, QPoint) { fillEventMenu(menu, bench, *view); });

    bench.addAction({.name = "copy-markdown",
                     .text = "Copy Timeline as &Markdown",
                     .menu = Menu::Edit,
                     .group = 20,
                     .keys = {{"Ctrl+Shift+C"}},
                     .needs = ActionSpec::Needs::CurrentHand},
                    [&bench, cursor] {
                        QGuiApplication::clipboard()->setText(
                            timelineMarkdown(displayText(cursor->hand()->hand.displayName()),
                                             displayText(sentenceOf(*cursor->hand())), cursor->timeline()));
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
    QDockWidget* dock = bench.addDock("fields", "Fields", table, Qt::RightDockWidgetArea, {"Alt+I"});
    QObject::connect(cursor, &Cursor::rowChanged, table,
                     onlyWhileShown(dock, [=] { model->showRow(cursor->timeline(), cursor->row()); }));
}

CASCADE_FEATURE(installTimeline, 10)
CASCADE_FEATURE(installFields, 50)

} // namespace
} // namespace cascade::gui
