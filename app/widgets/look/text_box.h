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

} // namespace cascade::gui
