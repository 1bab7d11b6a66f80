#include "app/session/set_up_steps.h"
#include "app/session/watch_session.h"
#include "app/widgets/look/dialog_frame.h"
#include "app/widgets/shell/notice_bar.h"
#include "app/widgets/shell/workbench.h"

#include <QGridLayout>
#include <QPushButton>

namespace cascade::gui {
namespace {

constexpr auto invitationDismissed = "set-up/dismissed";

void takeStep(Workbench& bench, const SetUpStep& step) { bench.action(step.action)->trigger(); }

void showSetUp(Workbench& bench) {
    QDialog* dialog = newDialog(bench.window(), "set-up-dialog");
    auto* body = new QWidget;
    auto* grid = new QGridLayout(body);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(1, 1);
    const auto steps = setUpSteps(bench.session());
    const auto* next = std::ranges::find(steps, false, &SetUpStep::done);
    for (int row = 0; const SetUpStep& step : steps) {
        auto* sign = new QLabel;
        sign->setPixmap(statusIcon(step.done ? Status::Agrees : Status::Unchecked).pixmap(20));
        sign->setAccessibleName(step.done ? "Done" : "To do");
        QLabel* detail = plainLabel(step.detail, &Colours::quiet);
        detail->setObjectName("step-detail-" + step.action);
        grid->addWidget(sign, row, 0, 2, 1);
        grid->addWidget(headingLabel(step.title, 1), row, 1);
        grid->addWidget(detail, row + 1, 1);
        grid->setRowMinimumHeight(row + 2, 10);
        if (!step.done) {
            auto* button = new QPushButton(step.button);
            button->setObjectName("step-" + step.action);
            button->setEnabled(bench.action(step.action)->isEnabled());
            button->setDefault(&step == next);
            grid->addWidget(button, row, 2, 2, 1);
            QObject::connect(button, &QPushButton::clicked, dialog, [&bench, dialog, step] {
                dialog->accept();
                // Queued, since the step may open a dialog of its own.
                QMetaObject::invokeMethod(
                    bench.window(), [&bench, step] { takeStep(bench, step); }, Qt::QueuedConnection);
            });
        }
        row += 3;
    }
    frameDialog(
        *dialog, "Set-Up",
        QString("%1 of %2 steps done")
            .arg(std::ranges::count(steps, true, &SetUpStep::done))
            .arg(steps.size()),
        "Each lets Cascade check more. File › Save Project keeps them for your team and the command line.",
        body)
        ->addButton(QDialogButtonBox::Close);
    sizeDialog(*dialog, {760, 340});
    dialog->open();
}

/// Counts the steps in the status bar. Over a healthy run it also invites the next, since all green would
/// otherwise read as all done.
class SetUpGuide : public NoticeBar {
public:
    explicit SetUpGuide(Workbench& bench) : NoticeBar("set-up"), bench_(bench) {
        QAction* all =
            bench.addAction({"set-up", "Set-&Up Steps…", Menu::Tools, 80}, [&bench] { showSetUp(bench); });
        auto* showAll = new QPushButton("All Steps…");
        take_->setObjectName("set-up-next");
        count_->setObjectName("set-up-count");
        count_->hide();
        addControl(take_);
        addControl(showAll);
        bench.addStatusWidget(count_);
        connect(showAll, &QPushButton::clicked, all, &QAction::trigger);
        connect(count_, &QToolButton::clicked, all, &QAction::trigger);
        connect(take_, &QPushButton::clicked, this, [this] {
            dismiss();
            takeStep(bench_, next_);
        });
        connect(&dismissButton(), &QToolButton::clicked, this,
                [this] { bench_.settings().setValue(invitationDismissed, next_.title); });
        connect(&bench.session().hands(), &OpenHands::loaded, this, &SetUpGuide::refresh);
        connect(&bench.session().cursor(), &Cursor::handChanged, this, [this] {
            if (std::exchange(awaitsAHand_, false)) {
                refresh();
            }
        });
        connect(&bench.session().watch(), &WatchSession::changed, this, [this] {
            if (bench_.session().watch().stale()) {
                dismiss();
            }
        });
    }

private:
    void refresh() {
        // Fewer are a report or a sample, and too few to learn from.
        constexpr uint64_t handsInARun = 100;
        Session& session = bench_.session();
        const CheckTally& tally = session.hands().tally();
        // Only a hand tells of a ruleset that its file embeds.
        awaitsAHand_ = tally.hands() > 0 && session.cursor().hand() == nullptr;
        if (awaitsAHand_) {
            return;
        }
        const auto steps = setUpSteps(session);
        const auto* next = std::ranges::find(steps, false, &SetUpStep::done);
        count_->setText(
            QString("Set-up %1/%2").arg(std::ranges::count(steps, true, &SetUpStep::done)).arg(steps.size()));
        count_->setVisible(next != steps.end() && !session.hands().empty());
        const bool healthyRun = tally.hands() >= handsInARun && tally.count(Status::Agrees) == tally.hands();
        const bool hasNews =
            session.watch().state() != WatchSession::State::Current || !session.watch().news().empty();
        if (next == steps.end() || !healthyRun || hasNews ||
            bench_.settings().value(invitationDismissed) == next->title) {
            return dismiss();
        }
        next_ = *next;
        say(QString("Next: %1. %2").arg(next_.title.toLower(), next_.detail), &Colours::accent);
        take_->setText(next_.button);
    }

    Workbench& bench_;
    SetUpStep next_;
    bool awaitsAHand_ = false;
    QPushButton* take_ = new QPushButton;
    QToolButton* count_ = iconButton({}, "What is set up, and what each further step would add");
};

void installSetUpGuide(Workbench& bench) { bench.addBar(new SetUpGuide(bench)); }

CASCADE_FEATURE(installSetUpGuide, 95)

} // namespace
} // namespace cascade::gui
