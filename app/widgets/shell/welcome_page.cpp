#include "app/widgets/shell/welcome_page.h"

#include "app/widgets/look/labels.h"

#include <QBoxLayout>
#include <QPushButton>

namespace cascade::gui {

QWidget* makeWelcomePage(Workbench& bench) {
    auto* page = new QWidget;
    page->setObjectName("welcome");
    auto* card = new QWidget;
    card->setFixedWidth(page->fontMetrics().averageCharWidth() * 92);
    (new QVBoxLayout(page))->addWidget(card, 0, Qt::AlignCenter);

    auto* icon = new QLabel;
    icon->setPixmap(applicationIcon().pixmap(72));
    QLabel* promise =
        plainLabel("See where a hand’s score went wrong: in the golden, the harness or the UI.");
    promise->setFont(scaledFont(promise->font(), 1.15));
    auto* grid = new QGridLayout(card);
    grid->setHorizontalSpacing(18);
    grid->setVerticalSpacing(9);
    grid->setColumnStretch(1, 1);
    grid->addWidget(icon, 0, 0, 2, 1, Qt::AlignRight);
    grid->addWidget(headingLabel("Cascade", 2.4), 0, 1);
    grid->addWidget(promise, 1, 1);
    grid->setRowMinimumHeight(2, 16);

    struct Offer {
        const char* action;
        const char* title;
        const char* help;
    };
    for (const Offer& offer :
         {Offer{"open-samples", "Try the samples",
                "Healthy hands, a stale golden, a harness bug and a UI bug"},
          {"open", "Open files…", "Replays or JSON; or drop files and folders on this window"},
          {"paste", "Paste hands", "JSON or a player’s report, from the clipboard"},
          {"new-hand", "Type in a hand", "For a report that is only a screenshot"},
          {"record", "Record a game…", "Check hands live, as they are played"}}) {
        if (QAction* action = bench.action(offer.action)) {
            auto* button = new QPushButton(offer.title);
            button->setObjectName(QString("welcome-") + offer.action);
            button->setMinimumSize(140, 32);
            button->setAutoDefault(true);
            QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
            const int row = grid->rowCount();
            grid->addWidget(button, row, 0);
            grid->addWidget(plainLabel(offer.help, &Colours::quiet), row, 1);
            if (page->focusProxy() == nullptr) {
                page->setFocusProxy(button);
            }
        }
    }
    return page;
}

} // namespace cascade::gui
