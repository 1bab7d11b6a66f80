#include "app/session/watch_session.h"
#include "app/widgets/files/summary_view.h"
#include "app/widgets/look/labels.h"
#include "app/widgets/shell/workbench.h"
#include "model/text/numbers.h"

#include <QTimer>

namespace cascade::gui {
namespace {

/// Keeps the tally in the status bar and the summary up to date, and complains of what could not be read.
class LoadReport : public QObject {
public:
    explicit LoadReport(Workbench& bench)
        : QObject(bench.window()), bench_(bench), hands_(bench.session().hands()),
          summary_(new SummaryView(bench)) {
        constexpr int refreshMs = 100;
        headline_->setObjectName("tally");
        headline_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        headline_->setContentsMargins(6, 0, 0, 0);
        problems_->setObjectName("problem-count");
        problems_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        problems_->hide();
        bench.addStatusWidget(headline_);
        bench.addStatusWidget(problems_);
        bench.addDock("summary", "Summary", summary_, Qt::RightDockWidgetArea, {"Alt+U"});
        connect(problems_, &QToolButton::clicked, bench.action("show-summary"), &QAction::trigger);

        soon_.setSingleShot(true);
        soon_.setInterval(refreshMs);
        const auto refreshSoon = [this] {
            if (!soon_.isActive()) {
                soon_.start();
            }
        };
        connect(&soon_, &QTimer::timeout, this, &LoadReport::refresh);
        connect(&hands_, &OpenHands::grew, this, refreshSoon);
        connect(&hands_, &OpenHands::problemsChanged, this, refreshSoon);
        connect(&bench.session().watch(), &WatchSession::changed, this, &LoadReport::showHeadline);
        // The window drops its complaint then, so the same loss has to be told again.
        connect(&hands_, &OpenHands::reset, this, [this] { complainedOf_ = 0; });
        connect(&hands_, &OpenHands::loaded, this, &LoadReport::finish);
    }

private:
    void finish() {
        refresh();
        // A bad hand is a row of the list. Anything else that was lost would go unseen.
        const auto& problems = hands_.problems();
        const auto error =
            std::min_element(problems.begin(), problems.end(), [](const Problem& a, const Problem& b) {
                return std::pair(!a.isError(), !a.field.empty()) < std::pair(!b.isError(), !b.field.empty());
            });
        if (hands_.errorCount() > std::max(complainedOf_, hands_.tally().count(Status::Error)) &&
            error != problems.end()) {
            bench_.complain(*error);
        } else if (hands_.store().size() == 0 && !hands_.paths().empty() && !hands_.partial()) {
            bench_.complain({.place = hands_.paths().front(), .cause = "no hands were found"});
        }
        complainedOf_ = hands_.errorCount();
    }

    void showHeadline() {
        const bool incomplete = hands_.errorCount() > hands_.tally().count(Status::Error);
        const QString headline = hands_.empty() ? QString() : displayText(hands_.tally().headline());
        const QString stale = bench_.session().watch().stale() && !hands_.empty() ? "Stale. " : "";
        headline_->setText(stale + (incomplete ? "Incomplete: not all could be read. " : "") + headline +
                           (hands_.partial() ? " Loading was stopped; the rest is unchecked." : ""));
    }

    void refresh() {
        showHeadline();
        const auto& problems = hands_.problems();
        const uint64_t errors = hands_.errorCount();
        problems_->setText(
            displayText(errors > 0 ? counted(errors, "error") : counted(problems.size(), "warning")));
        problems_->setIcon(glyphIcon(Glyph::Error, errors > 0 ? &Colours::bad : &Colours::caution));
        problems_->setVisible(!problems.empty());
        summary_->refresh();
    }

    Workbench& bench_;
    const OpenHands& hands_;
    SummaryView* summary_;
    ElidedLabel* headline_ = new ElidedLabel(&Colours::quiet);
    QToolButton* problems_ = iconButton({}, "Show the problems");
    QTimer soon_;
    uint64_t complainedOf_ = 0;
};

void installLoadReport(Workbench& bench) { new LoadReport(bench); }

CASCADE_FEATURE(installLoadReport, 90)

} // namespace
} // namespace cascade::gui
