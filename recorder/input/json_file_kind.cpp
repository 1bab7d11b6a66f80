#include "recorder/input/json_file_kind.h"

#include "recorder/files/read_file.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace cascade {

JsonFileKind kindOfJsonFile(const std::string& path) {
    const QFileInfo file(QString::fromStdString(path));
    if (!file.isFile() || file.suffix().toLower() != "json") {
        return JsonFileKind::Hands;
    }
    const QByteArray text = QByteArray::fromStdString(readSmallFile(path).value_or(""));
    const bool named = file.fileName() == projectFileName;
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (!document.isObject()) {
        // A project file with a slip in it has to be an error, not a project without options.
        const bool records =
            document.isArray() || error.error == QJsonParseError::GarbageAtEnd || text.contains("\"cards\"");
        return named && !records && !text.isEmpty() ? JsonFileKind::Project : JsonFileKind::Hands;
    }
    const QJsonObject object = document.object();
    const auto hasAny = [&](std::initializer_list<const char*> keys) {
        return std::ranges::any_of(keys,
                                   [&](const char* key) { return object.contains(QLatin1String(key)); });
    };
    if (hasAny({"spec", "cards", "ruleset"})) {
        return JsonFileKind::Hands;
    }
    if (hasAny({"archetypes", "stickers", "conventions", "builds"}) || object["arcana"].isObject()) {
        return JsonFileKind::Ruleset;
    }
    const bool flat =
        std::none_of(object.begin(), object.end(), [](const QJsonValue& value) { return value.isObject(); });
    return named || (flat && hasAny({"rules", "resolver", "map", "goldens", "template"}))
               ? JsonFileKind::Project
               : JsonFileKind::Hands;
}

} // namespace cascade
