#include "app/tasks/goldens/approved_rules.h"

#include "app/tasks/options/rules_file.h"
#include "app/tasks/triage/save_calibration.h"
#include "model/causes/faults/catalog.h"
#include "model/causes/one_hand/probes.h"
#include "model/rules/rule_words.h"
#include "recorder/files/read_file.h"
#include "recorder/json/ruleset_text.h"

#include <fmt/format.h>

namespace cascade {
namespace {

/// Enough to learn a rule from, and few enough to read again at once.
constexpr size_t mostHandsOfACause = 500;

/// Their new versions, each as the hand's harness.
std::vector<Hand> newVersionsOf(const RunComparison& comparison, std::span<const HandPair> pairs) {
    std::vector<Hand> hands;
    for (const HandVersions& versions : readVersions(comparison.runs, pairs)) {
        if (const Evaluation& now = *versions.b; !now.error) {
            const Track track = now.trackOf(*comparison.runs.sides.b.track);
            hands.push_back(questionLike(now, now.hand.spec));
            hands.back().addTrack(TrackId::Harness) = track;
        }
    }
    return hands;
}

std::vector<HandPair> handsWithOnly(const RunComparison& comparison, uint32_t cause) {
    std::vector<HandPair> pairs;
    for (const DifferingHand& hand : comparison.hands) {
        if (pairs.size() < mostHandsOfACause && comparison.causesOf(hand) == std::vector{cause}) {
            pairs.push_back(hand.pair);
        }
    }
    return pairs;
}

size_t countGiven(const std::vector<Hand>& hands, Ruleset rules) {
    const CheckSettings settings{{.given = {std::make_shared<const Ruleset>(std::move(rules))}}};
    return static_cast<size_t>(std::ranges::count_if(hands, [&](const Hand& hand) {
        Evaluation evaluation{{hand}};
        return evaluateAsChange(*hand.track(TrackId::Harness), evaluation, settings);
    }));
}

std::optional<Rule> ruleByTheFault(const ChangeCause& cause, Rule rule) {
    if (!cause.fault || (!cause.fault->changesRule() && !changesAmount(*cause.fault))) {
        return std::nullopt;
    }
    const Fault& fault = *cause.fault;
    if (fault.changesRule()) {
        // What the old rule was not sure to leave alone, the new one is not either.
        Rule other = withoutDoubts(*fault.rule->other);
        append(other.clauses, filtered(rule.clauses, onlyAlters));
        return other;
    }
    for (Clause& clause : rule.clauses) {
        if (auto& amount = clause[static_cast<Gift>(fault.part)]) {
            amount->base = !amount->per && amount->base == fault.from ? fault.to : amount->base;
            std::ranges::replace(amount->table, fault.from, fault.to);
        }
    }
    return rule;
}

std::optional<Rule> ruleLearnedAgain(const RunComparison& comparison, std::vector<Hand> hands,
                                     Subject subject) {
    append(hands, newVersionsOf(comparison, comparison.unchanged));
    const RunSide& side = comparison.runs.sides.b;
    Pass pass;
    pass.settings.gameResolver = side.track == TrackId::Resolver ? side.settings.gameResolver : nullptr;
    return ruleOf(
        calibrateHands(std::move(hands), pass, {.about = {{subject.place, subject.id}}}).calibration.rules,
        subject.place, subject.id);
}

/// None if no rule that we can find gives the hands.
std::optional<Rule> newRuleFor(const RunComparison& comparison, const ChangeCause& cause,
                               const std::vector<Hand>& hands, const Ruleset& rules) {
    const auto [place, id] = *cause.subject;
    const auto givesThem = [&, place = place, id = id](const std::optional<Rule>& rule) {
        if (!rule || (rule->alwaysRecorded() && !rules.learned)) {
            return false;
        }
        Ruleset edited = rules;
        setRule(edited, place, id, *rule);
        return countGiven(hands, std::move(edited)) == hands.size();
    };
    auto rule = ruleByTheFault(cause, ruleOf(rules, place, id).value_or(Rule()));
    if (cause.explained && givesThem(rule)) {
        return rule;
    }
    // A guess must not come to accuse the game. What is learned has earned that, or is taken on trust.
    auto learned = hands.empty() ? std::nullopt : ruleLearnedAgain(comparison, hands, *cause.subject);
    const bool isOnlyANumber = cause.fault && changesAmount(*cause.fault);
    const bool learnedNothing = !learned || learned->alwaysRecorded();
    return isOnlyANumber && learnedNothing && givesThem(rule) ? rule
                                                              : (givesThem(learned) ? learned : std::nullopt);
}

ApprovedRules::File* fileFor(const std::string& path, std::vector<ApprovedRules::File>& files) {
    if (auto* known = firstWhere(files, [&](const ApprovedRules::File& own) { return own.path == path; })) {
        return known;
    }
    const FileStamp stamp = FileStamp::of(path);
    const auto text = readSmallFile(path);
    return text ? &files.emplace_back(ApprovedRules::File{path, stamp, *text}) : nullptr;
}

} // namespace

ApprovedRules rulesToApprove(const RunComparison& comparison, const Approval& approval,
                             const std::string& rulesPath) {
    ApprovedRules approved;
    for (const uint32_t index : approval.byName ? approval.causes : std::set<uint32_t>()) {
        const ChangeCause& cause = comparison.causes[index];
        const std::vector<Hand> example = newVersionsOf(comparison, {&cause.example, 1});
        const auto chosen =
            example.empty()
                ? ChosenRules()
                : comparison.runs.sides.b.settings.rules.choose(example[0]).value_or(ChosenRules());
        const Ruleset& rules = *chosen.rules;
        const std::vector<Hand> hands = newVersionsOf(comparison, handsWithOnly(comparison, index));
        const auto old =
            cause.subject ? ruleOf(rules, cause.subject->place, cause.subject->id) : std::nullopt;
        const bool alreadyGiven =
            hands.empty() ? !old || old->alwaysRecorded() : countGiven(hands, rules) == hands.size();
        if (chosen.source == RulesSource::None || cause.title == noGoldenYet || alreadyGiven) {
            continue;
        }
        const auto rule = old ? newRuleFor(comparison, cause, hands, rules) : std::nullopt;
        if (rule && rule == old) {
            continue;
        }
        const std::string path = chosen.source == RulesSource::Given ? fileOf(rules, rulesPath) : "";
        ApprovedRules::File* file = rule && !path.empty() ? fileFor(path, approved.files) : nullptr;
        // A ruleset that was edited since it was read is not the one that the rule was made to fit.
        std::vector<Problem> warnings;
        const auto current =
            file != nullptr ? parseRuleset(file->text, path, warnings) : problemWith(path, "");
        if (!current || ruleOf(*current, cause.subject->place, cause.subject->id) != old) {
            approved.shortfalls.push_back(fmt::format("The rules do not give \"{}\", so its hands will "
                                                      "diverge until you edit them or calibrate again.",
                                                      cause.title));
            continue;
        }
        file->text = withApprovedRule(file->text, *current, cause.subject->place, cause.subject->id, *rule);
        file->changes.push_back(fmt::format("{}: {} → {}",
                                            effectName(cause.subject->place, cause.subject->id),
                                            sentenceOf(*old), sentenceOf(*rule)));
    }
    std::erase_if(approved.files, [](const ApprovedRules::File& own) { return own.changes.empty(); });
    return approved;
}

} // namespace cascade
