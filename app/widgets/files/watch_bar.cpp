#include "app/session/watch_session.h"
#include "app/widgets/look/text_box.h"
#include "app/widgets/shell/notice_bar.h"
#include "app/widgets/shell/workbench.h"

#include <QPushButton>

namespace cascade::gui {
namespace {

/// Says why the verdicts are stale for as long as they are, and then what moved.
class WatchBar : public NoticeBar {
public:
    explicit WatchBar(Workbench& bench) : NoticeBar("watch"), bench_(bench), watch_(bench.session().watch()) {
        errors_->setLineWrapMode(QPlainTextEdit::NoWrap);
        remedy_->setObjectName("watch-remedy");
        addControl(remedy_);
        addDetail(errors_);
        connect(remedy_, &QPushButton::clicked, this, [this] {
            bench_
                .action(watch_.state() == WatchSession::State::BuildNotAllowed ? "allow-resolver" : "build")
                ->trigger();
        });
        connect(&dismissButton(), &QToolButton::clicked, &watch_, &WatchSession::forgetNews);
        connect(&watch_, &WatchSession::changed, this, &WatchBar::refresh);
    }

private:
    void refresh() {
        using enum WatchSession::State;
        const WatchSession::State state = watch_.state();
        const auto sayStale = [this](const QString& why, const QString& remedy = {}) {
            say("The verdicts are stale: " + why,
                watch_.state() == BuildFailed ? &Colours::bad : &Colours::caution);
            remedy_->setText(remedy);
        };
        remedy_->setText({});
        switch (state) {
        case Current: showNews(); break;
        case Checking: say("Checking again…", &Colours::quiet); break;
        case Changed: sayStale("a file has changed. Checking again…"); break;
        case NotChecked:
            sayStale("a file has changed, and the hands were not checked again.", "Check Again");
            break;
        case Building: sayStale("the game is being built…"); break;
        case BuildFailed:
            sayStale(displayText("the build " + watch_.failure().how + "."), "Build Again");
            break;
        case BuildStopped: sayStale("the build was stopped.", "Build Again"); break;
        case BuildNotAllowed:
            sayStale("a source has changed, and the build is not allowed yet.", "Allow…");
            break;
        }
        remedy_->setHidden(remedy_->text().isEmpty());
        dismissButton().setVisible(state == Current);
        showErrors(state == BuildFailed ? QString::fromStdString(watch_.failure().output) : QString());
    }

    void showNews() {
        if (watch_.news().empty()) {
            return dismiss();
        }
        const CheckTally& tally = bench_.session().hands().tally();
        const bool allWell = tally.hands() > 0 && tally.count(Status::Agrees) == tally.hands() &&
                             bench_.session().hands().errorCount() == 0;
        say(shortened(displayText(watch_.news()), 900), allWell ? &Colours::good : &Colours::accent);
    }

    void showErrors(const QString& text) {
        // The page below must stay usable in a low window.
        const qsizetype mostLinesInView = window()->height() / 9 / errors_->fontMetrics().lineSpacing();
        errors_->setHidden(text.isEmpty());
        // Setting it again would lose the place that the user has scrolled to.
        if (errors_->toPlainText() != text) {
            errors_->setPlainText(text);
            const auto lines = static_cast<int>(std::min(text.count('\n') + 1, mostLinesInView));
            errors_->setFixedHeight((lines + 1) * errors_->fontMetrics().lineSpacing() + 10);
        }
    }

    Workbench& bench_;
    WatchSession& watch_;
    QPushButton* remedy_ = new QPushButton;
    TextBox* errors_ = codeBox("build-errors", "What the build printed");
};

void installWatchBar(Workbench& bench) {
    bench.addAction({"build", "&Build and Check Again", Menu::Tools, 80, {{"Shift+F5"}}},
                    [&bench] { bench.session().watch().buildAndCheck(); });
    bench.addBar(new WatchBar(bench));
}

CASCADE_FEATURE(installWatchBar, 94)

} // namespace
} // namespace cascade::gui
