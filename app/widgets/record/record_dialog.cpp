#include "app/widgets/record/record_dialog.h"

#include "app/widgets/look/dialog_frame.h"
#include "app/widgets/look/labels.h"
#include "recorder/live/listener.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace cascade::gui {
namespace {

void addHint(QFormLayout& form, const QString& text) {
    QLabel* hint = plainLabel(text, &Colours::quiet);
    hint->setWordWrap(false);
    hint->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    form.addRow("", hint);
}

} // namespace

std::optional<RecordTarget> askRecordTarget(QWidget* parent, QSettings& settings) {
    QDialog dialog(parent);
    auto* form = new QFormLayout(new QWidget);
    form->setContentsMargins({});
    QDialogButtonBox* buttons =
        frameDialog(dialog, "Record a Game", "Record a running game",
                    "Its hands are checked as they are played.", form->parentWidget());
    dialog.setMinimumWidth(620);

    const QDir folder(settings.value("record/folder", QDir::homePath()).toString());
    auto* file = new QLineEdit(
        folder.filePath(QDateTime::currentDateTime().toString("'play-'yyyy-MM-dd-HHmmss'.cascade'")));
    file->setObjectName("record-file");
    auto* label = new QLabel("&Replay");
    label->setBuddy(file);
    form->addRow(label, withFilePicker(file, "Record To", "Replays (*.cascade)"));
    addHint(*form, "Each hand is saved as it arrives. An existing replay is added to.");

    auto* port = new QSpinBox;
    port->setObjectName("record-port");
    port->setRange(0, UINT16_MAX);
    port->setSpecialValueText("Any free one");
    port->setValue(settings.value("record/port", defaultRecordingPort).toInt());
    port->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    form->addRow("&Port", port);
    addHint(*form, "Where the game’s SocketSink connects, on this computer only.");

    buttons->addButton(QDialogButtonBox::Cancel);
    QPushButton* start = buttons->addButton("Start Recording", QDialogButtonBox::AcceptRole);
    start->setDefault(true);
    file->setFocus();
    QObject::connect(file, &QLineEdit::textChanged, start,
                     [start](const QString& text) { start->setEnabled(!text.trimmed().isEmpty()); });
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    const QFileInfo chosen(file->text().trimmed());
    settings.setValue("record/folder", chosen.absolutePath());
    settings.setValue("record/port", port->value());
    return RecordTarget{chosen.absoluteFilePath(), static_cast<uint16_t>(port->value())};
}

} // namespace cascade::gui
