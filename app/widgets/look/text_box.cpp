#include "app/widgets/look/text_box.h"

#include "app/widgets/look/theme.h"

#include <QFontDatabase>
#include <QMimeData>

namespace cascade::gui {

TextBox::TextBox() {
    setTabChangesFocus(true);
    followTheme(this, [this] {
        const Colours& c = colours();
        setStyleSheet(QString("QPlainTextEdit { background: %1; border: 1px solid %2; border-radius: 4px }"
                              "QPlainTextEdit:focus { border-color: %3 }")
                          .arg(c.base.name(), c.wash(c.text, 0.25F).name(), c.accent.name()));
    });
}

/// Qt 6.4's own crashes on an empty clipboard.
void TextBox::insertFromMimeData(const QMimeData* source) {
    if (source->hasText()) {
        QPlainTextEdit::insertFromMimeData(source);
    }
}

TextBox* codeBox(const QString& name, const QString& spokenName, const QString& text) {
    auto* box = new TextBox;
    box->setObjectName(name);
    box->setAccessibleName(spokenName);
    box->setReadOnly(true);
    box->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    box->setPlainText(text);
    return box;
}

} // namespace cascade::gui
