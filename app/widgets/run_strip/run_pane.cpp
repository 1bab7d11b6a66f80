#include "app/session/played_run/run_words.h"
#include "app/widgets/look/labels.h"
#include "app/widgets/run_strip/counter_box.h"
#include "app/widgets/run_strip/run_strip.h"
#include "app/widgets/shell/workbench.h"

#include <QBoxLayout>
#include <QEvent>

namespace cascade::gui {
namespace {

/// The current run: a sentence, the choice of a counter, and the strip. Hidden for a hand of no run. A low
/// window folds it down to the sentence, for the stage's sake.
class RunPane : public QWidget {
public:
    explicit RunPane(Workbench& bench)
        : current_(bench.session().currentRun()), strip_(new RunStrip(bench.session())) {
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        setObjectName("run-pane");
        setBackgroundRole(QPalette::Base);
        setAutoFillBackground(true);
        headline_->setObjectName("run-headline");
        headline_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        auto* heading = new QHBoxLayout;
        heading->setContentsMargins(8, 0, 6, 0);
        heading->setSpacing(10);
        heading->addWidget(headline_, 1);
        heading->addWidget(counters_);
        heading->addWidget(fold_);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(0, 4, 0, 0);
        column->setSpacing(4);
        column->addLayout(heading);
        column->addWidget(strip_);
        setTabOrder(strip_, counters_);
        fold_->setObjectName("run-fold");
        connect(fold_, &QToolButton::clicked, this, [this] { setFolded(!strip_->isHidden()); });
        bench.window()->installEventFilter(this);
        connect(&current_, &CurrentRun::changed, this, &RunPane::refresh);
        connect(counters_, &QComboBox::activated, this, &RunPane::refresh);
        refresh();
    }

    RunStrip& strip() { return *strip_; }
    CounterBox& counters() { return *counters_; }
    void setFolded(bool folded) {
        strip_->setHidden(folded);
        counters_->setHidden(folded);
        fold_->setIcon(glyphIcon(folded ? Glyph::Down : Glyph::Up));
    }

protected:
    bool eventFilter(QObject* /*window*/, QEvent* event) override {
        constexpr int linesForAll = 44;
        if (event->type() == QEvent::Resize) {
            const bool low = window()->height() < linesForAll * fontMetrics().height();
            if (std::exchange(wasLow_, low) != low) {
                setFolded(low);
            }
        }
        return false;
    }

private:
    void refresh() {
        setHidden(!current_.exists());
        if (current_.run()) {
            counters_->follow(current_.run(), current_.position());
        }
        headline_->setText(current_.run() ? shortened(displayText(runHeadline(*current_.run())), 400)
                                          : "Reading the run…");
        headline_->setToolTip(plainToolTip(headline_->text()));
        strip_->showRun(counters_->chosen());
    }

    std::optional<bool> wasLow_;
    const CurrentRun& current_;
    ElidedLabel* headline_ = new ElidedLabel(&Colours::text, Qt::ElideRight);
    CounterBox* counters_ = new CounterBox;
    QToolButton* fold_ = iconButton(glyphIcon(Glyph::Up), "Fold or unfold the run");
    RunStrip* strip_;
};

void installRunPane(Workbench& bench) {
    auto* pane = new RunPane(bench);
    bench.addPane(pane);
    const auto add = [&](const char* name, const char* text, Menu menu, int group, const char* key,
                         std::function<void()> run) {
        bench.addAction({name, text, menu, group, {{key}}, {}, false, ActionSpec::Needs::Stepping},
                        [&bench, run = std::move(run)] {
                            bench.session().currentRun().exists()
                                ? run()
                                : bench.say(
                                      "This hand is of no run: its meta needs a run and a hand number.");
                        });
    };
    add("previous-in-run", "Previous Hand of the R&un", Menu::Go, 35, "Ctrl+Left",
        [pane] { pane->strip().stepBy(-1); });
    add("next-in-run", "Next Hand &of the Run", Menu::Go, 35, "Ctrl+Right",
        [pane] { pane->strip().stepBy(1); });
    add("focus-run", "&Run", Menu::View, 20, "Alt+R", [pane] {
        pane->setFolded(false);
        pane->strip().setFocus();
    });
    add("chart-counter", "Chart a Cou&nter…", Menu::View, 50, "Alt+N", [pane] {
        pane->setFolded(false);
        pane->counters().setFocus();
        pane->counters().showPopup();
    });
}

// Above the verdict, whose height differs from hand to hand and would move the strip under the mouse.
CASCADE_FEATURE(installRunPane, 9)

} // namespace
} // namespace cascade::gui
