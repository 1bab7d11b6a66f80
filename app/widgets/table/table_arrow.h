#pragma once

#include "app/widgets/table/table_scene.h"

namespace cascade::gui {

/// From the charm that copies or retriggers to what it works on. It points into a scene.
struct Arrow {
    const TablePiece* from = nullptr;
    const TablePiece* to = nullptr;
    /// "copies" or "retriggers"
    QString word;
};

/// For the event at `index`, in which `actor` acts. None if it is no copy and no retrigger.
std::optional<Arrow> arrowFor(const ScoredHand& hand, size_t index, const TablePiece& actor,
                              const TableScene& scene);

} // namespace cascade::gui
