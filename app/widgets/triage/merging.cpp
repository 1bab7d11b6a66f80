#include "app/widgets/triage/merging.h"

#include "app/tasks/triage/group_story.h"
#include "app/widgets/look/dialog_frame.h"
#include "app/widgets/look/labels.h"
#include "model/text/numbers.h"

#include <QGridLayout>
#include <QListWidget>
#include <QPushButton>

namespace cascade::gui {
namespace {

QString causeInBrief(const TriageGroup& group) {
    constexpr qsizetype longest = 200;
    return shortened(displayText(capitalised(group.cause)), longest);
}

} // namespace

void askToMerge(Workbench& bench, const TriageGroup& group) {
    QDialog* dialog = newDialog(bench.window(), "merge-dialog");
    auto* hosts = new QListWidget;
    hosts->setObjectName("merge-hosts");
    hosts->setAccessibleName("The bug to merge it into");
    hosts->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto run = bench.session().triage().run();
    for (const TriageGroup& other : run->result.groups) {
        if (&other == &group) {
            continue;
        }
        auto* item = new QListWidgetItem(
            causeInBrief(other) + QChar::LineSeparator + displayText(groupInBrief(other)), hosts);
        item->setData(Qt::UserRole, QString::fromStdString(other.key));
        item->setSizeHint({1, 2 * hosts->fontMetrics().lineSpacing() + 12});
        // A bug of the same effect is the likeliest.
        if (hosts->currentItem() == nullptr && group.subject && other.subject == group.subject) {
            hosts->setCurrentItem(item);
        }
    }
    hosts->setCurrentRow(std::max(hosts->currentRow(), 0));
    QDialogButtonBox* buttons =
        frameDialog(*dialog, "Merge Into", "Merge “" + causeInBrief(group) + "” into…",
                    "Its reports, and later ones with its cause, go under the bug that you choose, with that "
                    "one’s status and note. You can unmerge it again.",
                    hosts);
    buttons->addButton(QDialogButtonBox::Cancel);
    QPushButton* merge = buttons->addButton("&Merge", QDialogButtonBox::AcceptRole);
    merge->setObjectName("merge-accept");
    merge->setDefault(true);
    QObject::connect(hosts, &QListWidget::doubleClicked, dialog, &QDialog::accept);
    QObject::connect(dialog, &QDialog::accepted, dialog, [&bench, hosts, key = group.key] {
        bench.session().triage().merge(key,
                                       hosts->currentItem()->data(Qt::UserRole).toString().toStdString());
    });
    sizeDialog(*dialog, {680, 460});
    hosts->setFocus();
    dialog->open();
}

MergedList::MergedList(TriageSession& triage) : triage_(triage) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(headingLabel("Merged into it by hand", 1));
}

void MergedList::showGroup(const TriageGroup* group) {
    delete std::exchange(rows_, nullptr);
    const auto run = triage_.run();
    const std::span<const TriageGroup> members =
        group != nullptr ? run->mergedInto(*group) : std::span<const TriageGroup>();
    setHidden(members.empty());
    rows_ = new QWidget;
    layout()->addWidget(rows_);
    auto* grid = new QGridLayout(rows_);
    grid->setContentsMargins({});
    grid->setColumnStretch(0, 1);
    for (int row = 0; const TriageGroup& member : members) {
        auto* unmerge = new QPushButton("Unmerge");
        unmerge->setObjectName("triage-unmerge");
        grid->addWidget(
            plainLabel(
                causeInBrief(member) + " " +
                displayText("(" + counted(member.cases.size(), "hand") + ")").replace(' ', QChar::Nbsp)),
            row, 0);
        grid->addWidget(unmerge, row++, 1, Qt::AlignTop);
        // Queued, since it deletes the button.
        connect(
            unmerge, &QPushButton::clicked, this, [this, run, own = &member] { triage_.unmerge(*own); },
            Qt::QueuedConnection);
    }
}

} // namespace cascade::gui
