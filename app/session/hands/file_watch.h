#pragma once

#include "app/session/hands/open_hands.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace cascade::gui {

/// Reloads the open hands when one of their files, or of the fit's, changes.
class FileWatch : public QObject {
public:
    explicit FileWatch(OpenHands& hands);

    /// Turn it off while writing into an open folder.
    void setEnabled(bool enabled);

private:
    void watch();

    OpenHands& hands_;
    QFileSystemWatcher watcher_;
    QTimer settle_;
    bool enabled_ = true;
};

} // namespace cascade::gui
