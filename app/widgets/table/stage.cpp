#include "app/session/playback/playback.h"
#include "app/session/what_if/order_finder.h"
#include "app/widgets/filmstrip/filmstrip.h"
#include "app/widgets/filmstrip/frame_view.h"
#include "app/widgets/shell/pictures.h"
#include "app/widgets/table/card_table.h"

#include <QBoxLayout>

#include <algorithm>

namespace cascade::gui {
namespace {

/// The middle of the Hands page: the table, beside it the player's screen, and under both the beats in time.
class Stage : public QWidget {
public:
    Stage(Session& session, CardTable* table)
        : frames_(new Frames(session, this)), screen_(new FrameView(session, *frames_)),
          beats_(new BeatStrip(session)), film_(new Filmstrip(session, *frames_, *beats_)) {
        setObjectName("stage");
        auto* row = new QHBoxLayout;
        row->addWidget(table, 1);
        row->addWidget(screen_);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(0);
        column->addLayout(row, 1);
        column->addWidget(film_);
        column->addWidget(beats_);
        connect(frames_, &Frames::changed, this, &Stage::shareOut);
        shareOut();
    }

    /// The frames take their share of whatever room there is, so they must not ask for any.
    QSize minimumSizeHint() const override { return {260, 220}; }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { shareOut(); }

private:
    void shareOut() {
        const bool filmed = !frames_->all().empty();
        screen_->setVisible(filmed);
        film_->setVisible(filmed);
        if (filmed) {
            const int filmHeight = film_->heightWithin(height() * 15 / 100);
            const int left = height() - filmHeight - beats_->sizeHint().height();
            film_->setFixedHeight(filmHeight);
            // Up to half, as far as that leaves the table its natural width.
            const int most =
                std::clamp(width() - naturalTableSize.toSize().width(), width() * 2 / 5, width() / 2);
            screen_->setFixedWidth(std::clamp(screen_->widthForHeight(left), width() / 4, most));
        }
    }

    Frames* frames_;
    FrameView* screen_;
    BeatStrip* beats_;
    Filmstrip* film_;
};

QAction* addBestOrder(Workbench& bench) {
    Session& session = bench.session();
    auto* finder = new OrderFinder(session.cursor(), session.whatIf(), session.jobs(), bench.window());
    QAction* action =
        bench.addAction({"best-order", "Find the &Best Order of Charms", Menu::Edit, 30, {{"B"}}},
                        [finder] { finder->start(); });
    action->setIconText("Best order");
    action->setToolTip("Find the order of charms that scores most  (B)\nOr drag a charm to try one.");
    // Like playing, it needs the table in view.
    const QAction* play = bench.action("play");
    const auto enable = [=] { action->setEnabled(play->isEnabled() && finder->canStart()); };
    QObject::connect(&session.whatIf(), &WhatIf::changed, finder, enable);
    QObject::connect(play, &QAction::enabledChanged, finder, enable);
    enable();
    return action;
}

void installStage(Workbench& bench) {
    auto* table = new CardTable(bench, addBestOrder(bench));
    auto* stage = new Stage(bench.session(), table);
    bench.addPane(stage, 1);
    bench.addAction({"show-table", "Table", Menu::View, 20, {{"Alt+B"}}}, [&bench, table] {
        bench.showPage(handsPage);
        table->setFocus();
    });
    addPictureExport(bench, "table", "&Table", stage);
}

CASCADE_FEATURE(installStage, 20)

} // namespace
} // namespace cascade::gui
