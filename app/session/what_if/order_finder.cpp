#include "app/session/what_if/order_finder.h"

#include "app/session/what_if/draft_items.h"
#include "model/features/explain/supposing.h"
#include "model/features/explain/tray_order.h"

#include <algorithm>

namespace cascade::gui {
namespace {

constexpr auto orderJob = "Trying orders";
constexpr auto orderNote = "best-order";

/// Muted charms keep their places.
Draft reordered(const Draft& draft, const TrayOrder& order) {
    const auto slotInDraft = [&](size_t slot) { return inDraft(draft, {Place::Arcanum, slot}).slot; };
    Draft result = draft;
    for (size_t place = 0; place < order.size(); ++place) {
        result.spec.arcana[slotInDraft(place)] = draft.spec.arcana[slotInDraft(order[place])];
    }
    return result;
}

} // namespace

OrderFinder::OrderFinder(Cursor& cursor, WhatIf& whatIf, Jobs& jobs, QObject* parent)
    : QObject(parent), cursor_(cursor), whatIf_(whatIf), jobs_(jobs) {
    connect(&whatIf, &WhatIf::changed, this, &OrderFinder::follow);
}

bool OrderFinder::canStart() const {
    return cursor_.hand() != nullptr && std::ranges::count(whatIf_.draft().muted, false) > 1;
}

std::optional<OrderFinder::Question> OrderFinder::presentQuestion() const {
    const CheckedHandPtr shown = cursor_.shared();
    if (!shown) {
        return std::nullopt;
    }
    return Question{shown->evaluation.hand.displayName(), shown->settings, whatIf_.draft()};
}

void OrderFinder::start() {
    if (!canStart()) {
        return;
    }
    question_ = presentQuestion();
    answer_.clear();
    follow();
    const CheckedHandPtr recorded = cursor_.shared();
    jobs_.run(
        {.title = orderJob, .owner = this},
        [recorded, hand = variantOf(recorded->evaluation.hand, specOf(whatIf_.draft()))](JobControl& job) {
            return bestOrderOf(recorded->evaluation, hand, *recorded->settings,
                               [&](size_t done, size_t most) {
                                   job.report(done, most);
                                   return !job.cancelled();
                               });
        },
        [this](const tl::expected<BestOrder, HandError>& best) {
            answer_ = best ? describe(*best) : "No order was tried: " + best.error().cause + ".";
            if (best && best->score > best->presentScore) {
                question_->draft = reordered(question_->draft, best->order);
                std::ignore = whatIf_.edit([this](Draft& draft) {
                    draft = question_->draft;
                    return Edited();
                });
            }
            follow();
        });
}

void OrderFinder::follow() {
    if (question_ && question_ != presentQuestion()) {
        question_.reset();
        answer_.clear();
        jobs_.cancel(orderJob);
    }
    if (answer_.empty()) {
        cursor_.removeAnnotation(orderNote);
    } else {
        cursor_.annotate(orderNote, {answer_});
    }
}

} // namespace cascade::gui
