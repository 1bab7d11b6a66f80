#pragma once

#include "model/verdict/evaluation.h"
#include "recorder/files/problem.h"
#include "recorder/game/shell_command.h"

#include <QDir>
#include <QJsonObject>

namespace cascade {

/// The options that fit the tool to a game, as the user gave them, on the command line or in the window.
struct GameFit {
    /// A ruleset, or a folder of them.
    std::string rulesPath;
    /// Files or folders.
    std::vector<std::string> goldenPaths;
    bool recordedAmounts = false;
    /// A file that renames the game's own fields to ours.
    std::string mapPath;
    /// The game's own resolver. It comes from the user or from a project that they approved, never from a
    /// replay.
    std::string resolverCommand;
    CompareOptions compare;
    /// How long the game's resolver may take over one answer.
    double resolverTimeoutSeconds = 15;
    /// For exported tests; see `exportTest`.
    std::string templatePath;

    /// The project file that gave some of these, with its folder made canonical.
    std::string projectPath;
    std::vector<Problem> projectWarnings;
    /// Where the resolver runs; the working folder if empty.
    std::string resolverFolder;
    /// The project's resolver, for as long as the user has not approved it.
    std::string unapprovedResolver;
    /// Only a project names these: the command that builds the game, held back like its resolver, and the
    /// files or folders that it is built from.
    std::string buildCommand;
    std::string unapprovedBuild;
    std::vector<std::string> sourcePaths;
    /// What the project file said when it was read.
    QJsonObject projectAsRead;
};

/// It runs beside the project file.
ShellCommand buildOf(const GameFit& fit);

/// Reads the files that `fit` names. Warnings are appended; any error fails the whole, since
/// checking by half of what was asked for could say "agrees" falsely.
OrProblem<CheckSettings> loadSettings(const GameFit& fit, std::vector<Problem>& warnings);

OrProblem<RuleBook> loadRuleBook(const std::string& path, std::vector<Problem>& warnings);
/// Ours, with made-up numbers. It is a ruleset like any other, used only where it is asked for.
RulesetPtr demoRuleset();
/// The word "demo" does, unless `folder` has a file of that name.
bool namesTheDemo(const std::string& rulesPath, const QDir& folder = {});
/// The same for the word "example", and the test template of the example game.
bool namesTheExample(const std::string& templatePath, const QDir& folder = {});
OrProblem<Ruleset> loadRuleset(const std::string& path, std::vector<Problem>& warnings);

} // namespace cascade
