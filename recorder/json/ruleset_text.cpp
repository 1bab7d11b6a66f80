#include "recorder/json/ruleset_text.h"

#include "model/features/simulate/simulation_rules.h"
#include "recorder/json/json_writer.h"
#include "recorder/json/record_parts.h"
#include "recorder/json/rule_json.h"
#include "recorder/json/ruleset_looks.h"

#include <QFileInfo>
#include <fmt/format.h>

namespace cascade {
namespace {

OrProblem<Ruleset> rulesetFrom(json::Element value, const std::string& place, std::vector<Problem>& warnings,
                               const QDir* folder = nullptr) {
    json::Remarks remarks;
    try {
        Ruleset rules = json::readRuleset(value, remarks, folder);
        for (Problem& warning : remarks.warnings) {
            warning.place = place;
            warnings.push_back(std::move(warning));
        }
        return rules;
    } catch (const json::BadValue& bad) {
        return tl::unexpected(Problem{place, bad.path, bad.cause});
    }
}

void writeFlatEffect(JsonWriter& out, const Amounts& amounts) {
    out.beginObject();
    if (amounts.chips != 0) {
        out.member("chips", amounts.chips);
    }
    if (amounts.mult != 0) {
        out.member("mult", amounts.mult);
    }
    if (amounts.xMult != 1) {
        out.member("xMult", amounts.xMult);
    }
    out.endObject();
}

void writeEffectTable(JsonWriter& out, const Ruleset& rules, Place place) {
    out.beginObject().oneALine();
    for (const auto& [id, amounts] : rules.at(place)) {
        if (const auto coded = rules.coded.find({place, id}); coded != rules.coded.end()) {
            out.key(id.text()).raw(ruleJson(*coded->second));
        } else {
            writeFlatEffect(out.key(id.text()), amounts);
        }
    }
    out.endObject();
}

void writeConventions(JsonWriter& out, const Conventions& conventions, OpenConventions open) {
    out.beginObject().oneALine();
    for (size_t i = 0; i < conventionCount; ++i) {
        if (open[i]) {
            continue;
        }
        const ConventionField& field = conventionFields()[i];
        const std::string_view value = field.values[field.get(conventions)];
        const bool literal = field.values[0] == "0" || field.values[0] == "false";
        literal ? out.key(field.name).raw(value) : out.member(field.name, value);
    }
    out.endObject();
}

void writeAnimator(JsonWriter& out, const Animator& animator) {
    out.beginObject().member("beatMs", animator.beatMs).member("slowBeatMs", animator.slowBeatMs);
    if (animator.engineSlowdown) {
        out.member("engineSlowdown", animator.engineSlowdown);
    }
    out.member("toleranceMs", animator.toleranceMs);
    out.member("shownRounding", animator.shownRounding == Rounding::Floor ? "floor" : "nearest").endObject();
}

OrProblem<Ruleset> rulesetInText(std::string_view text, const std::string& place,
                                 std::vector<Problem>& warnings, const QDir* folder) {
    simdjson::dom::parser parser;
    try {
        const json::Element root =
            json::parse(parser, text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text);
        json::Element wrapped;
        return rulesetFrom(root["ruleset"].get(wrapped) == simdjson::SUCCESS ? wrapped : root, place,
                           warnings, folder);
    } catch (const json::BadValue& bad) {
        return problemWith(place, bad.cause);
    }
}

} // namespace

OrProblem<Ruleset> parseRuleset(std::string_view text, const std::string& place,
                                std::vector<Problem>& warnings) {
    return rulesetInText(text, place, warnings, nullptr);
}

OrProblem<Ruleset> parseChosenRuleset(std::string_view text, const std::string& path,
                                      std::vector<Problem>& warnings) {
    const QDir folder = QFileInfo(QString::fromStdString(path)).absoluteDir();
    return rulesetInText(text, path, warnings, &folder);
}

/// A hand nearly always starts with one of its own members, which spares it a second parse.
bool couldEmbedRuleset(std::string_view record) {
    for (const std::string_view start : {R"({"id")", R"({"spec")", R"({"meta")", R"({"cards")"}) {
        if (record.starts_with(start)) {
            return false;
        }
    }
    return record.find(R"("ruleset")") != std::string_view::npos;
}

std::optional<RulesetPtr> parseEmbeddedRuleset(std::string_view record, const std::string& place,
                                               std::vector<Problem>& problems) {
    const auto defective = [&](const Problem& problem, std::string original) {
        problems.push_back(problem);
        return std::make_shared<const Ruleset>(
            Ruleset{.defect = problem.text(), .original = std::move(original)});
    };
    simdjson::dom::parser parser;
    try {
        const json::Element root = json::parse(parser, record);
        json::Element value;
        if (root["ruleset"].get(value) != simdjson::SUCCESS || root["spec"].error() == simdjson::SUCCESS ||
            root["cards"].error() == simdjson::SUCCESS) {
            return std::nullopt;
        }
        if (value.is_null()) {
            return RulesetPtr();
        }
        auto rules = rulesetFrom(value, place, problems);
        for (const auto [key, member] : json::asObject(root)) {
            if (rules && key != "ruleset") {
                rules->siblings += "," + jsonString(key) + ":" + json::textOf(member);
            }
        }
        return rules ? std::make_shared<const Ruleset>(std::move(*rules))
                     : defective(rules.error(), simdjson::to_string(value));
    } catch (const json::BadValue& bad) {
        if (record.substr(std::min(record.size(), record.find_first_not_of("{ \t\r\n")))
                .starts_with(R"("ruleset")")) {
            return defective({.place = place, .cause = bad.cause}, jsonString(record));
        }
        return std::nullopt;
    }
}

std::string embeddableJson(const Ruleset& rules) { return json::withoutPictures(rules); }

std::string embeddedText(const Ruleset& rules) { return embeddableJson(rules) + rules.siblings; }

std::string embeddedRulesetJson(const Ruleset* rules) {
    return fmt::format(R"({{"ruleset":{}}})", rules != nullptr ? embeddedText(*rules) : "null");
}

std::string rulesetJson(const Ruleset& rules, const std::vector<std::string>& notes) {
    std::string text;
    JsonWriter out(text, JsonStyle::Readable);
    out.beginObject().oneALine().member("name", rules.name);
    if (rules.learned) {
        out.member("learned", true);
    }
    if (rules.wary) {
        out.member("wary", true);
    }
    if (!notes.empty()) {
        out.key("notes").beginArray().oneALine();
        for (const std::string& note : notes) {
            out.value(note);
        }
        out.endArray();
    }
    if (!rules.builds.empty()) {
        out.key("builds").array(rules.builds);
    }
    if (!rules.open.all()) {
        writeConventions(out.key("conventions"), rules.conventions, rules.open);
    }
    if (rules.mercyCap) {
        out.member("mercyCap", rules.mercyCap);
    }
    if (rules.engineMomentMinChips) {
        out.member("engineMomentMinChips", rules.engineMomentMinChips);
    }
    for (const Place place : allPlaces) {
        if (!rules.at(place).empty()) {
            writeEffectTable(out.key(tableNameOf(place)), rules, place);
        }
    }
    if (!rules.laws.empty()) {
        out.key("laws").beginObject().oneALine();
        for (const auto& [owner, laws] : rules.laws) {
            out.key(owner.text()).raw(lawsJson(laws));
        }
        out.endObject();
    }
    if (const std::string_view looks = json::looksAsWritten(rules); !looks.empty()) {
        out.key(json::looksKey).raw(looks);
    }
    if (rules.animator != Animator{}) {
        writeAnimator(out.key("animator"), rules.animator);
    }
    if (rules.simulation) {
        out.key("simulation").raw(rules.simulation->original);
    }
    out.endObject();
    return text + "\n";
}

} // namespace cascade
