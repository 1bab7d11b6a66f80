#include "app/session/stepping/landing.h"

namespace cascade::gui {

Landing::Landing(OpenHands& hands, Cursor& cursor) : hands_(hands), cursor_(cursor) {
    connect(&hands, &OpenHands::aboutToReset, this, [this](bool reloading) {
        const Evaluation* shown = cursor_.hand();
        if (cursor_.unsaved()) {
            wish_.reset();
        } else if (!reloading || (shown == nullptr && !wish_)) {
            wish_ = Wish{};
        } else if (shown != nullptr && !wish_) {
            wish_ = Wish{shown->hand.id, shown->hand.origin, atRow(cursor_.row())};
        }
        namesake_.reset();
        hands_.lookFor(wish_ ? wish_->name : std::nullopt);
    });
    connect(&hands, &OpenHands::grew, this, &Landing::onGrowth);
    connect(&hands, &OpenHands::loaded, this, &Landing::onLoaded);
    connect(&hands, &OpenHands::met, this, [this](HandIndex hand) {
        if (!wish_ || !wish_->name) {
            return;
        }
        namesake_ = namesake_.value_or(hand);
        if (!wish_->origin || hands_.store().indexOf(*wish_->origin) == hand) {
            land(hand, true);
        }
    });
    connect(&cursor, &Cursor::indexChanged, this, [this] {
        if (!moving_ && (cursor_.index() || cursor_.unsaved())) {
            wish_.reset();
        }
    });
    connect(&cursor, &Cursor::rowChanged, this, [this, last = CheckedHandPtr()]() mutable {
        if (std::exchange(last, cursor_.shared()) == cursor_.shared() && cursor_.index() &&
            cursor_.annotations().empty()) {
            wish_.reset();
        }
    });
}

void Landing::wishFor(Wish wish) {
    wish_ = std::move(wish);
    hands_.lookFor(wish_->name);
    onGrowth(0, 0);
}

void Landing::land(HandIndex hand, bool forGood) {
    moving_ = true;
    cursor_.goTo(hand, wish_->row);
    moving_ = false;
    if (forGood) {
        wish_.reset();
    }
}

void Landing::onGrowth(HandIndex first, HandIndex count) {
    if (!wish_ || wish_->name) {
        return;
    }
    if (wish_->origin) {
        if (const auto hand = hands_.store().indexOf(*wish_->origin)) {
            land(*hand, true);
        }
        return;
    }
    for (HandIndex hand = first; hand < first + count; ++hand) {
        if (hands_.mark(hand).status() == Status::Diverged) {
            land(hand, true);
            return;
        }
    }
    if (first == 0 && count > 0) {
        land(0, false);
    }
}

void Landing::onLoaded() {
    if (!wish_) {
        return;
    }
    const HandStore& store = hands_.store();
    if (wish_->required && !namesake_) {
        emit missed({.cause = "no hand has the id \"" + wish_->name.value_or("") + "\""});
    }
    if (store.size() == 0) {
        cursor_.clear();
        wish_ = Wish{};
    } else if (!cursor_.index()) {
        land(namesake_.value_or(wish_->origin ? store.indexOf(*wish_->origin).value_or(0) : 0), true);
    } else {
        wish_.reset();
    }
}

} // namespace cascade::gui
