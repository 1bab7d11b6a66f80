#pragma once

#include "app/tasks/balance/edit_rules.h"

#include <QObject>
#include <QSettings>

namespace cascade::gui {

/// Rules that were learned or edited in the window and are in no file yet. They are kept in the settings,
/// so they outlast the window.
class RulesDraft : public QObject {
    Q_OBJECT
public:
    RulesDraft(QSettings& settings, QObject* parent);

    /// Null if there are none. They stand in for the rules in use, under the changes.
    const RulesetPtr& learned() const { return learned_; }
    /// As `cascade calibrate` prints them.
    const std::string& learnedText() const { return learnedText_; }
    /// What learning them changed or warned of, a sentence for each thing. It does not outlast the window.
    const std::vector<std::string>& news() const { return news_; }
    const RuleChanges& changes() const { return changes_; }
    bool empty() const { return !learned_ && changes_.empty(); }

    OrProblem<void> takeLearned(std::string text, std::vector<std::string> news = {});
    /// Refuses a rule that no ruleset could hold.
    OrProblem<void> change(const EffectId& effect, const Rule& rule);
    void revert(const EffectId& effect);
    void revertAll();
    void clear();

signals:
    void learnedChanged();
    void changesChanged();

private:
    void keepChanges();

    QSettings& settings_;
    RulesetPtr learned_;
    std::string learnedText_;
    std::vector<std::string> news_;
    RuleChanges changes_;
};

} // namespace cascade::gui
