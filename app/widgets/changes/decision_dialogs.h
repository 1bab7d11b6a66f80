#pragma once

#include "recorder/files/problem.h"

#include <QString>
#include <QWidget>

#include <functional>
#include <string>

namespace cascade::gui {

/// Asks why a cause is rejected. The dialog stays, with what was typed, for as long as `save` fails.
void askForComment(QWidget* window, const QString& cause, const std::string& comment,
                   const std::function<OrProblem<void>(const std::string&)>& save);

/// Calls `goAhead` if the user presses the button named `verb`. The texts are plain.
void askBeforeWriting(QWidget* window, const QString& verb, const QString& question, const QString& detail,
                      const std::function<void()>& goAhead);

} // namespace cascade::gui
