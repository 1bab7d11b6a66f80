#include "app/session/balance/rules_draft.h"

namespace cascade::gui {
namespace {

constexpr auto learnedRulesKey = "charms/learned";
constexpr auto ruleChangesKey = "charms/changes";

} // namespace

RulesDraft::RulesDraft(QSettings& settings, QObject* parent) : QObject(parent), settings_(settings) {
    const auto stored = [&](const char* key) { return settings.value(key).toString().toStdString(); };
    if (const auto rules = rulesetFromText(stored(learnedRulesKey))) {
        learned_ = *rules;
        learnedText_ = stored(learnedRulesKey);
    }
    if (const auto changed = rulesetFromText(stored(ruleChangesKey))) {
        for (const Place place : allPlaces) {
            for (const auto& entry : (*changed)->at(place)) {
                changes_[{place, entry.first}] = *ruleOf(**changed, place, entry.first);
            }
        }
    }
}

OrProblem<void> RulesDraft::takeLearned(std::string text, std::vector<std::string> news) {
    return rulesetFromText(text).map([&](RulesetPtr rules) {
        learned_ = std::move(rules);
        learnedText_ = std::move(text);
        news_ = std::move(news);
        settings_.setValue(learnedRulesKey, QString::fromStdString(learnedText_));
        emit learnedChanged();
    });
}

OrProblem<void> RulesDraft::change(const EffectId& effect, const Rule& rule) {
    return rulesetFromText(withChanges("{}", {{effect, rule}})).map([&](const RulesetPtr&) {
        changes_[effect] = rule;
        keepChanges();
    });
}

void RulesDraft::revert(const EffectId& effect) {
    if (changes_.erase(effect) > 0) {
        keepChanges();
    }
}

void RulesDraft::revertAll() {
    changes_.clear();
    keepChanges();
}

void RulesDraft::clear() {
    revertAll();
    learnedText_.clear();
    news_.clear();
    settings_.remove(learnedRulesKey);
    if (std::exchange(learned_, nullptr)) {
        emit learnedChanged();
    }
}

void RulesDraft::keepChanges() {
    settings_.setValue(ruleChangesKey, QString::fromStdString(withChanges("{}", changes_)));
    emit changesChanged();
}

} // namespace cascade::gui
