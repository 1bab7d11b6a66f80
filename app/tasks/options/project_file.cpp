#include "app/tasks/options/project_file.h"

#include "app/tasks/options/approval.h"
#include "model/text/spelling.h"
#include "recorder/files/atomic_file.h"
#include "recorder/files/read_file.h"
#include "recorder/input/json_file_kind.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <fmt/format.h>

#include <utility>

namespace cascade {
namespace {

constexpr FitOptionSet pathOptions{FitOption::Rules, FitOption::Map, FitOption::Goldens, FitOption::Template};

OrProblem<QJsonObject> projectObject(const std::string& path) {
    return readSmallFile(path).and_then([&](const std::string& text) -> OrProblem<QJsonObject> {
        QJsonParseError error;
        const QByteArray bytes = QByteArray::fromStdString(text);
        const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
        if (error.error != QJsonParseError::NoError) {
            return problemWith(fmt::format("{}:{}", path, bytes.left(error.offset).count('\n') + 1),
                               "not valid JSON: " + error.errorString().toStdString());
        }
        const QJsonObject object = document.object();
        if (!document.isObject() || object.contains("spec") || object.contains("cards") ||
            kindOfJsonFile(path) == JsonFileKind::Ruleset) {
            return problemWith(path, R"(is not a project file, which is like {"rules": "rules.json"})");
        }
        return object;
    });
}

/// "strict-timing" may also be written "strictTiming".
bool namesOption(QString key, const Option& option) {
    return key.remove('-').compare(QString::fromStdString(option.names).remove('-'), Qt::CaseInsensitive) ==
           0;
}

tl::expected<void, std::string> takeMember(const QJsonValue& member, FitOption which, const Option& option,
                                           const QDir& folder) {
    const QJsonArray values =
        member.isArray() && option.reader.repeated ? member.toArray() : QJsonArray{member};
    for (const QJsonValueConstRef value : values) {
        const bool isPath = pathOptions.has(which);
        if ((isPath || which == FitOption::Resolver) && !value.isString()) {
            return tl::unexpected<std::string>("must be a string");
        }
        const QString text = value.toVariant().toString();
        if (isPath && text.isEmpty()) {
            continue;
        }
        const bool builtIn = (which == FitOption::Rules && namesTheDemo(text.toStdString(), folder)) ||
                             (which == FitOption::Template && namesTheExample(text.toStdString(), folder));
        if (auto taken =
                option.reader.take((isPath && !builtIn ? folder.filePath(text) : text).toStdString());
            !taken) {
            return taken;
        }
    }
    return {};
}

Problem unknownMember(const std::string& path, const std::string& key, const std::vector<Option>& options) {
    std::vector<std::string_view> names{"build", "sources"};
    for (const Option& option : options) {
        names.push_back(std::string_view(option.names).substr(2));
    }
    return {path, key.substr(0, 80),
            "is not an option that fits a game, so it is not used" + didYouMean(key, names),
            Problem::Severity::Warning};
}

void holdBackUnapproved(GameFit& fit) {
    if (!fit.resolverCommand.empty() && !isApproved(resolverHome(fit), fit.resolverCommand)) {
        fit.unapprovedResolver = std::exchange(fit.resolverCommand, {});
    }
}

QJsonObject membersWith(const GameFit& fit, const std::function<QString(const QString&)>& spell) {
    const auto path = [&](const std::string& given) {
        return given.empty() ? QString("")
                             : spell(QFileInfo(QString::fromStdString(given)).absoluteFilePath());
    };
    QJsonArray goldens;
    std::ranges::transform(fit.goldenPaths, std::back_inserter(goldens), path);
    return {{"rules", namesTheDemo(fit.rulesPath) ? QString("demo") : path(fit.rulesPath)},
            {"map", path(fit.mapPath)},
            {"resolver", QString::fromStdString(fit.resolverCommand.empty() ? fit.unapprovedResolver
                                                                            : fit.resolverCommand)},
            {"resolver-timeout", fit.resolverTimeoutSeconds},
            {"amounts", fit.recordedAmounts ? "recorded" : "spec"},
            {"goldens", goldens},
            {"exact", fit.compare.exact},
            {"strict-timing", fit.compare.strictTiming},
            {"template", namesTheExample(fit.templatePath) ? QString("example") : path(fit.templatePath)}};
}

OrProblem<void> takeBuild(const QJsonObject& object, const std::string& path, const QDir& folder,
                          GameFit& fit) {
    const QJsonValue build = object["build"];
    const QJsonValue sources = object["sources"];
    if (build.isUndefined() || build.isNull() || build == "") {
        if (!sources.isUndefined() && !sources.isNull()) {
            fit.projectWarnings.push_back({path, "sources", R"(are not watched, since there is no "build")",
                                           Problem::Severity::Warning});
        }
        return {};
    }
    if (!build.isString()) {
        return tl::unexpected(Problem{path, "build", "must be a string"});
    }
    const QJsonArray named = sources.isArray() ? sources.toArray() : QJsonArray{sources};
    for (const QJsonValueConstRef source : named) {
        if (source.toString().isEmpty()) {
            return tl::unexpected(Problem{
                path, "sources", R"(must name the files or folders that "build" reads, as in ["lib"])"});
        }
        const QString place = QDir::cleanPath(folder.filePath(source.toString()));
        if (!QFileInfo::exists(place)) {
            fit.projectWarnings.push_back({path, "sources", source.toString().toStdString() + " is not there",
                                           Problem::Severity::Warning});
        }
        fit.sourcePaths.push_back(place.toStdString());
    }
    const std::string command = build.toString().toStdString();
    (isApproved(fit.projectPath, command) ? fit.buildCommand : fit.unapprovedBuild) = command;
    return {};
}

OrProblem<void> applyObject(const QJsonObject& object, const std::string& path, FitOptionSet wanted,
                            GameFit& fit) {
    fit.projectPath = projectIdentity(path);
    fit.projectAsRead = object;
    const QDir folder = QFileInfo(QString::fromStdString(fit.projectPath)).dir();
    const std::vector<Option> options = fitOptionsInto(fit);
    for (const QString& key : object.keys()) {
        const auto option =
            std::ranges::find_if(options, [&](const Option& own) { return namesOption(key, own); });
        const auto which = static_cast<FitOption>(option - options.begin());
        if (option == options.end()) {
            if (!key.startsWith('$') && key != "build" && key != "sources") {
                fit.projectWarnings.push_back(unknownMember(path, key.toStdString(), options));
            }
        } else if (const QJsonValue member = object.value(key); wanted.has(which) && !member.isNull()) {
            if (const auto taken = takeMember(member, which, *option, folder); !taken) {
                return tl::unexpected(Problem{path, key.toStdString(), taken.error()});
            }
        }
    }
    if (wanted.has(FitOption::Resolver) && !fit.resolverCommand.empty()) {
        fit.resolverFolder = folder.path().toStdString();
        holdBackUnapproved(fit);
    }
    return takeBuild(object, path, folder, fit);
}

} // namespace

std::string findProject() {
    QDir folder = QDir::current();
    do {
        if (std::string path = folder.filePath(projectFileName).toStdString();
            kindOfJsonFile(path) == JsonFileKind::Project) {
            return path;
        }
    } while (!folder.isRoot() && folder.cdUp());
    return {};
}

std::optional<std::string> takeProjectFile(std::vector<std::string>& paths) {
    const auto projects = std::stable_partition(paths.begin(), paths.end(), [](const std::string& path) {
        return kindOfJsonFile(path) != JsonFileKind::Project;
    });
    std::optional<std::string> first = projects != paths.end() ? std::optional(*projects) : std::nullopt;
    paths.erase(projects, paths.end());
    return first;
}

std::string projectIdentity(const std::string& path) {
    const QFileInfo file(QString::fromStdString(path));
    return QDir(file.dir().canonicalPath()).filePath(file.fileName()).toStdString();
}

OrProblem<void> applyProject(const std::string& path, FitOptionSet wanted, GameFit& fit) {
    return projectObject(path).and_then(
        [&](const QJsonObject& object) { return applyObject(object, path, wanted, fit); });
}

OrProblem<GameFit> withProjectReadAgain(const GameFit& fit) {
    const auto object = fit.projectPath.empty() ? fit.projectAsRead : projectObject(fit.projectPath);
    if (!object || *object == fit.projectAsRead) {
        return object.map([&](const QJsonObject&) { return fit; });
    }
    GameFit then;
    GameFit now;
    return applyObject(fit.projectAsRead, fit.projectPath, allFitOptions, then)
        .and_then([&] { return applyObject(*object, fit.projectPath, allFitOptions, now); })
        .and_then([&] {
            const QJsonObject given = projectMembers(then);
            QJsonObject own = projectMembers(fit);
            for (const QString& name : given.keys()) {
                if (own.value(name) == given[name]) {
                    own.remove(name);
                }
            }
            return applyMembers(own, QString::fromStdString(fit.resolverFolder), now);
        })
        .map([&] {
            // What may run already does not have to be approved again.
            if (!fit.resolverCommand.empty() && now.unapprovedResolver == fit.resolverCommand) {
                now.resolverCommand = std::exchange(now.unapprovedResolver, {});
            }
            if (!fit.buildCommand.empty() && now.unapprovedBuild == fit.buildCommand) {
                now.buildCommand = std::exchange(now.unapprovedBuild, {});
            }
            return now;
        });
}

QJsonObject projectMembers(const GameFit& fit) { return membersWith(fit, std::identity()); }

OrProblem<void> applyMembers(const QJsonObject& members, const QString& folder, GameFit& fit) {
    const QJsonObject base = projectMembers(fit);
    GameFit merged{.projectPath = fit.projectPath,
                   .projectWarnings = fit.projectWarnings,
                   .resolverFolder = members.contains("resolver") ? folder.toStdString() : fit.resolverFolder,
                   .buildCommand = fit.buildCommand,
                   .unapprovedBuild = fit.unapprovedBuild,
                   .sourcePaths = fit.sourcePaths,
                   .projectAsRead = fit.projectAsRead};
    const std::vector<Option> options = fitOptionsInto(merged);
    for (size_t i = 0; i < options.size(); ++i) {
        const QString name = QString::fromStdString(options[i].names).mid(2);
        const QJsonValue member = (members.contains(name) ? members : base)[name];
        if (const auto taken = takeMember(member, static_cast<FitOption>(i), options[i], QDir()); !taken) {
            return tl::unexpected(Problem{.field = name.toStdString(), .cause = taken.error()});
        }
    }
    holdBackUnapproved(merged);
    fit = merged;
    return {};
}

OrProblem<void> saveProject(const std::string& path, const GameFit& fit) {
    const QFileInfo file(QString::fromStdString(path));
    if (file.exists() && kindOfJsonFile(path) != JsonFileKind::Project) {
        return problemWith(path, "is not a project file, so it was left alone");
    }
    return (file.exists() ? projectObject(path) : QJsonObject()).and_then([&](QJsonObject object) {
        GameFit plain;
        for (const Option& option : fitOptionsInto(plain)) {
            for (const QString& key : object.keys()) {
                if (namesOption(key, option)) {
                    object.remove(key);
                }
            }
        }
        const QDir folder(file.dir().canonicalPath());
        const auto relative = [&](const QString& target) {
            return folder.relativeFilePath(QString::fromStdString(projectIdentity(target.toStdString())));
        };
        // No dialog edits these, so they are only carried over to another file.
        if (fit.projectAsRead.contains("build") && projectIdentity(path) != fit.projectPath) {
            QJsonArray sources;
            for (const std::string& source : fit.sourcePaths) {
                sources.append(relative(QString::fromStdString(source)));
            }
            object["build"] = fit.projectAsRead["build"];
            object["sources"] = sources;
        }
        const QJsonObject own = membersWith(fit, relative);
        const QJsonObject unset = projectMembers(plain);
        for (const QString& name : own.keys()) {
            // Under any other name, it takes a member like "rules" to tell a project file from hands.
            if (own[name] != unset[name] || (name == "rules" && file.fileName() != projectFileName)) {
                object[name] = own[name];
            }
        }
        return saveFile(path, QJsonDocument(object).toJson().toStdString(), Existing::Replace);
    });
}

std::string resolverHome(const GameFit& fit) {
    const QDir folder(QString::fromStdString(fit.resolverFolder));
    const bool beside =
        !fit.projectPath.empty() && folder == QFileInfo(QString::fromStdString(fit.projectPath)).dir();
    return beside ? fit.projectPath : folder.canonicalPath().toStdString();
}

void trustCommands(GameFit& fit) {
    if (!fit.unapprovedResolver.empty()) {
        fit.resolverCommand = std::exchange(fit.unapprovedResolver, {});
    }
    if (!fit.unapprovedBuild.empty()) {
        fit.buildCommand = std::exchange(fit.unapprovedBuild, {});
    }
}

OrProblem<void> approveCommands(GameFit& fit) {
    const auto approveAny = [](const std::string& home, const std::string& command) {
        return command.empty() ? OrProblem<void>() : approve(home, command);
    };
    return approveAny(resolverHome(fit), fit.unapprovedResolver)
        .and_then([&] { return approveAny(fit.projectPath, fit.unapprovedBuild); })
        .map([&] { trustCommands(fit); });
}

} // namespace cascade
