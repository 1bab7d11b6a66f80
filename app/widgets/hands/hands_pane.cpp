#include "app/itemmodels/hand_list_model.h"
#include "app/widgets/hands/filter_box.h"
#include "app/widgets/hands/hand_columns.h"
#include "app/widgets/look/context_menu.h"
#include "app/widgets/look/labels.h"
#include "app/widgets/shell/hand_menus.h"
#include "model/text/numbers.h"

#include <QBoxLayout>

namespace cascade::gui {
namespace {

/// The hand list between its filter and its count.
class HandsPane : public QWidget {
public:
    explicit HandsPane(Session& session)
        : session_(session),
          filter_(new FilterBox(session.cursor(), "filter", "Filter: diverged score>1000")),
          rows_(new HandRowsView(new HandListModel(session, this))) {
        rows_->setObjectName("hand-list");
        count_->setObjectName("hand-count");
        count_->setContentsMargins(8, 5, 8, 5);
        restrictionTitle_->setObjectName("restriction");
        setFocusProxy(rows_);
        QToolButton* lift = iconButton(glyphIcon(Glyph::Close), "Show all hands");
        lift->setObjectName("lift-restriction");
        auto* restrictionRow = new QHBoxLayout(restriction_);
        restrictionRow->setContentsMargins(8, 0, 6, 4);
        restrictionRow->addWidget(restrictionTitle_, 1);
        restrictionRow->addWidget(lift);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(0);
        column->addWidget(filter_);
        column->addWidget(restriction_);
        column->addWidget(rows_, 1);
        column->addWidget(count_);

        HandList* list = &session.list();
        connect(lift, &QToolButton::clicked, list, &HandList::lift);
        connect(filter_, &FilterBox::filterChanged, this, [this, list] {
            const Filter& filter = filter_->filter();
            list->setFilter(filter.empty() ? HandPredicate() : [filter](const Evaluation& hand) {
                return filter.matches(hand);
            });
        });
        connect(filter_, &FilterBox::submitted, this, [this] {
            entry_ = Entry::UnlessListed;
            rows_->setFocus();
            refresh();
        });
        connect(&session, &Session::filterWanted, this, [this](const QString& text) {
            filter_->setText(text);
            entry_ = text.isEmpty() ? Entry::Stay : Entry::First;
            refresh();
        });
        connect(filter_, &FilterBox::dismissed, this, [this] {
            filter_->line()->clear();
            rows_->setFocus();
        });
        connect(rows_, &HandRowsView::rowChosen, this,
                [this, list](int row) { session_.cursor().goTo(list->at(row)); });
        connect(&session.cursor(), &Cursor::indexChanged, this, &HandsPane::followCursor);
        connect(list, &HandList::reset, this, &HandsPane::followCursor);
        for (const auto changed : {&HandList::reset, &HandList::grew, &HandList::stateChanged}) {
            connect(list, changed, this, &HandsPane::refresh);
        }
        connect(&session.hands(), &OpenHands::loaded, this, &HandsPane::refresh);
        refresh();
    }

    QSize sizeHint() const override { return {rows_->wantedWidth(), 400}; }
    FilterBox* filter() const { return filter_; }
    HandRowsView* rows() const { return rows_; }

private:
    /// Whether the cursor goes to the list's first hand once the search ends.
    enum class Entry : uint8_t { Stay, UnlessListed, First };

    void followCursor() {
        const auto hand = session_.cursor().index();
        rows_->showRow(hand ? session_.list().rowOf(*hand).value_or(-1) : -1);
    }

    void refresh() {
        const HandList& list = session_.list();
        const OpenHands& hands = session_.hands();
        const HandIndex all = hands.store().size();
        restrictionTitle_->setText(list.restriction());
        restriction_->setVisible(!list.restriction().isEmpty());
        QString text = displayText(counted(all, "hand"));
        if (static_cast<HandIndex>(list.size()) != all) {
            text = displayText(grouped(list.size())) + " of " + text;
        }
        count_->setText(text + (list.stale()      ? ", search stopped"
                                : hands.partial() ? ", loading stopped"
                                : hands.loading() ? " so far"
                                                  : ""));
        if (!rows_->currentIndex().isValid()) {
            followCursor();
        }
        const Entry entry = list.searching() ? Entry::Stay : std::exchange(entry_, Entry::Stay);
        if (list.size() > 0 &&
            (entry == Entry::First || (entry == Entry::UnlessListed && !rows_->currentIndex().isValid()))) {
            session_.cursor().goTo(list.at(0));
        }
    }

    Session& session_;
    FilterBox* filter_;
    HandRowsView* rows_;
    QWidget* restriction_ = new QWidget;
    QLabel* restrictionTitle_ = plainLabel({}, &Colours::accent);
    ElidedLabel* count_ = new ElidedLabel(&Colours::quiet);
    Entry entry_ = Entry::Stay;
};

void installHandsPane(Workbench& bench) {
    auto* pane = new HandsPane(bench.session());
    offerMenu(pane->rows(), [&bench](QMenu& menu, QPoint) { addHandActions(menu, bench); });
    QDockWidget* dock = bench.addDock("hands", "Hand List", pane, Qt::LeftDockWidgetArea, {"Alt+A"});
    bench.addAction({.name = "filter",
                     .text = "&Filter Hands",
                     .menu = Menu::Edit,
                     .group = 40,
                     .keys = {QKeySequence::Find, {"/"}},
                     .needs = ActionSpec::Needs::OpenHands},
                    [&bench, pane] {
                        bench.action("show-hands")->trigger();
                        pane->filter()->setFocus();
                        pane->filter()->line()->selectAll();
                    });
    addColumnActions(bench, *pane->rows(), *dock);
}

CASCADE_FEATURE(installHandsPane, 5)

} // namespace
} // namespace cascade::gui
