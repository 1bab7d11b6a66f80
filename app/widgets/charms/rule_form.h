#pragma once

#include "model/features/balance/rule_choices.h"

#include <QGridLayout>
#include <QMenu>
#include <QWidget>

namespace cascade::gui {

/// A rule as lines of words, whose numbers, cards and conditions are controls. What it has no control for
/// is left as it is. The controls are named "rule-PART-mult", "rule-PART-if-WAY-N-least" and so on.
class RuleForm : public QWidget {
    Q_OBJECT
public:
    /// Its controls follow `tabStop` in the order of the Tab key.
    explicit RuleForm(QWidget* tabStop);

    void showRule(const EffectId& effect, const Rule& rule, std::vector<QuantityGroup> quantities);
    const Rule& rule() const { return rule_; }

signals:
    void edited();

private:
    /// The controls point into the rule, so one that changes its shape or words has them all made again.
    void reshape(const std::function<void()>& edit);
    void build();
    void orderTabStops();
    void addClause(size_t position);
    void addModifier(size_t position, const QString& name);
    void putSentence(const std::string& words);
    void addAmount(Clause& clause, Gift gift, const QString& name);
    void addBounds(Amount& amount, const QString& name);
    void addRequirements(Condition& when, const QString& name);
    void addRequirement(Condition& condition, size_t way, size_t position, const QString& name);
    void addComparison(Requirement& requirement, const QString& name);
    void offerConditions(QMenu& menu, Condition& when);
    void offerAdditions(QMenu& menu, size_t position);

    void startLine(const QString& lead, const QString& name = {}, const std::function<void()>& remove = {});
    void put(QWidget* control, const QString& name, const QString& spokenName);
    void putWords(const QString& words);
    void putNumber(double& number, bool whole, const QString& name, const QString& spokenName);
    void putCards(CardSet& cards, const QString& words, const QString& name);

    QWidget* tabStop_;
    EffectId effect_;
    Rule rule_;
    std::vector<QuantityGroup> quantities_;
    QWidget* lines_ = nullptr;
    QGridLayout* grid_ = nullptr;
    QHBoxLayout* line_ = nullptr;
    int controlsInLine_ = 0;
};

} // namespace cascade::gui
