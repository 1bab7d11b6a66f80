#include "app/widgets/charms/card_details.h"

#include "app/tasks/balance/edit_rules.h"
#include "model/rules/rule_words.h"
#include "model/text/numbers.h"

namespace cascade::gui {
namespace {

/// What `calibrate` wrote of it. A note starts with the path of its value.
std::string noteOn(const EffectId& effect, const Ruleset& rules) {
    const std::string path =
        std::string(tableNameOf(effect.first)) + "." + std::string(effect.second.text()) + ": ";
    for (const std::string& note : notesOf(rules)) {
        if (note.starts_with(path)) {
            return " The ruleset’s note: " + note.substr(path.size()) + ".";
        }
    }
    return {};
}

QString limitOn(const EffectCard& card, const Ruleset* rules) {
    if (rules == nullptr) {
        return card.overridden() ? "Its numbers are written in each hand. Learn the rules to edit it."
                                 : "Learn the rules to see what it does, and to edit it.";
    }
    if (card.overridden()) {
        return "Each hand carries numbers of its own for it, which no edit reaches. Learn the rules to edit "
               "it.";
    }
    return card.record.ownNumbers > 0
               ? displayText(counted(card.record.ownNumbers, "hand carries", "hands carry")) +
                     " other numbers for it, which no edit reaches."
               : QString();
}

} // namespace

QString conductWords(Conduct conduct) {
    return std::array{"fired", "stayed silent", "broke its rule"}[static_cast<size_t>(conduct)];
}

CardDetails::CardDetails() {
    setObjectName("charm-details");
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    title_->setObjectName("charm-title");
    sentence_->setObjectName("charm-rule");
    sentence_->setFont(scaledFont(sentence_->font(), 1.1));
    former_->setObjectName("charm-former");
    evidence_->setObjectName("charm-evidence");
    laws_->setObjectName("charm-laws");
    laws_->setFont(sentence_->font());
    lawsFinePrint_->setObjectName("charm-laws-fine-print");
    caution_->setObjectName("charm-caution");
    revert_->setObjectName("charm-revert");
    QSizePolicy keepsItsRoom = revert_->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    revert_->setSizePolicy(keepsItsRoom);
    connect(revert_, &QPushButton::clicked, this, &CardDetails::revertWanted);

    auto* heading = new QHBoxLayout;
    title_->setWordWrap(false);
    heading->addWidget(title_);
    heading->addWidget(former_, 1);
    heading->addWidget(revert_);
    auto* ways = new QHBoxLayout;
    for (const Conduct conduct : allConducts) {
        auto* button = ways_[static_cast<size_t>(conduct)] = new QPushButton;
        button->setObjectName("charm-" + conductWords(conduct).replace(' ', '-'));
        button->setToolTip("Lists these hands on the Hands page.");
        connect(button, &QPushButton::clicked, this, [this, conduct] { emit handsWanted(conduct); });
        ways->addWidget(button);
    }
    brokenSteps_->setObjectName("charm-broke-its-law");
    brokenSteps_->setToolTip("Lists these hands on the Hands page.");
    connect(brokenSteps_, &QPushButton::clicked, this, &CardDetails::brokenStepsWanted);
    ways->addWidget(brokenSteps_);
    ways->addStretch();
    form_ = new RuleForm(brokenSteps_);
    connect(form_, &RuleForm::edited, this, [this] { emit ruleEdited(form_->rule()); });

    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(12, 8, 12, 8);
    layout->setSpacing(5);
    layout->addLayout(heading);
    layout->addWidget(sentence_);
    layout->addWidget(evidence_);
    layout->addWidget(laws_);
    layout->addWidget(lawsFinePrint_);
    layout->addLayout(ways);
    layout->addSpacing(4);
    layout->addWidget(form_);
    layout->addWidget(caution_);
    layout->addStretch();
    setWidget(content);
    content->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
}

void CardDetails::showCard(const EffectCard& card, const EffectCensus& census, const Ruleset* rules) {
    title_->setText(displayText(card.effect.second.text()));
    const bool unexplained = rules != nullptr && card.assurance() == Assurance::NoRule;
    evidenceWords_ = displayText(card.assuranceSentence() + (unexplained ? noteOn(card.effect, *rules) : ""));
    for (const Conduct conduct : allConducts) {
        QPushButton* button = ways_[static_cast<size_t>(conduct)];
        const uint64_t hands = card.record.count(conduct);
        button->setText(displayText(capitalised(conductWords(conduct).toStdString()) + " in " +
                                    grouped(static_cast<int64_t>(hands))));
        button->setEnabled(hands > 0);
    }
    limit_ = limitOn(card, rules);
    form_->setVisible(rules != nullptr && !card.overridden());
    form_->showRule(card.effect, card.edit.value_or(card.rule.value_or(asRecorded())),
                    quantitiesFor(census, rules));
    showWords(card);
}

void CardDetails::showLaws(const EffectLaws& laws) {
    laws_->setText("Between hands, " + displayText(laws.sentence));
    laws_->setHidden(laws.sentence.empty());
    lawsFinePrint_->setText(displayText(capitalised(laws.finePrint)) + ".");
    lawsFinePrint_->setHidden(laws.finePrint.empty());
    brokenSteps_->setText("Broke its law in " + displayText(grouped(std::ssize(laws.brokenAt))));
    brokenSteps_->setHidden(laws.brokenAt.empty());
}

void CardDetails::showWords(const EffectCard& card) {
    const std::vector<std::string> finePrint = finePrintOf(card.edit.value_or(card.rule.value_or(Rule())));
    sentence_->setText(displayText(capitalised(card.sentence()) +
                                   (finePrint.empty() ? "" : " (" + listed(finePrint) + ")")));
    EffectCard unedited = card;
    unedited.edit.reset();
    former_->setText(card.edit ? "was: " + displayText(unedited.sentence()) : "");
    evidence_->setText((card.edit ? "Before the edit: " : "") + evidenceWords_);
    revert_->setVisible(card.edit.has_value());
    showOrHide(caution_, limit_);
}

void CardDetails::showRefusal(const Problem& problem) {
    showOrHide(caution_, "This edit is not taken: the rule " + displayText(problem.cause) + ".");
}

} // namespace cascade::gui
