#include "app/widgets/triage/test_preview.h"
#include "app/session/hands/message_text.h"

#include "app/widgets/look/dialog_frame.h"
#include "app/widgets/look/labels.h"
#include "app/widgets/look/text_box.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QPushButton>

namespace cascade::gui {

void previewTest(QWidget* window, const ExportedTest& test, const std::function<void()>& save) {
    QDialog* dialog = newDialog(window, "test-preview");
    const QString text = QString::fromStdString(test.code);
    TextBox* code = codeBox("test-code", "The test", text);
    code->setLineWrapMode(QPlainTextEdit::NoWrap);

    auto* body = new QWidget;
    auto* layout = new QVBoxLayout(body);
    layout->setContentsMargins({});
    for (const Problem& warning : test.warnings) {
        layout->addWidget(plainLabel("Warning: " + messageText(warning.text()).left(300), &Colours::caution));
    }
    layout->addWidget(code, 1);

    QDialogButtonBox* buttons =
        frameDialog(*dialog, "Export Test", displayText(test.fileName),
                    "It expects the right events, so it fails while the game’s scoring has the bug.", body);
    buttons->addButton(QDialogButtonBox::Cancel);
    QPushButton* copy = buttons->addButton("&Copy", QDialogButtonBox::ResetRole);
    QPushButton* accept = buttons->addButton("&Save…", QDialogButtonBox::AcceptRole);
    copy->setObjectName("test-copy");
    accept->setObjectName("test-save");
    accept->setDefault(true);
    accept->setFocus();

    QObject::connect(copy, &QPushButton::clicked, dialog,
                     [text] { QGuiApplication::clipboard()->setText(text); });
    QObject::connect(dialog, &QDialog::accepted, window,
                     [window, save] { QMetaObject::invokeMethod(window, save, Qt::QueuedConnection); });
    sizeDialog(*dialog, {860, 620});
    dialog->open();
}

} // namespace cascade::gui
