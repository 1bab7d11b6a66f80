#include "recorder/json/ruleset_looks.h"

#include "model/scoring/limits.h"
#include "recorder/json/json_writer.h"
#include "recorder/json/object_text.h"

namespace cascade::json {
namespace {

constexpr std::array<std::string_view, 2> lookKeys{"name", "picture"};
constexpr std::string_view pictureKey = lookKeys[1];

void warnOfLook(std::string field, std::string_view wanted, Remarks& remarks) {
    constexpr size_t mostWarnings = 20;
    if (remarks.warnings.size() < mostWarnings) {
        remarks.warnings.push_back({.field = std::move(field),
                                    .cause = fmt::format("is not {}, so it is kept but not used", wanted),
                                    .severity = Problem::Severity::Warning});
    }
}

Look lookFrom(Element value, const std::string& path, const QDir* folder, Remarks& remarks) {
    Look look;
    for (const auto [key, member] : asObject(value)) {
        if (member.is_null()) {
            continue;
        }
        if (positionOf(key, lookKeys) == lookKeys.size()) {
            remarks.unknownField(key, "a look", lookKeys);
        } else if (!member.is_string() || asString(member).size() > limits::nameBytes) {
            warnOfLook(fmt::format("{}.{}", path, key),
                       fmt::format("text of at most {} bytes", limits::nameBytes), remarks);
        } else if (key != pictureKey) {
            look.name = asString(member);
        } else if (folder != nullptr && !asString(member).empty()) {
            look.picture =
                QDir::cleanPath(folder->absoluteFilePath(QString::fromUtf8(asString(member)))).toStdString();
        }
    }
    return look;
}

} // namespace

void readLooks(Element value, const QDir* folder, Ruleset& rules, Remarks& remarks) {
    if (!value.is_object()) {
        return warnOfLook(std::string(looksKey), "an object", remarks);
    }
    for (const auto [id, look] : asObject(value)) {
        const std::string path = fmt::format("{}.{}", looksKey, id.substr(0, 80));
        if (look.is_object() && id.size() <= limits::nameBytes) {
            rules.looks[Name(id)] = lookFrom(look, path, folder, remarks);
        } else if (!look.is_null()) {
            warnOfLook(path, R"(an effect's "name" and "picture")", remarks);
        }
    }
}

std::string_view looksAsWritten(const Ruleset& rules) {
    if (!rules.original.starts_with('{')) {
        return {};
    }
    const ObjectText ruleset(rules.original);
    const auto member = ruleset.find(looksKey);
    return member ? ruleset.valueOf(*member) : "";
}

std::string withoutPictures(const Ruleset& rules) {
    // An `original` has no needless escapes, so a name has one spelling.
    const bool mayNameOne = rules.original.find(jsonString(pictureKey)) != std::string::npos;
    const std::string_view written = mayNameOne ? looksAsWritten(rules) : "";
    if (!written.starts_with('{')) {
        return rules.original;
    }
    simdjson::dom::parser parser;
    std::string kept;
    JsonWriter out(kept);
    out.beginObject();
    for (const auto [id, look] : asObject(parse(parser, written))) {
        if (!look.is_object()) {
            out.key(id).raw(textOf(look));
            continue;
        }
        out.key(id).beginObject();
        for (const auto [key, member] : asObject(look)) {
            if (key != pictureKey) {
                out.key(key).raw(textOf(member));
            }
        }
        out.endObject();
    }
    out.endObject();
    return ObjectText(rules.original).with(looksKey, kept);
}

} // namespace cascade::json
