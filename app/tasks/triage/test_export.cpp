#include "app/tasks/triage/test_export.h"

#include "app/tasks/options/init_project.h"
#include "app/tasks/pipeline/problem_gate.h"
#include "model/laws/law_words.h"
#include "recorder/files/read_file.h"
#include "recorder/json/hand_json.h"

#include <QRegularExpression>
#include <QString>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <kainjow/mustache.hpp>

namespace cascade {
namespace {

using DartObject = kainjow::mustache::object;
using DartList = kainjow::mustache::list;

/// Only printable ASCII goes through as it is, less what a Dart string gives a meaning.
std::string dartString(std::string_view text) {
    std::string literal = "'";
    for (const uint code : QString::fromUtf8(text.data(), std::ssize(text)).toUcs4()) {
        if (code < 0x20 || code > 0x7E) {
            literal += fmt::format("\\u{{{:x}}}", code);
        } else {
            literal += code == '\'' || code == '\\' || code == '$' ? "\\" : "";
            literal += static_cast<char>(code);
        }
    }
    return literal + "'";
}

std::string dartLiteral(const FieldValue& value) {
    if (const auto* text = std::get_if<std::string>(&value)) {
        return dartString(*text);
    }
    if (const auto* real = std::get_if<double>(&value); real != nullptr && std::isinf(*real)) {
        return *real > 0 ? "double.infinity" : "double.negativeInfinity";
    }
    std::string literal;
    JsonWriter(literal).value(value);
    return literal;
}

kainjow::mustache::data effectData(const std::optional<Effect>& effect) {
    if (!effect) {
        return false;
    }
    return DartObject{{"id", dartString(effect->id.text())},
                      {"chips", dartLiteral(effect->amounts.chips)},
                      {"mult", dartLiteral(effect->amounts.mult)},
                      {"xMult", dartLiteral(effect->amounts.xMult)}};
}

DartList effectList(const std::vector<Effect>& effects) {
    DartList list;
    std::transform(effects.begin(), effects.end(), std::back_inserter(list), effectData);
    return list;
}

DartList eventList(const Track& track) {
    DartList list;
    for (size_t position = 0; position < track.events.size(); ++position) {
        DartObject event;
        std::vector<std::string> members;
        for (size_t i = 0; i <= static_cast<size_t>(Field::Mult); ++i) {
            const auto field = static_cast<Field>(i);
            const std::string literal = dartLiteral(valueOf(track, position, field));
            event.emplace(nameOf(field), literal);
            if (track.events[position].has(field)) {
                members.push_back(fmt::format("'{}': {}", nameOf(field), literal));
            }
        }
        event.emplace("map", fmt::format("{{{}}}", fmt::join(members, ", ")));
        event.emplace(nameOf(track.events[position].values.type), true);
        list.emplace_back(event);
    }
    return list;
}

std::string specLiteral(const HandSpec& spec) {
    std::string text;
    JsonWriter json(text);
    writeSpec(json, selfContained(spec));
    return dartString(text);
}

/// False, which leaves the section out, for a hand that breaks no law.
kainjow::mustache::data engineData(const Evaluation& evaluation) {
    const Hand& hand = evaluation.hand;
    DartList breaches;
    for (const Ruling& breach : evaluation.verdict.breaches) {
        const bool anyOfSeveral = breach.move != nullptr && breach.move->oneOf.size() > 1;
        const auto right = anyOfSeveral
                               ? mapped(breach.move->oneOf, [](Name own) { return dartString(own.text()); })
                               : std::vector{dartLiteral(breach.expected)};
        breaches.emplace_back(
            DartObject{{"playedJson", specLiteral(breach.earlier ? breach.earlier->spec : hand.spec)},
                       {"owner", dartString(breach.owner.text())},
                       {"state", dartString(breach.law->state.text())},
                       {"right", fmt::format("[{}]", fmt::join(right, ", "))},
                       {"law", dartString(sentenceOf(*breach.law))}});
    }
    if (breaches.empty()) {
        return false;
    }
    return DartObject{{"breaches", breaches},
                      {"metaJson", dartString(hand.meta ? hand.meta->original : "{}")}};
}

/// A template needs a number. For a threshold on trust it is one that gives the recorded engine moment, or
/// none.
int64_t thresholdFor(const Evaluation& evaluation) {
    const int64_t threshold = evaluation.spec().engineMomentMinChips;
    if (threshold == noEngineMoment && !evaluation.events.empty()) {
        return std::min(evaluation.events.back().chips, noEngineMoment - 1) + 1;
    }
    return threshold == anyChips || threshold == noEngineMoment ? 0 : threshold;
}

tl::expected<std::string, std::string> dartTest(const Evaluation& evaluation, const std::string& cause,
                                                const std::string& templateText) {
    HandSpec spec = evaluation.hand.spec;
    spec.mercyCap = evaluation.sources.limits.cap ? evaluation.spec().mercyCap : spec.mercyCap;
    spec.engineMomentMinChips = evaluation.spec().engineMomentMinChips;
    // A shrunk hand keeps the faulty events as its harness, and trusting those would write the bug into the
    // test.
    const Track* golden = evaluation.hand.track(TrackId::Golden);
    const bool goldenIsRight = evaluation.witness && golden != nullptr && golden->derived.value_or(false);
    const Track right = goldenIsRight ? *golden : evaluation.resolverRecord();
    DartList cards;
    for (const Card& card : spec.cards) {
        cards.emplace_back(DartObject{{"code", dartString(nameOf(card).text())},
                                      {"rank", dartString(nameOf(card.rank))},
                                      {"suit", dartString(nameOf(card.suit))},
                                      {"sticker", effectData(card.sticker)}});
    }
    bool coded = false;
    forEachEffect(spec, [&](Place, size_t, const Effect& effect) {
        coded |= effect.rule != nullptr || effect.onTrust;
    });
    const DartObject values{{"name", dartString(evaluation.hand.displayName())},
                            {"cause", dartString(cause)},
                            {"specJson", specLiteral(spec)},
                            {"engine", engineData(evaluation)},
                            {"coded", coded || !evaluation.verdict.breaches.empty()},
                            {"cards", cards},
                            {"outcome", dartString(nameOf(spec.outcome))},
                            {std::string(nameOf(spec.outcome)), true},
                            {"hitCount", std::to_string(spec.hitCount)},
                            {"archetype", effectData(spec.archetype)},
                            {"houseRules", effectList(spec.houseRules)},
                            {"arcana", effectList(spec.arcana)},
                            {"softener", dartLiteral(spec.softener)},
                            {"mercyCap", dartLiteral(spec.mercyCap)},
                            {"engineMomentMinChips", dartLiteral(thresholdFor(evaluation))},
                            {"events", eventList(right)},
                            {"score", dartLiteral(scoreOf(right).value_or(evaluation.score()))}};
    kainjow::mustache::mustache test(templateText);
    test.set_custom_escape([](const std::string& literal) { return literal; });
    std::string code = test.render(values);
    if (!test.is_valid()) {
        return tl::unexpected(test.error_message());
    }
    return code;
}

std::string testFileName(const Hand& hand, const std::vector<Finding>& findings) {
    constexpr qsizetype longest = 60;
    static const QRegularExpression separator("[^a-z0-9]+");
    const bool named =
        !findings.empty() && findings[0].standing != Standing::Unexplained && !findings[0].causes.empty();
    QStringList words = QString::fromStdString(named ? findings[0].causes[0] : hand.id.value_or(""))
                            .left(2 * longest)
                            .toLower()
                            .split(separator, Qt::SkipEmptyParts);
    words.removeAll("the");
    // What is left of "the chariot's".
    words.removeAll("s");
    while (words.join('_').size() > longest) {
        words.removeLast();
    }
    return (words.isEmpty() ? "decision_impact" : words.join('_').toStdString()) + "_test.dart";
}

/// From the project's folder, or the working one, upward.
std::optional<std::string> nearestPackage(const GameFit& fit) {
    QDir folder =
        fit.projectPath.empty() ? QDir::current() : QFileInfo(QString::fromStdString(fit.projectPath)).dir();
    while (!gamePackage(folder) && !folder.isRoot() && folder.cdUp()) {
    }
    return gamePackage(folder);
}

/// Nothing in a hand tells which game it is of.
OrProblem<std::string> testTemplateOf(const GameFit& fit, std::vector<Problem>& warnings) {
    if (!fit.templatePath.empty()) {
        return namesTheExample(fit.templatePath) ? exampleTestTemplate() : readSmallFile(fit.templatePath);
    }
    const auto package = nearestPackage(fit);
    if (!package) {
        warnings.push_back(
            {.cause = fmt::format("no pubspec.yaml names your game, so put its name in place of {} in the "
                                  "test's imports; for the example game, set --template to example",
                                  standInPackage),
             .severity = Problem::Severity::Warning});
    }
    return package == "example_game" ? exampleTestTemplate()
                                     : testTemplateFor(package.value_or(standInPackage));
}

} // namespace

std::string exampleTestTemplate() {
    return readSmallFile(":/cascade/templates/decision_impact_test.dart.mustache").value();
}

OrProblem<ExportedTest> exportTest(const Evaluation& evaluation, const std::vector<Finding>& findings,
                                   const GameFit& fit) {
    if (evaluation.error) {
        return tl::unexpected(problemOf(evaluation));
    }
    std::vector<Problem> warnings;
    const auto text = testTemplateOf(fit, warnings);
    if (!text) {
        return tl::unexpected(text.error());
    }
    // Shrinking took away what told its cause from others, so triage would now only guess at it.
    const Track* harness = evaluation.hand.track(TrackId::Harness);
    const bool shrunk = harness != nullptr && harness->derived.value_or(false);
    const std::vector<Finding> causes = shrunk ? std::vector<Finding>() : findings;
    auto code = dartTest(evaluation, causes.empty() ? "" : causes[0].sentence(), *text);
    if (!code) {
        return problemWith(fit.templatePath, code.error());
    }
    ExportedTest test{std::move(*code), testFileName(evaluation.hand, causes), std::move(warnings)};
    if (evaluation.verdict.status == Status::Agrees && !evaluation.contributions.unknown.empty()) {
        test.warnings.push_back({evaluation.hand.displayName(), "",
                                 "some effects are on trust, so the test expects what they gave, right or "
                                 "wrong; give learned --rules",
                                 Problem::Severity::Warning});
    }
    if (evaluation.verdict.blame == Blame{Culprit::Ui}) {
        test.warnings.push_back({evaluation.hand.displayName(), "",
                                 "only its UI is wrong, which a test of events cannot see",
                                 Problem::Severity::Warning});
    }
    if (!evaluation.verdict.breaches.empty() && text->find("#engine") == std::string::npos) {
        test.warnings.push_back(
            {fit.templatePath, "",
             "has no {{#engine}} section, so the test cannot see the law that this hand breaks",
             Problem::Severity::Warning});
    }
    return test;
}

} // namespace cascade
