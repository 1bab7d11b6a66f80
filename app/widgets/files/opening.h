#pragma once

#include "app/widgets/shell/workbench.h"

#include <QFileDialog>

namespace cascade::gui {

/// Opens whatever the user chose: hands, a project, or a ruleset, which is offered as the rules. If nothing
/// holds hands, it says what the first is, and the open hands stay.
void openInWindow(Workbench& bench, const QStringList& files);

/// Asks for files, starting in the folder used last, and opens them so.
void askAndOpen(Workbench& bench, const QString& title, const QString& filter, QFileDialog::FileMode mode);

/// Takes the rulesets out of `paths`, and asks whether to use the first as the rules.
void offerRulesetAmong(Workbench& bench, std::vector<std::string>& paths);

} // namespace cascade::gui
