#include "app/widgets/triage/group_details.h"

#include "app/session/hands/display_text.h"
#include "app/tasks/triage/group_facts.h"
#include "app/widgets/look/labels.h"
#include "app/widgets/timeline/timeline_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>

namespace cascade::gui {
namespace {

QLineEdit* noteField(const QString& name, const QString& purpose) {
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(purpose);
    field->setAccessibleName(purpose);
    return field;
}

/// Keeps a stranger's long id from pushing the timeline out of view.
QString shortened(std::string_view text) {
    constexpr qsizetype longest = 220;
    const QString whole = displayText(text);
    return whole.size() > longest ? whole.left(longest) + "…" : whole;
}

} // namespace

GroupDetails::GroupDetails(TriageSession& triage, const QList<QWidget*>& buttons)
    : triage_(triage), cause_(headingLabel()), facts_(plainLabel()), status_(new QComboBox),
      fixedIn_(noteField("triage-fixed-in", "In build")), note_(noteField("triage-note", "Note")),
      timeline_(new TimelineView) {
    cause_->setObjectName("triage-cause");
    facts_->setObjectName("triage-facts");
    facts_->setTextFormat(Qt::RichText);
    status_->setObjectName("triage-status");
    status_->setAccessibleName("Status");
    status_->addItems({"New", "Confirmed", "Fixed", "Intended"});
    fixedIn_->setMaximumWidth(110);
    timeline_->setObjectName("triage-timeline");

    auto* noteRow = new QHBoxLayout;
    noteRow->addWidget(status_);
    noteRow->addWidget(fixedIn_);
    noteRow->addWidget(note_, 1);
    for (QWidget* button : buttons) {
        noteRow->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(cause_);
    layout->addWidget(facts_);
    layout->addStretch(1);
    layout->addLayout(noteRow);

    connect(status_, &QComboBox::activated, this, &GroupDetails::saveNote);
    connect(fixedIn_, &QLineEdit::editingFinished, this, &GroupDetails::saveNote);
    connect(note_, &QLineEdit::editingFinished, this, &GroupDetails::saveNote);
    connect(&triage, &TriageSession::notesChanged, this, &GroupDetails::showFacts);
    showGroup(nullptr);
}

void GroupDetails::showGroup(const TriageGroup* group) {
    saveNote();
    run_ = triage_.run();
    group_ = group;
    setEnabled(group != nullptr);
    cause_->setText(group != nullptr ? shortened(capitalised(group->cause)) : QString());
    showFacts();
    Timeline timeline;
    if (group != nullptr && group->example) {
        timeline = exampleTimeline(*group);
    }
    const auto first = timeline.firstDivergence();
    timeline_->setTimeline(std::move(timeline));
    if (first) {
        timeline_->showRow(static_cast<int>(*first));
    }
}

void GroupDetails::showFacts() {
    const BugNote note = group_ != nullptr ? triage_.notes().bug(*group_) : BugNote();
    status_->setCurrentIndex(static_cast<int>(note.status));
    fixedIn_->setVisible(note.status == BugStatus::Fixed);
    fixedIn_->setText(QString::fromStdString(note.fixedIn));
    note_->setText(QString::fromStdString(note.text));
    QString rows;
    for (const auto& [label, text] : group_ != nullptr ? factsAbout(*group_, note) : GroupFacts()) {
        if (label != "Status" && label != "Note") {
            rows += QString("<tr><td style='white-space:pre'><b>%1</b>   </td><td>%2</td></tr>")
                        .arg(escapedText(label), shortened(text).toHtmlEscaped());
        }
    }
    facts_->setText("<table>" + rows + "</table>");
}

void GroupDetails::saveNote() {
    if (group_ != nullptr) {
        triage_.setBug(*group_, {static_cast<BugStatus>(status_->currentIndex()),
                                 fixedIn_->text().trimmed().toStdString(), note_->text().toStdString()});
    }
}

} // namespace cascade::gui
