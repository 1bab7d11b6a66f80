#include "app/widgets/changes/decision_dialogs.h"

#include "app/session/hands/message_text.h"
#include "app/widgets/look/dialog_frame.h"
#include "app/widgets/look/labels.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace cascade::gui {

void askForComment(QWidget* window, const QString& cause, const std::string& comment,
                   const std::function<OrProblem<void>(const std::string&)>& save) {
    QDialog* dialog = newDialog(window);
    auto* typed = new QLineEdit(QString::fromStdString(comment));
    typed->setObjectName("reject-comment");
    typed->setAccessibleName("Comment");
    typed->setPlaceholderText("Why, for whoever sees this next");
    QLabel* failure = plainLabel({}, &Colours::bad);
    failure->setObjectName("reject-failure");
    auto* body = new QWidget;
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins({});
    column->addWidget(typed);
    column->addWidget(failure);
    failure->hide();
    QDialogButtonBox* buttons = frameDialog(
        *dialog, "Reject a Change", shortened(cause, 200),
        "Its goldens stay as they are. The rejection is kept beside them until the change is gone.", body);
    QPushButton* reject = buttons->addButton("Reject", QDialogButtonBox::ActionRole);
    reject->setObjectName("reject-confirm");
    buttons->addButton(QDialogButtonBox::Cancel);
    reject->setDefault(true);
    QObject::connect(reject, &QPushButton::clicked, dialog, [dialog, typed, failure, save] {
        const OrProblem<void> saved = save(typed->text().trimmed().toStdString());
        if (saved) {
            return dialog->accept();
        }
        showOrHide(failure, "Not saved: " + messageText(saved.error().text()));
    });
    typed->setFocus();
    dialog->resize(dialog->minimumWidth(), dialog->heightForWidth(dialog->minimumWidth()));
    dialog->open();
}

void askBeforeWriting(QWidget* window, const QString& verb, const QString& question, const QString& detail,
                      const std::function<void()>& goAhead) {
    QDialog* dialog = newDialog(window);
    QDialogButtonBox* buttons = frameDialog(*dialog, verb, question, detail, nullptr);
    buttons->addButton(verb, QDialogButtonBox::AcceptRole)->setObjectName("changes-confirm");
    buttons->addButton(QDialogButtonBox::Cancel)->setDefault(true);
    QObject::connect(dialog, &QDialog::accepted, window, goAhead);
    dialog->open();
}

} // namespace cascade::gui
