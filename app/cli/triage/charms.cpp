#include "app/cli/console/text_table.h"
#include "app/cli/frame/command.h"
#include "model/laws/law_words.h"
#include "model/rules/rule_words.h"
#include "recorder/json/json_writer.h"
#include "recorder/json/rule_json.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace cascade::cli {
namespace {

void writeLaws(JsonWriter& json, std::span<const LawPtr> laws) {
    json.key("laws").beginArray();
    for (const LawPtr& law : laws) {
        json.beginObject().member("state", law->state.text()).member("text", sentenceOf(*law));
        json.key("finePrint").array(finePrintOf(*law)).member("enforced", law->enforced()).endObject();
    }
    json.endArray();
}

std::string cardJson(Place place, Name id, const Rule& rule, std::span<const LawPtr> laws) {
    std::string line;
    JsonWriter json(line);
    json.beginObject().member("place", tableNameOf(place)).member("id", id.text());
    json.member("text", sentenceOf(rule)).key("finePrint").array(finePrintOf(rule));
    json.key("reads").array(stateReadBy(rule), [](Name path) { return path.text(); });
    json.member("recorded", rule.alwaysRecorded()).key("rule").raw(ruleJson(rule));
    writeLaws(json, laws);
    json.endObject();
    return line;
}

/// For an owner with no card: the run, the hand, or an effect that has laws alone.
std::string lawsLine(Name owner, std::span<const LawPtr> laws) {
    std::string line;
    JsonWriter json(line);
    json.beginObject()
        .member("place", lawsSection)
        .member("id", owner.text())
        .member("text", sentenceOf(laws));
    writeLaws(json, laws);
    json.endObject();
    return line;
}

std::string lawTable(const Ruleset& rules, Paint paint) {
    TextTable table({"law of", "what the engine does"});
    for (const auto& [owner, laws] : rules.laws) {
        for (const LawPtr& law : laws) {
            const std::string_view name =
                owner == ofTheRun() ? "the run" : (owner == ofTheHand() ? "a hand" : owner.text());
            table.addRow({{std::string(name), Tone::Strong},
                          {sentenceOf(*law), law->enforced() ? Tone::Plain : Tone::Caution}});
            for (const std::string& remark : finePrintOf(*law)) {
                table.addRow({{""}, {"(" + remark + ")", Tone::Quiet}});
            }
        }
    }
    return table.render(paint);
}

class CharmsCommand : public Command {
public:
    Usage declare() override {
        Usage usage{"charms", "Print a ruleset as a list of cards, in words"};
        usage.require("RULES", "A ruleset", textInto(path_));
        usage.addFlag("--json", "Print JSON: a line for each effect", json_);
        usage.footer =
            R"(Hold it against what the game's cards say: where the two differ, one of them has a bug.

Examples:
  cascade calibrate recordings/ --out rules.json
  cascade charms rules.json)";
        return usage;
    }

    Exit run(Console& console) override {
        std::vector<Problem> warnings;
        const auto rules = loadRuleset(path_, warnings);
        console.reportAll(warnings);
        if (!console.accepts(rules)) {
            return Exit::Trouble;
        }
        std::string text;
        for (const Place place : {Place::Arcanum, Place::HouseRule, Place::Sticker, Place::Archetype}) {
            TextTable table({std::string(nameOf(place)), "what it does"});
            for (const auto& entry : rules->at(place)) {
                const Rule rule = *ruleOf(*rules, place, entry.first);
                const auto finePrint = finePrintOf(rule);
                table.addRow(
                    {{std::string(entry.first.text()), Tone::Strong},
                     {sentenceOf(rule) +
                          (finePrint.empty() ? "" : fmt::format(" ({})", fmt::join(finePrint, "; "))),
                      rule.recorded ? Tone::Caution : Tone::Plain}});
                text += json_ ? cardJson(place, entry.first, rule,
                                         lawsOf(*rules, place >= Place::HouseRule ? entry.first : Name())) +
                                    "\n"
                              : "";
            }
            if (!json_ && !rules->at(place).empty()) {
                text += (text.empty() ? "" : "\n") + table.render(console.paint());
            }
        }
        for (const auto& [owner, laws] : rules->laws) {
            const bool hasCard =
                rules->at(Place::Arcanum).contains(owner) || rules->at(Place::HouseRule).contains(owner);
            text += json_ && !hasCard ? lawsLine(owner, laws) + "\n" : "";
        }
        if (!json_ && !rules->laws.empty()) {
            text += (text.empty() ? "" : "\n") + lawTable(*rules, console.paint());
        }
        console.print(text.empty() && !json_ ? "The ruleset has no effects.\n" : text);
        return Exit::Done;
    }

private:
    std::string path_;
    bool json_ = false;
};

} // namespace

std::unique_ptr<Command> makeCharms() { return std::make_unique<CharmsCommand>(); }

} // namespace cascade::cli
