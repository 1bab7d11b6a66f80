#include "app/widgets/changes/golden_alert.h"

#include "app/session/watch_session.h"
#include "app/widgets/shell/status_offer.h"
#include "model/text/numbers.h"

#include <utility>

namespace cascade::gui {
namespace {

constexpr auto countingTitle = "Counting the changed goldens";

} // namespace

GoldenAlert::GoldenAlert(Workbench& bench, ChangesPage& page)
    : QObject(bench.window()), session_(bench.session()), page_(page),
      offer_(addStatusOffer(bench, {.name = "see-changes", .text = "See Changed Goldens", .menu = Menu::Go},
                            [this] { page_.showGoldens(); })) {
    connect(&session_.hands(), &OpenHands::reset, this, [this] {
        changed_ = 0;
        counted_ = false;
        refresh();
    });
    connect(&session_.hands(), &OpenHands::loaded, this, &GoldenAlert::count);
    connect(&page, &ChangesPage::shownChanged, this, &GoldenAlert::count);
    connect(&session_.watch(), &WatchSession::changed, this, [this] {
        // A running resolver would keep the build from writing its file.
        if (session_.watch().state() == WatchSession::State::Building) {
            session_.jobs().cancel(countingTitle);
        }
    });
}

void GoldenAlert::count() {
    // The page also leaves view when the window closes.
    if (!page_.window()->isVisible()) {
        return;
    }
    const OpenHands& hands = session_.hands();
    const bool pageCounts = !page_.choice();
    if (pageCounts && page_.changes()) {
        return take(*page_.changes());
    }
    refresh();
    // If the hands hold their own goldens and none diverges, the check has already shown that none changed.
    const bool mayDiffer = hands.settings()->goldens || hands.tally().count(Status::Diverged) > 0;
    if (hands.loading() || !hasGoldens(hands) || !mayDiffer || (pageCounts && page_.isVisible()) ||
        session_.watch().stale() || std::exchange(counted_, true)) {
        return;
    }
    session_.jobs().run(
        {.title = countingTitle, .owner = this, .quiet = true},
        [request = ChangeRequest(hands)](JobControl& job) {
            return request.run(job, {.findsCauses = false});
        },
        [this](const OrProblem<Changes>& changes) {
            if (changes) {
                take(*changes);
            }
        });
}

void GoldenAlert::take(const Changes& changes) {
    counted_ = true;
    changed_ = changes.changedHands();
    against_ = changes.against;
    refresh();
}

void GoldenAlert::refresh() {
    offer_->setText(changed_ > 0 ? displayText("See " + counted(changed_, "Changed Golden"))
                                 : "See Changed Goldens");
    offer_->setEnabled(changed_ > 0 && !(page_.isVisible() && page_.choice().value_or(against_) == against_));
}

} // namespace cascade::gui
