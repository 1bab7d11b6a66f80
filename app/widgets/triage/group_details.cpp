#include "app/widgets/triage/group_details.h"

#include "app/widgets/look/context_menu.h"
#include "app/widgets/look/page_parts.h"
#include "app/widgets/triage/group_actions.h"
#include "app/widgets/triage/group_table.h"
#include "model/text/numbers.h"

#include <QScrollArea>

namespace cascade::gui {
namespace {

QString briefText(std::string_view text, qsizetype longest = 600) {
    return shortened(displayText(text), longest);
}

QWidget* ruleLine(const QString& title, QLabel* rule, QColor Colours::*colour) {
    auto* line = new QFrame;
    auto* label = new QLabel(title);
    label->setFont(scaledFont(label->font(), 1, true));
    label->setFixedWidth(QFontMetrics(label->font()).horizontalAdvance("Should") + 6);
    auto* row = new QHBoxLayout(line);
    row->setContentsMargins(8, 4, 8, 4);
    row->addWidget(label, 0, Qt::AlignTop);
    row->addWidget(rule, 1);
    followTheme(line, [line, label, colour] {
        line->setStyleSheet(".QFrame { border-radius: 4px; background: " +
                            colours().wash(colours().*colour, 0.12F).name() + " }");
        label->setStyleSheet("color: " + (colours().*colour).name());
    });
    return line;
}

} // namespace

GroupDetails::GroupDetails(Workbench& bench)
    : bench_(bench), builds_(makeSpread("Builds", &TriageCase::build)),
      platforms_(makeSpread("Platforms", &TriageCase::platform)), note_(new NoteEditor(bench.session())),
      merged_(new MergedList(bench.session().triage())) {
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    cause_->setObjectName("triage-cause");
    state_->setObjectName("triage-state");
    brief_->setObjectName("triage-brief");
    returned_->setObjectName("triage-returned");
    should_->setObjectName("triage-should");
    does_->setObjectName("triage-does");
    reasons_->setObjectName("triage-reasons");

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 10, 12, 10);
    layout->setSpacing(8);
    layout->addWidget(cause_);
    auto* brief = new QHBoxLayout;
    layout->addLayout(brief);
    brief->addWidget(state_, 0, Qt::AlignTop);
    brief->addWidget(brief_, 1);
    layout->addLayout(makeButtons());
    layout->addWidget(makeStory(), 1);
    layout->addWidget(note_);

    const auto open = [this](const QModelIndex& index) {
        openGroup(bench_, *group_, &reports_->reports().report(index.row()));
    };
    connect(reports_, &QListView::activated, this, open);
    offerMenu(reports_, [this, open](QMenu& menu, QPoint) {
        const QModelIndex index = reports_->currentIndex();
        connect(&reports_->reports(), &ReportModel::modelAboutToBeReset, &menu, &QMenu::close);
        menu.addAction("&Open This Hand", this, [open, index] { open(index); });
        addCopyAction(menu, "&Copy", index.data(Qt::AccessibleTextRole).toString());
    });
    connect(&bench.session().triage(), &TriageSession::notesChanged, this, &GroupDetails::showState);
    showGroup(nullptr);
}

SpreadChart* GroupDetails::makeSpread(const QString& title, Name TriageCase::*field) {
    return new SpreadChart(
        title, [this, field](const std::string& value) { openPartOfGroup(bench_, *group_, field, value); });
}

QLayout* GroupDetails::makeButtons() {
    auto* row = new QHBoxLayout;
    const auto add = [&](const QString& name, const QString& text, const QString& tip,
                         void (*run)(Workbench&, const TriageGroup&)) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setToolTip(tip);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, run] { run(bench_, *group_); });
        return button;
    };
    add("triage-open", "Open Hands", "List this bug’s hands, to step through them",
        [](Workbench& bench, const TriageGroup& group) { openGroup(bench, group); });
    shrink_ = add("triage-shrink", "Shrink", "Find the smallest hand that shows it", shrinkExample);
    add("triage-export", "Export Test…", "Write a Dart test of the example", exportExample);
    merge_ = add("triage-merge", "Merge…", "Merge it into another group that is the same bug", askToMerge);
    row->addStretch();
    return row;
}

QWidget* GroupDetails::makeRule() {
    auto* lines = new QWidget;
    auto* column = new QVBoxLayout(lines);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(ruleLine("Should", should_, &Colours::good));
    column->addWidget(ruleLine("Does", does_, &Colours::bad));
    return lines;
}

QWidget* GroupDetails::makeStory() {
    auto* story = new QWidget;
    auto* column = new QVBoxLayout(story);
    column->setContentsMargins(0, 4, 4, 0);
    column->setSpacing(12);
    column->addWidget(returned_);
    rule_ = makeRule();
    column->addWidget(rule_);
    column->addWidget(merged_);
    column->addWidget(titled(headingLabel("Why we believe it", 1), reasons_));
    auto* spreads = new QHBoxLayout;
    column->addLayout(spreads);
    spreads->setSpacing(22);
    spreads->addWidget(builds_, 1);
    spreads->addWidget(platforms_, 1);
    column->addWidget(titled(reportsTitle_, reports_), 1);

    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setWidgetResizable(true);
    scroller->setWidget(story);
    story->setBackgroundRole(QPalette::Base);
    return scroller;
}

void GroupDetails::showGroup(const TriageGroup* group) {
    static const TriageGroup none;
    note_->showGroup(group);
    run_ = bench_.session().triage().run();
    group_ = group;
    setEnabled(group != nullptr);
    const TriageGroup& shown = group != nullptr ? *group : none;
    constexpr qsizetype longestCause = 220;
    cause_->setText(briefText(capitalised(shown.cause), longestCause));
    // The engine's bugs are in the spec: no score is there to compare with, and no smaller hand would show
    // one.
    const bool ofTheEngine = shown.culprit == Culprit::Engine;
    shrink_->setVisible(!ofTheEngine);
    // In a narrow panel the points go to the next line as a whole.
    const QString points = displayText(shown.pointsText()).replace(' ', QChar::Nbsp);
    brief_->setText(group != nullptr ? displayText(groupInBrief(shown)) + (ofTheEngine ? "" : " · " + points)
                                     : "");
    merge_->setEnabled(run_ && run_->result.groups.size() > 1);
    merged_->showGroup(group);
    rule_->setHidden(shown.ruleBefore.empty());
    should_->setText(briefText(shown.ruleBefore));
    does_->setText(briefText(shown.ruleAfter));
    QStringList reasons;
    if (group != nullptr) {
        std::ranges::transform(reasonsToBelieve(*run_, shown), std::back_inserter(reasons),
                               [](const std::string& reason) { return briefText(reason); });
    }
    reasons_->setText(reasons.join('\n'));
    builds_->showSpread(shown.builds, shown.cases.size());
    platforms_->showSpread(shown.platforms, shown.cases.size());
    reportsTitle_->setText(displayText(counted(shown.cases.size(), "report")));
    reports_->reports().showGroup(run_, group);
    showState();
}

void GroupDetails::showState() {
    if (group_ == nullptr) {
        return;
    }
    const TriageNotes& notes = bench_.session().triage().notes();
    const GroupState state = stateOf(*group_, notes);
    state_->say(stateName(state), stateColour(state));
    returned_->setText("Regressed " + briefText(returnText(*group_, notes.bug(*group_))) + ".");
    returned_->setVisible(state == GroupState::Returned);
}

} // namespace cascade::gui
