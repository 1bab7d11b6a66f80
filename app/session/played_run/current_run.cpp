#include "app/session/played_run/current_run.h"

namespace cascade::gui {
namespace {

constexpr auto readingRunTitle = "Reading the run";

} // namespace

CurrentRun::CurrentRun(const OpenHands& hands, const Cursor& cursor, Jobs& jobs)
    : hands_(hands), jobs_(jobs) {
    connect(&cursor, &Cursor::handChanged, this, [this, &cursor] {
        exists_ = cursor.index() && hands_.runs().placeOf(*cursor.index());
        shown_ = exists_ ? cursor.index() : std::nullopt;
        follow();
    });
    connect(&hands, &OpenHands::aboutToReset, this, [this] {
        shown_.reset();
        last_.reset();
        unreadable_.reset();
        follow();
    });
    connect(&hands, &OpenHands::loaded, this, &CurrentRun::follow);
}

void CurrentRun::follow() {
    const auto position = run_ && shown_ ? run_->positionOf(*shown_) : std::nullopt;
    run_ = position ? run_ : nullptr;
    position_ = position.value_or(0);
    if (shown_ && needsReading()) {
        read();
    }
    emit changed();
}

bool CurrentRun::needsReading() const {
    if (!last_) {
        return true;
    }
    // Let a read of this run finish. If each new hand of a live game restarted it, it might never end.
    if (jobs_.running(readingRunTitle) &&
        hands_.runs().placeOf(last_->centre)->run == hands_.runs().placeOf(*shown_)->run) {
        return false;
    }
    // More than the strip shows to one side, so that its end does not come into view.
    constexpr size_t margin = mostHandsToASide / 3;
    const bool nearACut = run_ && ((run_->earlier > 0 && position_ < margin) ||
                                   (run_->later > 0 && position_ + margin >= run_->hands.size()));
    const bool mayHaveGrown = !hands_.loading() && last_->stored != hands_.store().size();
    return mayHaveGrown || (run_ ? nearACut && last_->centre != *shown_ : unreadable_ != shown_);
}

void CurrentRun::read() {
    last_ = Request{*shown_, hands_.store().size()};
    jobs_.run(
        {.title = readingRunTitle, .owner = this, .quiet = true},
        [centre = *shown_, index = hands_.runs(), store = hands_.store(),
         settings = hands_.settings()](JobControl& job) {
            return std::make_shared<const PlayedRun>(
                readRun(centre, index, store, *settings, job.cancelled()));
        },
        [this](std::shared_ptr<const PlayedRun> run) {
            run_ = std::move(run);
            unreadable_ = run_->positionOf(last_->centre) ? std::nullopt : std::optional(last_->centre);
            follow();
        });
}

} // namespace cascade::gui
