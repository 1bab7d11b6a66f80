#include "app/widgets/look/dialog_frame.h"

#include "app/widgets/look/labels.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QPushButton>

namespace cascade::gui {

QDialog* newDialog(QWidget* parent, const QString& name) {
    auto* dialog = new QDialog(parent);
    dialog->setObjectName(name);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    return dialog;
}

QDialogButtonBox* frameDialog(QDialog& dialog, const QString& title, const QString& heading,
                              const QString& detail, QWidget* body) {
    dialog.setWindowTitle(title);
    dialog.setMinimumWidth(dialog.fontMetrics().averageCharWidth() * 76);
    auto* buttons = new QDialogButtonBox;
    auto* column = new QVBoxLayout(&dialog);
    column->setSpacing(4);
    column->addWidget(headingLabel(heading));
    if (!detail.isEmpty()) {
        column->addWidget(plainLabel(detail, &Colours::quiet));
    }
    if (body != nullptr) {
        column->addSpacing(8);
        column->addWidget(body, 1);
    }
    column->addSpacing(10);
    column->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

void showToRead(QWidget* parent, const QString& title, const QString& heading, const QString& detail,
                QWidget* body, QSize size) {
    QDialog* dialog = newDialog(parent);
    frameDialog(*dialog, title, heading, detail, body)->addButton(QDialogButtonBox::Close);
    if (size.isValid()) {
        sizeDialog(*dialog, size);
    }
    dialog->open();
}

QLayout* withFilePicker(QLineEdit* path, const QString& title, const QString& filter) {
    auto* pick = new QPushButton("&Browse…");
    pick->setAutoDefault(false);
    QObject::connect(pick, &QPushButton::clicked, path, [=] {
        const QString picked = QFileDialog::getSaveFileName(path, title, path->text(), filter, nullptr,
                                                            QFileDialog::DontConfirmOverwrite);
        path->setText(picked.isEmpty() ? path->text() : picked);
    });
    auto* row = new QHBoxLayout;
    row->addWidget(path, 1);
    row->addWidget(pick);
    return row;
}

void sizeDialog(QDialog& dialog, QSize wanted) {
    dialog.resize(wanted.boundedTo(dialog.parentWidget()->window()->size() - QSize(32, 40)));
}

} // namespace cascade::gui
