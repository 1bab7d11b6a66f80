#pragma once

#include "model/hand/track.h"

#include <QComboBox>

namespace cascade::gui {

/// Which track stands for each hand of a run.
inline void offerTracks(QComboBox& box) {
    box.setAccessibleName("Track");
    box.setToolTip("The best track is a hand's golden, else its harness, else the resolver.");
    box.addItems({"Best track", "Golden", "Harness", "UI", "Resolver"});
}

inline std::optional<TrackId> chosenTrack(const QComboBox& box) {
    return box.currentIndex() > 0 ? std::optional(static_cast<TrackId>(box.currentIndex() - 1))
                                  : std::nullopt;
}

} // namespace cascade::gui
