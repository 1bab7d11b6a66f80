#include "app/tasks/balance/edit_rules.h"

#include "recorder/files/atomic_file.h"
#include "recorder/files/read_file.h"
#include "recorder/json/ruleset_text.h"
#include "recorder/output/ruleset_splice.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace cascade {

std::string withChanges(std::string ruleset, const RuleChanges& changes) {
    for (const auto& [effect, rule] : changes) {
        ruleset = withRule(ruleset, effect.first, effect.second, rule);
    }
    return ruleset;
}

OrProblem<RulesetPtr> rulesetFromText(const std::string& text) {
    std::vector<Problem> warnings;
    return parseRuleset(text, "", warnings).map([](Ruleset rules) {
        return std::make_shared<const Ruleset>(std::move(rules));
    });
}

std::vector<std::string> notesOf(const Ruleset& rules) {
    std::vector<std::string> notes;
    const QJsonArray written =
        QJsonDocument::fromJson(QByteArray::fromStdString(rules.original))["notes"].toArray();
    for (const auto& note : written) {
        notes.push_back(note.toString().toStdString());
    }
    return notes;
}

Pass underRules(Pass pass, RulesetPtr rules) {
    pass.settings.rules = {.given = {std::move(rules)}};
    return pass;
}

RunSides sidesUnder(const CheckSettings& settings, RuleBook other) {
    RunSides sides{{settings, TrackId::Resolver}, {settings, TrackId::Resolver}};
    sides.b.settings.rules = std::move(other);
    return withRulesDeciding(rebalanced(std::move(sides)));
}

RunComparisonPtr previewChanges(Pass pass, const RunCensus& counted, RulesetPtr edited) {
    if (counted.leftOut > 0) {
        pass.where = [&](const Evaluation& hand) { return !hand.error && isJudgedBy(hand, counted.rules); };
    }
    return compareRuns(pass, std::nullopt, sidesUnder(pass.settings, {.given = {std::move(edited)}}),
                       {.findsCauses = false});
}

OrProblem<void> saveChanges(const std::string& path, const std::string& source, const std::string& rules,
                            const RuleChanges& changes) {
    auto file = AtomicFile::create(path, Existing::Replace);
    if (!file) {
        return tl::unexpected(file.error());
    }
    return (source.empty() ? OrProblem<std::string>(rules) : readSmallFile(source))
        .and_then([&](const std::string& text) {
            std::vector<Problem> warnings;
            return parseRuleset(text, source, warnings).and_then([&](const Ruleset&) {
                return file->write(withChanges(text, changes));
            });
        })
        .and_then([&] { return file->commit(); });
}

} // namespace cascade
