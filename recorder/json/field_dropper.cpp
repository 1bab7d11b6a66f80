#include "recorder/json/field_dropper.h"

#include "model/text/spelling.h"
#include "recorder/json/hand_json.h"
#include "recorder/json/json_writer.h"
#include "recorder/json/object_text.h"
#include "recorder/json/record_parts.h"
#include "recorder/json/ruleset_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace cascade {
namespace {

constexpr size_t mostKeptPaths = 500;

/// A field's path from the record, from its track and from its event. One outside them has only the first.
std::array<std::string_view, 3> spellingsOf(std::string_view field) {
    constexpr std::string_view events = "events.";
    for (const TrackId id : recordedTracks) {
        if (const std::string_view track = nameOf(id);
            field.starts_with(track) && field.substr(track.size()).starts_with('.')) {
            const std::string_view inTrack = field.substr(track.size() + 1);
            return {field, inTrack, inTrack.substr(inTrack.starts_with(events) ? events.size() : 0)};
        }
    }
    return {field, field, field};
}

bool namesField(std::string_view path, std::string_view field) {
    return std::ranges::count(spellingsOf(field), path) > 0;
}

/// A ruleset has one path, whether it is a hand's own or its file's.
std::string withOneRulesetKey(std::string path) {
    const bool own = path.substr(0, path.find('.')) == ownRulesetKey;
    return own ? path.replace(0, ownRulesetKey.size(), "ruleset") : path;
}

} // namespace

void DropTally::add(const DropTally& other) {
    for (const auto& [field, times] : other.dropped) {
        dropped[field] += times;
    }
    if (kept.size() < mostKeptPaths) {
        kept.insert(other.kept.begin(), other.kept.end());
    }
}

std::vector<Problem> DropTally::problemsWith(std::span<const std::string> paths) const {
    std::vector<std::string_view> known;
    for (const std::string& field : kept) {
        std::ranges::copy(spellingsOf(field), std::back_inserter(known));
    }
    std::vector<Problem> warnings;
    for (const std::string& written : paths) {
        const std::string path = withOneRulesetKey(written);
        if (std::ranges::any_of(dropped, [&](const auto& entry) { return namesField(path, entry.first); })) {
            continue;
        }
        const auto deeper =
            std::ranges::find_if(kept, [&](const std::string& field) { return field.ends_with("." + path); });
        const std::string hint =
            deeper != kept.end() ? fmt::format("; did you mean \"{}\"?", *deeper) : didYouMean(path, known);
        warnings.push_back(
            {.place = "--drop " + written,
             .cause = "matched no field, so nothing was dropped for it" + hint,
             .severity = hint.empty() ? Problem::Severity::Warning : Problem::Severity::Error});
    }
    return warnings;
}

/// Copies a record's text less the fields. Values keep their spelling.
class FieldDropper::Filter {
public:
    Filter(FieldDropper& dropper, bool bareSpec) : tally_(dropper.tally_), bareSpec_(bareSpec) {
        std::ranges::transform(dropper.paths_, std::back_inserter(paths_), withOneRulesetKey);
    }

    std::optional<std::string> copy(std::string_view record) {
        thread_local simdjson::ondemand::parser parser;
        const simdjson::padded_string padded(record);
        auto document = json::checked(parser.iterate(padded));
        json::Value root = json::checked(document.get_value());
        copyValue(root, "");
        return droppedAny_ ? std::optional(std::move(text_)) : std::nullopt;
    }

private:
    void copyValue(json::Value& value, const std::string& path) {
        if (json::isObject(value)) {
            copyObject(value, path);
        } else if (json::leadOf(value) == '[') {
            out_.beginArray();
            for (auto found : json::checked(value.get_array())) {
                json::Value item = json::checked(found);
                copyValue(item, path);
            }
            out_.endArray();
        } else {
            out_.raw(json::rawTextOf(value));
        }
    }

    void copyObject(json::Value& value, const std::string& path) {
        out_.beginObject();
        for (auto found : json::checked(value.get_object())) {
            simdjson::ondemand::field member = json::checked(std::move(found));
            const std::string_view name = json::checked(member.unescaped_key());
            const std::string field = pathOf(name, path);
            if (drops(field) || (path == "meta.unencodable" && describesDropped(name))) {
                ++tally_.dropped[field];
                droppedAny_ = true;
                continue;
            }
            if (tally_.kept.size() < mostKeptPaths) {
                tally_.kept.insert(field);
            }
            out_.key(name);
            copyValue(member.value(), field);
        }
        out_.endObject();
    }

    std::string pathOf(std::string_view name, const std::string& owner) const {
        if (!owner.empty()) {
            return fmt::format("{}.{}", owner, name);
        }
        const bool ofTheSpec =
            bareSpec_ && name != ownRulesetKey && std::ranges::count(json::recordKeys, name) == 0;
        return ofTheSpec ? fmt::format("spec.{}", name) : withOneRulesetKey(std::string(name));
    }

    bool drops(std::string_view field) const {
        return std::ranges::any_of(paths_, [&](const std::string& path) { return namesField(path, field); });
    }

    /// What the Dart package could not encode, it describes under a path such as "spec.arcana[2].owner".
    bool describesDropped(std::string_view place) const {
        static const QRegularExpression positions(R"(\[\d+\])");
        const std::string field = QString::fromUtf8(place).remove(positions).toStdString() + ".";
        for (size_t dot = field.find('.'); dot != std::string::npos; dot = field.find('.', dot + 1)) {
            if (drops(std::string_view(field).substr(0, dot))) {
                return true;
            }
        }
        return false;
    }

    std::vector<std::string> paths_;
    DropTally& tally_;
    bool bareSpec_;
    bool droppedAny_ = false;
    std::string text_;
    JsonWriter out_{text_};
};

std::optional<std::string> FieldDropper::filtered(std::string_view record, bool bareSpec) {
    try {
        return Filter(*this, bareSpec).copy(record);
    } catch (const json::BadValue&) {
        // A name with half of a surrogate pair has to be mended first.
        simdjson::dom::parser parser;
        return Filter(*this, bareSpec).copy(json::textOf(json::parse(parser, record)));
    }
}

OrProblem<RulesetPtr> FieldDropper::filtered(const RulesetPtr& rules, const std::string& place) {
    const auto record = rules ? filtered(embeddedRulesetJson(rules.get()), false) : std::nullopt;
    if (!record) {
        return rules;
    }
    std::vector<Problem> problems;
    RulesetPtr rest = parseEmbeddedRuleset(*record, place, problems).value_or(nullptr);
    if (rest && !rest->defect.empty() && rules->defect.empty()) {
        return problemWith("--drop", "leaves a ruleset that cannot be read: " + rest->defect);
    }
    return rest;
}

OrProblem<void> FieldDropper::dropFrom(Hand& hand) {
    if (hand.embeddedRules != lastRules_) {
        auto rest = filtered(hand.embeddedRules, hand.origin.text());
        if (!rest) {
            return tl::unexpected(rest.error());
        }
        lastRules_ = hand.embeddedRules;
        lastFiltered_ = std::move(*rest);
    }
    // A `null` is no spec.
    const auto spec = hand.original.empty() ? std::nullopt : ObjectText(hand.original).find("spec");
    const bool bareSpec = !hand.original.empty() && (!spec || hand.original[spec->value] == 'n');
    if (const auto record = filtered(handJson(hand), bareSpec)) {
        if (const auto parsed = parser_.parse(*record, hand); !parsed) {
            const Problem why{hand.origin.text(), parsed.error().field, parsed.error().cause};
            return problemWith("--drop", "leaves a hand that cannot be read: " + why.text());
        }
    }
    hand.embeddedRules = lastFiltered_;
    return {};
}

} // namespace cascade
