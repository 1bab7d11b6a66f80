#pragma once

#include "app/tasks/triage/test_export.h"

#include <QWidget>

#include <functional>

namespace cascade::gui {

/// Shows the test's code and warnings. `save` runs once the dialog has closed, if the user wants it saved.
void previewTest(QWidget* window, const ExportedTest& test, const std::function<void()>& save);

} // namespace cascade::gui
