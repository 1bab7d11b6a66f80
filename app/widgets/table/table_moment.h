#pragma once

#include "app/session/session.h"
#include "app/widgets/table/table_arrow.h"

#include <array>

namespace cascade::gui {

/// Chips, mult and score.
struct CounterRow {
    QString label;
    std::array<QString, 3> texts;
    std::array<bool, 3> wrong{};
    /// From 0 to 1, for a counter that is counting.
    std::array<double, 3> swell{};
};

/// An amount that pops from its source.
struct Pop {
    enum class Kind : uint8_t { Chips, Mult, XMult, Other };
    Kind kind = Kind::Other;
    QString text;
};

/// All that changes on the table from beat to beat. It points into the scene.
struct TableMoment {
    std::optional<RecordedEvent> event;
    /// The totals that it starts from.
    Event before;
    const TablePiece* actor = nullptr;
    std::vector<Pop> pops;
    std::optional<Arrow> arrow;
    QString caption;
    bool engine = false;
    CounterRow counters;

    std::optional<RecordedEvent> seenEvent;
    CounterRow seen;
    /// The pop-up and the preview.
    QString seenWords;
    bool seenWordsWrong = false;

    /// Whether the player's screen is on this piece.
    bool isSeen(const TablePiece& piece) const { return seenEvent && piece.causes(*seenEvent); }
    /// The counters as they stand when `share` of the counting is done.
    CounterRow countedTo(double share) const;
    /// All of it, for a screen reader.
    QString spoken() const;
};

/// At the cursor. `timeline` is the cursor's, with short numbers, and `scored` is the what-if's subject or
/// null.
TableMoment momentOf(Session& session, const Timeline& timeline, const TableScene& scene,
                     const ScoredHand* scored);

/// The most letters that each counter has on any beat.
std::array<qsizetype, 3> widestCounters(const Timeline& timeline);

} // namespace cascade::gui
