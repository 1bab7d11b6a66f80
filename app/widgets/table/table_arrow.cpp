#include "app/widgets/table/table_arrow.h"

#include "model/features/explain/borrowing.h"
#include "model/rules/firing.h"

#include <cmath>

namespace cascade::gui {
namespace {

/// An event names a charm by its id, which several may have. `near` itself is passed over.
const TablePiece* nearestCharm(const TableScene& scene, Name id, const TablePiece& near) {
    const TablePiece* nearest = nullptr;
    const auto distance = [&](const TablePiece& piece) {
        return (piece.box.center() - near.box.center()).manhattanLength();
    };
    for (const TablePiece& piece : scene.pieces) {
        const bool fits =
            piece.kind == TablePiece::Kind::Arcanum && piece.id == id && !piece.silenced && &piece != &near;
        nearest = fits && (nearest == nullptr || distance(piece) < distance(*nearest)) ? &piece : nearest;
    }
    return nearest;
}

/// Follows the copier's rule, through any other copiers, to a charm with this id. Null if it reaches none.
const TablePiece* modelByRule(const ScoredHand& hand, const TableScene& scene, const TablePiece& copier,
                              Name id) {
    std::optional<Seat> seat = Seat{Place::Arcanum, static_cast<int32_t>(copier.slot)};
    for (size_t hops = 0; seat && hops < hand.spec.arcana.size(); ++hops) {
        const Rule* rule = codedRuleAt(hand, seat);
        const Clause* clause =
            rule != nullptr
                ? firstWhere(rule->clauses, [](const Clause& own) { return own.copies.has_value(); })
                : nullptr;
        seat = clause != nullptr ? copiedSeat(clause->copies->target, hand.spec, *seat) : std::nullopt;
        if (seat && effectAt(hand.spec, *seat)->id == id) {
            return scene.find(TablePiece::Kind::Arcanum, static_cast<size_t>(seat->slot));
        }
    }
    return nullptr;
}

} // namespace

std::optional<Arrow> arrowFor(const ScoredHand& hand, size_t index, const TablePiece& actor,
                              const TableScene& scene) {
    const auto borrowing = borrowingAt(hand, index);
    if (!borrowing) {
        return std::nullopt;
    }
    const bool charmActs = actor.kind == TablePiece::Kind::Arcanum;
    Arrow arrow;
    if (borrowing->kind == Borrowing::Kind::Retrigger) {
        const size_t card = charmActs ? static_cast<size_t>(hand.events[index].card) : actor.slot;
        const TablePiece* again = scene.find(TablePiece::Kind::Card, card);
        arrow = {nearestCharm(scene, borrowing->by, actor), again != nullptr ? again : &actor, "retriggers"};
    } else if (actor.id == borrowing->by) {
        const TablePiece* model = modelByRule(hand, scene, actor, borrowing->model);
        arrow = {&actor, model != nullptr ? model : nearestCharm(scene, borrowing->model, actor), "copies"};
    } else {
        arrow = {nearestCharm(scene, borrowing->by, actor), &actor, "copies"};
    }
    return arrow.from != nullptr && arrow.to != nullptr ? std::optional(arrow) : std::nullopt;
}

} // namespace cascade::gui
