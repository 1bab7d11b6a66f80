#pragma once

#include <QDialog>
#include <QDialogButtonBox>

namespace cascade::gui {

/// Lays a dialog out as all are: a heading, a quiet line of `detail`, the `body`, and at the foot the
/// buttons, which are yours to add, and accept or reject it. The texts are plain.
QDialogButtonBox* frameDialog(QDialog& dialog, const QString& title, const QString& heading,
                              const QString& detail, QWidget* body);

/// As near to `wanted` as fits inside the window that it belongs to.
void sizeDialog(QDialog& dialog, QSize wanted);

} // namespace cascade::gui
