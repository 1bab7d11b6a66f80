#include "app/tasks/options/init_project.h"

#include "app/tasks/options/approval.h"
#include "app/tasks/options/project_file.h"
#include "recorder/files/atomic_file.h"
#include "recorder/files/read_file.h"
#include "recorder/input/json_file_kind.h"
#include "recorder/json/json_writer.h"

#include <QDir>
#include <QRegularExpression>

namespace cascade {
namespace {

constexpr auto initTemplate = "tool/cascade_test.dart.mustache";

/// It names no resolver unless one is given, since checking has to work before there is one.
std::string firstProjectText(const std::string& resolver) {
    std::string text;
    JsonWriter json(text, JsonStyle::Readable);
    json.beginObject().oneALine();
    if (!resolver.empty()) {
        json.member("resolver", resolver);
    }
    json.member("template", initTemplate).endObject();
    return text + "\n";
}

/// Dart takes a file that is imported both by path and by package for two, whose types do not match.
std::string templateFor(const QString& fileName, const std::string& package) {
    return QByteArray::fromStdString(
               readSmallFile(":/cascade/templates/init/" + fileName.toStdString()).value())
        .replace(std::string("package:") + standInPackage, "package:" + package)
        .toStdString();
}

} // namespace

std::optional<std::string> gamePackage(const QDir& folder) {
    static const QRegularExpression name(R"(^\x{FEFF}?["']?name["']?\s*:\s*["']?(\w+))",
                                         QRegularExpression::MultilineOption);
    const auto found = name.match(
        QString::fromStdString(readSmallFile(folder.filePath("pubspec.yaml").toStdString()).value_or("")));
    return found.hasMatch() ? std::optional(found.captured(1).toStdString()) : std::nullopt;
}

std::string testTemplateFor(const std::string& package) {
    return templateFor(QFileInfo(initTemplate).fileName(), package);
}

OrProblem<std::vector<InitializedFile>> initProject(const std::string& resolver) {
    std::vector<InitializedFile> files{
        {"lib/cascade_adapter.dart"}, {"tool/cascade_resolver.dart"}, {initTemplate}, {projectFileName}};
    for (InitializedFile& file : files) {
        const QFileInfo target(QString::fromStdString(file.path));
        file.written = !target.exists() && !target.isSymLink();
        if (!file.written) {
            continue;
        }
        QDir().mkpath(target.path());
        const std::string text = file.path == projectFileName
                                     ? firstProjectText(resolver)
                                     : templateFor(target.fileName(), gamePackage().value_or(standInPackage));
        if (const auto saved = saveFile(file.path, text, Existing::Refuse); !saved) {
            return tl::unexpected(saved.error());
        }
    }
    if (!files.back().written) {
        return files;
    }
    return approve(projectIdentity(projectFileName), resolver.empty() ? compiledResolver : resolver).map([&] {
        return files;
    });
}

} // namespace cascade
