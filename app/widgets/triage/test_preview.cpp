#include "app/widgets/triage/test_preview.h"
#include "app/session/hands/message_text.h"

#include "app/widgets/look/labels.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QPushButton>

namespace cascade::gui {

void previewTest(QWidget* window, const ExportedTest& test, const std::function<void()>& save) {
    auto* dialog = new QDialog(window);
    dialog->setObjectName("test-preview");
    dialog->setWindowTitle("Export Test");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    const QString text = QString::fromStdString(test.code);
    auto* code = new QPlainTextEdit(text);
    code->setObjectName("test-code");
    code->setAccessibleName("The test");
    code->setReadOnly(true);
    code->setTabChangesFocus(true);
    code->setLineWrapMode(QPlainTextEdit::NoWrap);
    code->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* copy = buttons->addButton("&Copy", QDialogButtonBox::ResetRole);
    QPushButton* accept = buttons->addButton("&Save…", QDialogButtonBox::AcceptRole);
    copy->setObjectName("test-copy");
    accept->setObjectName("test-save");
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(headingLabel(displayText(test.fileName)));
    layout->addWidget(plainLabel(
        "It expects the right events, so it fails while the game’s scoring has the bug.", &Colours::quiet));
    for (const Problem& warning : test.warnings) {
        layout->addWidget(plainLabel("Warning: " + messageText(warning.text()).left(300), &Colours::caution));
    }
    layout->addWidget(code, 1);
    layout->addWidget(buttons);
    accept->setDefault(true);
    accept->setFocus();

    QObject::connect(copy, &QPushButton::clicked, dialog,
                     [text] { QGuiApplication::clipboard()->setText(text); });
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, window,
                     [window, save] { QMetaObject::invokeMethod(window, save, Qt::QueuedConnection); });
    dialog->resize(QSize(860, 620).boundedTo(window->size() * 0.9));
    dialog->open();
}

} // namespace cascade::gui
