#include "app/widgets/runs/following_page.h"

namespace cascade::gui {

FollowingPage::FollowingPage(Workbench& bench) : bench_(bench) {
    connect(&openHands(), &OpenHands::reset, this, &FollowingPage::startOver);
    connect(&openHands(), &OpenHands::loaded, this, [this] {
        markStale();
        catchUp();
    });
}

void FollowingPage::startOver() {
    forget();
    markStale();
    catchUp();
}

void FollowingPage::showEvent(QShowEvent*) { catchUp(); }

void FollowingPage::catchUp() {
    if (stale_ && isVisible() && (!openHands().empty() || worksWithoutHands()) && !openHands().loading()) {
        stale_ = false;
        workOut();
    }
}

} // namespace cascade::gui
