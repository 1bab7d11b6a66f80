#pragma once

#include "recorder/files/problem.h"

#include <QAction>
#include <QImage>

namespace cascade::gui {

class Workbench;

/// As PNG, whole or not at all. It replaces only another picture.
OrProblem<void> savePicture(const QImage& picture, const QString& path);

/// The action "export-NAME", which saves a picture of the dock NAME's `view` at twice its size.
QAction* addPictureExport(Workbench& bench, const QString& name, const QString& title, QWidget* view);

} // namespace cascade::gui
