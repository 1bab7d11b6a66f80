#include "app/tasks/options/game_fit.h"

#include "app/tasks/pipeline/pipeline.h"
#include "recorder/files/read_file.h"
#include "recorder/game/command_resolver.h"
#include "recorder/json/field_map.h"
#include "recorder/json/ruleset_text.h"

#include <QDir>
#include <fmt/format.h>

#include <cmath>

namespace cascade {
namespace {

OrProblem<std::shared_ptr<const GoldenIndex>> loadGoldens(const std::vector<std::string>& paths,
                                                          const CheckSettings& settings,
                                                          std::vector<Problem>& warnings) {
    const auto index = std::make_shared<GoldenIndex>();
    std::optional<Problem> failure;
    Pass pass{.paths = paths,
              .settings = {.rules = settings.rules, .fieldMap = settings.fieldMap},
              .depth = Depth::Decode};
    pass.onProblem = [&](const Problem& problem) {
        if (!problem.isError()) {
            warnings.push_back(problem);
        } else if (!failure) {
            failure = problem;
        }
    };
    runPass<std::vector<Hand>>(
        pass,
        [&](const Evaluation& evaluation, std::vector<Hand>& hands) {
            if (!evaluation.error && evaluation.hand.track(TrackId::Golden) != nullptr) {
                // An id that no ruleset knows can still be equal to itself.
                hands.push_back(evaluate(evaluation.hand, pass.settings, Depth::Bind).hand);
            }
        },
        [&](const std::vector<Hand>& hands, const Block&) {
            for (const Hand& hand : hands) {
                if (!index->add(hand)) {
                    warnings.push_back(
                        {hand.origin.text(), "golden",
                         "differs from an earlier one for the same spec, so only a hand with this id gets it",
                         Problem::Severity::Warning});
                }
            }
        });
    if (failure) {
        return tl::unexpected(*failure);
    }
    if (index->all().empty()) {
        return problemWith(paths.front(), "holds no golden tracks");
    }
    return index;
}

} // namespace

OrProblem<Ruleset> loadRuleset(const std::string& path, std::vector<Problem>& warnings) {
    return readSmallFile(path).and_then(
        [&](const std::string& text) { return parseChosenRuleset(text, path, warnings); });
}

RulesetPtr demoRuleset() {
    static const RulesetPtr demo = [] {
        std::vector<Problem> warnings;
        return std::make_shared<const Ruleset>(loadRuleset(":/cascade/demo-rules.json", warnings).value());
    }();
    return demo;
}

bool namesTheDemo(const std::string& rulesPath, const QDir& folder) {
    return rulesPath == "demo" && !folder.exists("demo");
}

bool namesTheExample(const std::string& templatePath, const QDir& folder) {
    return templatePath == "example" && !QFileInfo(folder, "example").isFile();
}

ShellCommand buildOf(const GameFit& fit) {
    return {fit.buildCommand, QFileInfo(QString::fromStdString(fit.projectPath)).path().toStdString()};
}

OrProblem<RuleBook> loadRuleBook(const std::string& path, std::vector<Problem>& warnings) {
    if (namesTheDemo(path)) {
        return RuleBook{.given = {demoRuleset()}};
    }
    const QDir folder(QString::fromStdString(path));
    RuleBook book{.byBuild = !path.empty() && folder.exists()};
    std::vector<std::string> files;
    if (book.byBuild) {
        for (const QString& name : folder.entryList({"*.json"}, QDir::Files, QDir::Name)) {
            files.push_back(folder.filePath(name).toStdString());
        }
        if (files.empty()) {
            return problemWith(path, "holds no .json rulesets");
        }
    } else if (!path.empty()) {
        files.push_back(path);
    }
    std::map<std::string, std::string> fileByBuild;
    for (const std::string& file : files) {
        auto rules = loadRuleset(file, warnings);
        if (!rules) {
            return tl::unexpected(rules.error());
        }
        for (const std::string& build :
             rules->builds.empty() ? std::vector<std::string>{""} : rules->builds) {
            if (const std::string& owner = fileByBuild.try_emplace(build, file).first->second;
                owner != file) {
                return problemWith(
                    file, build.empty() ? fmt::format("lists no builds, and neither does {}", owner)
                                        : fmt::format("lists build \"{}\", and so does {}", build, owner));
            }
        }
        book.given.push_back(std::make_shared<const Ruleset>(std::move(*rules)));
    }
    return book;
}

OrProblem<CheckSettings> loadSettings(const GameFit& fit, std::vector<Problem>& warnings) {
    warnings.insert(warnings.end(), fit.projectWarnings.begin(), fit.projectWarnings.end());
    auto rules = loadRuleBook(fit.rulesPath, warnings);
    if (!rules) {
        return tl::unexpected(rules.error());
    }
    CheckSettings settings{
        .rules = std::move(*rules), .recordedAmounts = fit.recordedAmounts, .compare = fit.compare};
    if (!fit.mapPath.empty()) {
        const auto map = readSmallFile(fit.mapPath).and_then([&](const std::string& text) {
            return FieldMap::parse(text, fit.mapPath);
        });
        if (!map) {
            return tl::unexpected(map.error());
        }
        settings.fieldMap = *map;
    }
    if (!fit.resolverCommand.empty()) {
        settings.gameResolver = resolverRunBy(
            {fit.resolverCommand, fit.resolverFolder},
            std::chrono::milliseconds(std::llround(fit.resolverTimeoutSeconds * 1000)), settings.fieldMap);
    }
    if (!fit.goldenPaths.empty()) {
        const auto goldens = loadGoldens(fit.goldenPaths, settings, warnings);
        if (!goldens) {
            return tl::unexpected(goldens.error());
        }
        settings.goldens = *goldens;
    }
    return settings;
}

} // namespace cascade
