#include "app/widgets/hands/hand_columns.h"

#include "app/itemmodels/hand_list_model.h"
#include "app/widgets/look/context_menu.h"
#include "app/widgets/look/sorting.h"

#include <QMainWindow>

namespace cascade::gui {
namespace {

void addListSortActions(Workbench& bench, QHeaderView* header) {
    for (const auto& [name, text, column] :
         {std::tuple<const char*, const char*, int>{"position", "Position", -1},
          {"verdict", "Verdict", HandListModel::VerdictColumn},
          {"name", "Name", HandListModel::NameColumn},
          {"score", "Score", HandListModel::ScoreColumn},
          {"player-saw", "What the Player Saw", HandListModel::PlayerSawColumn},
          {"cause", "Cause", HandListModel::CauseColumn}}) {
        bench.addAction({.name = QString("sort-by-") + name,
                         .text = QString("Sort by ") + text,
                         .menu = Menu::View,
                         .group = 40,
                         .needs = ActionSpec::Needs::OpenHands},
                        [header, by = column] {
                            const bool again = header->sortIndicatorSection() == by &&
                                               header->sortIndicatorOrder() == Qt::AscendingOrder;
                            header->setSortIndicator(by, again ? Qt::DescendingOrder : Qt::AscendingOrder);
                        });
    }
    rememberSort(*header, bench.settings(), "hands", "sort-column");
}

QAction* addOptionalColumn(Workbench& bench, HandRowsView& rows, QDockWidget& dock, int column,
                           const QString& name, const QString& text) {
    QAction* action = bench.addAction(
        {.name = "column-" + name, .text = text, .menu = Menu::View, .group = 35, .checkable = true}, {});
    action->setChecked(bench.settings().value("hands/" + name).toBool());
    rows.showColumn(column, action->isChecked());
    QObject::connect(action, &QAction::toggled, &rows, [&bench, &rows, &dock, column, name](bool on) {
        bench.settings().setValue("hands/" + name, on);
        const int before = rows.wantedWidth();
        rows.showColumn(column, on);
        auto* page = static_cast<QMainWindow*>(dock.parentWidget());
        page->resizeDocks({&dock},
                          {std::clamp(dock.width() + rows.wantedWidth() - before, page->width() / 5,
                                      page->width() * 2 / 5)},
                          Qt::Horizontal);
    });
    return action;
}

} // namespace

void addColumnActions(Workbench& bench, HandRowsView& rows, QDockWidget& dock) {
    const QList<QAction*> optional{
        addOptionalColumn(bench, rows, dock, HandListModel::CauseColumn, "cause", "List Each Hand’s Cause"),
        addOptionalColumn(bench, rows, dock, HandListModel::PlayerSawColumn, "player-saw",
                          "List What the Player Saw"),
        addOptionalColumn(bench, rows, dock, HandListModel::RunColumn, "run", "Group by Run")};
    HandList* list = &bench.session().list();
    list->groupByRun(optional.back()->isChecked());
    QObject::connect(optional.back(), &QAction::toggled, list, &HandList::groupByRun);
    auto* hands = static_cast<HandListModel*>(rows.model());
    hands->wantCauses(optional.front()->isChecked());
    QObject::connect(optional.front(), &QAction::toggled, hands, &HandListModel::wantCauses);
    addListSortActions(bench, rows.header());
    offerMenu(rows.header(), [optional](QMenu& menu, QPoint) { menu.addActions(optional); });
}

} // namespace cascade::gui
