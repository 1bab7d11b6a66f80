#pragma once

#include "model/hand/track.h"

#include <QComboBox>
#include <QSettings>

namespace cascade::gui {

/// Which track stands for each hand of a run.
inline void offerTracks(QComboBox& box) {
    box.setAccessibleName("Track");
    box.setToolTip(
        "Which track stands for each hand. As recorded: its golden, else its harness, else the resolver.");
    box.addItems({"As recorded", "By the golden", "By the harness", "By the UI", "By the resolver"});
}

/// Restores the box's choice, and keeps each later one.
inline void rememberChoice(QComboBox& box, QSettings& settings, const QString& key) {
    box.setCurrentIndex(std::clamp(settings.value(key).toInt(), 0, box.count() - 1));
    QObject::connect(&box, &QComboBox::currentIndexChanged, &box,
                     [&settings, key](int index) { settings.setValue(key, index); });
}

inline std::optional<TrackId> chosenTrack(const QComboBox& box) {
    return box.currentIndex() > 0 ? std::optional(static_cast<TrackId>(box.currentIndex() - 1))
                                  : std::nullopt;
}

} // namespace cascade::gui
