#pragma once

#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>

namespace cascade::gui {

/// It deletes itself when it closes. `name` is its object name.
QDialog* newDialog(QWidget* parent, const QString& name = {});

/// Gives a dialog the common layout: a heading, a quiet line of `detail`, the `body` and an empty button box,
/// which is returned and already accepts or rejects the dialog. The texts are plain.
QDialogButtonBox* frameDialog(QDialog& dialog, const QString& title, const QString& heading,
                              const QString& detail, QWidget* body);

/// Opens a dialog that is only read and closed. Without a `size` it takes what it needs.
void showToRead(QWidget* parent, const QString& title, const QString& heading, const QString& detail,
                QWidget* body, QSize size = {});

/// `path`, with a button that picks a file to write or to add to.
QLayout* withFilePicker(QLineEdit* path, const QString& title, const QString& filter);

/// As near to `wanted` as fits inside the window that it belongs to.
void sizeDialog(QDialog& dialog, QSize wanted);

} // namespace cascade::gui
