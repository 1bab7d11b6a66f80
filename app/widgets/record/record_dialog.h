#pragma once

#include <QSettings>
#include <QWidget>

#include <optional>

namespace cascade::gui {

struct RecordTarget {
    QString path;
    uint16_t port = 0;
};

/// Asks for a file and a port, and remembers the folder and the port. None if the user cancels.
std::optional<RecordTarget> askRecordTarget(QWidget* parent, QSettings& settings);

} // namespace cascade::gui
