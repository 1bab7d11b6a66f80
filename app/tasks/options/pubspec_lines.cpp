#include "app/tasks/options/pubspec_lines.h"

#include "app/tasks/options/shipped_files.h"
#include "recorder/files/read_file.h"
#include "recorder/json/json_writer.h"

#include <QRegularExpression>
#include <fmt/format.h>

namespace cascade {
namespace {

bool isFlutterGame() {
    static const QRegularExpression sdk(R"(^[^#\n]*\bsdk\s*:\s*["']?flutter\b)",
                                        QRegularExpression::MultilineOption);
    return sdk.match(QString::fromStdString(readSmallFile("pubspec.yaml").value_or(""))).hasMatch();
}

/// YAML would take " #" in a bare path for a comment. It reads JSON's strings.
std::string yamlPath(const std::string& path) {
    static const QRegularExpression plain(R"(\A[\w/.-]+\z)");
    return plain.match(QString::fromStdString(path)).hasMatch() ? path : jsonString(path);
}

} // namespace

std::optional<std::string> pubspecLines() {
    const bool flutter = isFlutterGame();
    const auto path = shippedPath(flutter ? "dart/flutter" : "dart");
    if (!path) {
        return std::nullopt;
    }
    return fmt::format("dependencies:\n  {}:\n    path: {}\n",
                       flutter ? "cascade_flutter" : "cascade_recorder", yamlPath(*path));
}

} // namespace cascade
