#include "recorder/json/ruleset_text.h"

#include "model/simulate/simulation_rules.h"
#include "recorder/json/json_writer.h"
#include "recorder/json/record_parts.h"
#include "recorder/json/rule_json.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace cascade {
namespace {

OrProblem<Ruleset> rulesetFrom(json::Element value, const std::string& place,
                               std::vector<Problem>& warnings) {
    json::Remarks remarks;
    try {
        Ruleset rules = json::readRuleset(value, remarks);
        for (Problem& warning : remarks.warnings) {
            warning.place = place;
            warnings.push_back(std::move(warning));
        }
        return rules;
    } catch (const json::BadValue& bad) {
        return tl::unexpected(Problem{place, bad.path, bad.cause});
    }
}

std::string objectOfLines(const std::vector<std::string>& lines, std::string_view indent,
                          std::string_view brackets = "{}") {
    return fmt::format("{0}\n{1}  {2}\n{1}{3}", brackets[0], indent,
                       fmt::join(lines, fmt::format(",\n{}  ", indent)), brackets[1]);
}

std::string amountsJson(const Amounts& amounts) {
    std::vector<std::string> parts;
    if (amounts.chips != 0) {
        parts.push_back(fmt::format(R"("chips": {})", amounts.chips));
    }
    if (amounts.mult != 0) {
        parts.push_back(fmt::format(R"("mult": {})", amounts.mult));
    }
    if (amounts.xMult != 1) {
        parts.push_back(fmt::format(R"("xMult": {})", amounts.xMult));
    }
    return fmt::format("{{{}}}", fmt::join(parts, ", "));
}

std::string conventionsJson(const Conventions& conventions, OpenConventions open) {
    std::vector<std::string> lines;
    for (size_t i = 0; i < conventionCount; ++i) {
        if (open[i]) {
            continue;
        }
        const ConventionField& field = conventionFields()[i];
        const std::string_view value = field.values[field.get(conventions)];
        const bool literal = field.values[0] == "0" || field.values[0] == "false";
        lines.push_back(
            fmt::format(R"("{}": {})", field.name, literal ? std::string(value) : jsonString(value)));
    }
    return objectOfLines(lines, "  ");
}

std::string animatorJson(const Animator& animator) {
    return fmt::format(
        R"({{"beatMs": {}, "slowBeatMs": {}, {}"toleranceMs": {}, "shownRounding": "{}"}})", animator.beatMs,
        animator.slowBeatMs,
        animator.engineSlowdown ? fmt::format(R"("engineSlowdown": {}, )", *animator.engineSlowdown) : "",
        animator.toleranceMs, animator.shownRounding == Rounding::Floor ? "floor" : "nearest");
}

} // namespace

OrProblem<Ruleset> parseRuleset(std::string_view text, const std::string& place,
                                std::vector<Problem>& warnings) {
    simdjson::dom::parser parser;
    try {
        const json::Element root =
            json::parse(parser, text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text);
        json::Element wrapped;
        return rulesetFrom(root["ruleset"].get(wrapped) == simdjson::SUCCESS ? wrapped : root, place,
                           warnings);
    } catch (const json::BadValue& bad) {
        return problemWith(place, bad.cause);
    }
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

std::string embeddedText(const Ruleset& rules) { return rules.original + rules.siblings; }

std::string embeddedRulesetJson(const Ruleset* rules) {
    return fmt::format(R"({{"ruleset":{}}})", rules != nullptr ? embeddedText(*rules) : "null");
}

std::string rulesetJson(const Ruleset& rules, const std::vector<std::string>& notes) {
    const auto quotedAll = [](std::vector<std::string> texts) {
        std::transform(texts.begin(), texts.end(), texts.begin(), jsonString);
        return texts;
    };
    std::vector<std::string> members{R"("name": )" + jsonString(rules.name)};
    if (rules.learned) {
        members.emplace_back(R"("learned": true)");
    }
    if (!notes.empty()) {
        members.push_back(R"("notes": )" + objectOfLines(quotedAll(notes), "  ", "[]"));
    }
    if (!rules.builds.empty()) {
        members.push_back(fmt::format(R"("builds": [{}])", fmt::join(quotedAll(rules.builds), ", ")));
    }
    if (!rules.open.all()) {
        members.push_back(R"("conventions": )" + conventionsJson(rules.conventions, rules.open));
    }
    if (rules.mercyCap) {
        members.push_back(fmt::format(R"("mercyCap": {})", *rules.mercyCap));
    }
    if (rules.engineMomentMinChips) {
        members.push_back(fmt::format(R"("engineMomentMinChips": {})", *rules.engineMomentMinChips));
    }
    for (const Place place : allPlaces) {
        std::vector<std::string> lines;
        for (const auto& [id, amounts] : rules.at(place)) {
            const auto coded = rules.coded.find({place, id});
            lines.push_back(jsonString(id.text()) + ": " +
                            (coded != rules.coded.end() ? ruleJson(*coded->second) : amountsJson(amounts)));
        }
        if (!lines.empty()) {
            members.push_back(fmt::format(R"("{}": {})", tableNameOf(place), objectOfLines(lines, "  ")));
        }
    }
    if (rules.animator != Animator{}) {
        members.push_back(R"("animator": )" + animatorJson(rules.animator));
    }
    if (rules.simulation) {
        members.push_back(R"("simulation": )" + rules.simulation->original);
    }
    return objectOfLines(members, "") + "\n";
}

} // namespace cascade
