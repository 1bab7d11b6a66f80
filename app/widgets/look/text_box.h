#pragma once

#include <QPlainTextEdit>

namespace cascade::gui {

/// Several lines to type in, in the look of a line edit. Tab moves on.
class TextBox : public QPlainTextEdit {
public:
    TextBox();

protected:
    void insertFromMimeData(const QMimeData* source) override;
};

/// A read-only box in a fixed font, for a command, code or output. `name` is its object name.
TextBox* codeBox(const QString& name, const QString& spokenName, const QString& text = {});

} // namespace cascade::gui
