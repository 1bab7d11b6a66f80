#pragma once

#include "app/itemmodels/charms/effect_laws.h"
#include "app/widgets/charms/rule_form.h"
#include "app/widgets/look/labels.h"
#include "model/features/balance/effect_card.h"
#include "recorder/files/problem.h"

#include <QPushButton>
#include <QScrollArea>

namespace cascade::gui {

inline constexpr std::array allConducts{Conduct::Fired, Conduct::Silent, Conduct::BrokeRule};
/// "fired", "stayed silent", "broke its rule"
QString conductWords(Conduct conduct);

/// One card in full: its rule and the evidence for it, the ways to its hands, and the form that edits it.
class CardDetails : public QScrollArea {
    Q_OBJECT
public:
    CardDetails();

    /// `rules` may be null, and then nothing can be edited.
    void showCard(const EffectCard& card, const EffectCensus& census, const Ruleset* rules);
    void showLaws(const EffectLaws& laws);
    /// Leaves the form as the user has it.
    void showWords(const EffectCard& card);
    void showRefusal(const Problem& problem);

signals:
    void handsWanted(cascade::Conduct conduct);
    void brokenStepsWanted();
    void ruleEdited(const cascade::Rule& rule);
    void revertWanted();

private:
    QLabel* title_ = headingLabel();
    QLabel* sentence_ = plainLabel();
    QLabel* former_ = plainLabel({}, &Colours::supposed);
    QLabel* evidence_ = plainLabel({}, &Colours::quiet);
    QLabel* laws_ = plainLabel();
    QLabel* lawsFinePrint_ = plainLabel({}, &Colours::quiet);
    QPushButton* brokenSteps_ = new QPushButton;
    QLabel* caution_ = plainLabel({}, &Colours::caution);
    QPushButton* revert_ = new QPushButton("Revert");
    std::array<QPushButton*, allConducts.size()> ways_{};
    RuleForm* form_ = nullptr;
    QString evidenceWords_;
    QString limit_;
};

} // namespace cascade::gui
