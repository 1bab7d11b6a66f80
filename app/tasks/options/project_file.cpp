#include "app/tasks/options/project_file.h"

#include "app/tasks/options/approval.h"
#include "model/text/spelling.h"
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
        if (auto taken = option.reader.take((isPath ? folder.filePath(text) : text).toStdString()); !taken) {
            return taken;
        }
    }
    return {};
}

Problem unknownMember(const std::string& path, const std::string& key, const std::vector<Option>& options) {
    std::vector<std::string_view> names;
    names.reserve(options.size());
    for (const Option& option : options) {
        names.push_back(std::string_view(option.names).substr(2));
    }
    return {path, key.substr(0, 80),
            "is not an option that fits a game, so it is not used" + didYouMean(key, names),
            Problem::Severity::Warning};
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
    const auto object = projectObject(path);
    if (!object) {
        return tl::unexpected(object.error());
    }
    fit.projectPath = projectIdentity(path);
    const QDir folder = QFileInfo(QString::fromStdString(fit.projectPath)).dir();
    const std::vector<Option> options = fitOptionsInto(fit);
    for (const QString& key : object->keys()) {
        const auto option =
            std::ranges::find_if(options, [&](const Option& own) { return namesOption(key, own); });
        const auto which = static_cast<FitOption>(option - options.begin());
        if (option == options.end()) {
            if (!key.startsWith('$')) {
                fit.projectWarnings.push_back(unknownMember(path, key.toStdString(), options));
            }
        } else if (const QJsonValue member = object->value(key); wanted.has(which) && !member.isNull()) {
            if (const auto taken = takeMember(member, which, *option, folder); !taken) {
                return tl::unexpected(Problem{path, key.toStdString(), taken.error()});
            }
        }
    }
    if (wanted.has(FitOption::Resolver) && !fit.resolverCommand.empty()) {
        fit.resolverFolder = folder.path().toStdString();
        if (!isApproved(fit.projectPath, fit.resolverCommand)) {
            fit.unapprovedResolver = std::exchange(fit.resolverCommand, {});
        }
    }
    return {};
}

void trustResolver(GameFit& fit) {
    if (!fit.unapprovedResolver.empty()) {
        fit.resolverCommand = std::exchange(fit.unapprovedResolver, {});
    }
}

} // namespace cascade
