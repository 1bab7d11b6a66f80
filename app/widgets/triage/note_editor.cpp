#include "app/widgets/triage/note_editor.h"

#include "app/session/hands/display_text.h"
#include "app/widgets/look/text_box.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>

namespace cascade::gui {

NoteEditor::NoteEditor(Session& session)
    : triage_(session.triage()), status_(new QComboBox), fixedIn_(new QLineEdit), note_(new TextBox) {
    status_->setObjectName("triage-status");
    status_->setAccessibleName("Status");
    for (const std::string_view name : bugStatusNames) {
        status_->addItem(displayText(capitalised(std::string(name))));
    }
    fixedIn_->setObjectName("triage-fixed-in");
    fixedIn_->setAccessibleName("Fixed in build");
    fixedIn_->setPlaceholderText("In build");
    fixedIn_->setToolTip(
        "The first build without the bug. A report from it, or a later one, flags the bug as regressed.");
    fixedIn_->setFixedWidth(status_->sizeHint().width());
    note_->setObjectName("triage-note");
    note_->setAccessibleName("Note");
    note_->setPlaceholderText("Add a note for your team");
    note_->setFixedHeight(4 * fontMetrics().lineSpacing() + 10);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(status_, 0, 0);
    grid->addWidget(fixedIn_, 1, 0);
    grid->addWidget(note_, 0, 1, 3, 1);
    grid->setRowStretch(2, 1);
    grid->setColumnStretch(1, 1);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    constexpr int pauseMs = 700;
    pause_.setSingleShot(true);
    pause_.setInterval(pauseMs);
    connect(&pause_, &QTimer::timeout, this, &NoteEditor::write);
    connect(status_, &QComboBox::activated, this, &NoteEditor::write);
    connect(fixedIn_, &QLineEdit::textEdited, &pause_, qOverload<>(&QTimer::start));
    connect(fixedIn_, &QLineEdit::editingFinished, this, &NoteEditor::save);
    connect(note_, &QPlainTextEdit::textChanged, &pause_, qOverload<>(&QTimer::start));
    connect(&triage_, &TriageSession::notesChanged, this, &NoteEditor::load);
    // After the reset, the notes would be those of the next file.
    connect(&session.hands(), &OpenHands::aboutToReset, this, [this] { showGroup(nullptr); });
}

void NoteEditor::showGroup(const TriageGroup* group) {
    save();
    run_ = triage_.run();
    group_ = group;
    load();
}

void NoteEditor::setStatus(BugStatus status) {
    status_->setCurrentIndex(static_cast<int>(status));
    write();
    if (status == BugStatus::Fixed) {
        fixedIn_->setFocus();
    }
}

void NoteEditor::save() {
    if (pause_.isActive()) {
        write();
    }
}

void NoteEditor::write() {
    pause_.stop();
    if (group_ != nullptr) {
        triage_.setBug(*group_,
                       {static_cast<BugStatus>(status_->currentIndex()),
                        fixedIn_->text().trimmed().toStdString(), note_->toPlainText().toStdString()});
    }
}

void NoteEditor::load() {
    if (pause_.isActive()) {
        return;
    }
    const BugNote note = group_ != nullptr ? triage_.notes().bug(*group_) : BugNote();
    status_->setCurrentIndex(static_cast<int>(note.status));
    fixedIn_->setVisible(note.status == BugStatus::Fixed);
    // Setting the same text again would move the caret.
    if (fixedIn_->text().trimmed().toStdString() != note.fixedIn) {
        fixedIn_->setText(QString::fromStdString(note.fixedIn));
    }
    if (note_->toPlainText().toStdString() != note.text) {
        note_->setPlainText(QString::fromStdString(note.text));
    }
    pause_.stop();
}

} // namespace cascade::gui
