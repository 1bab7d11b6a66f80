#include "tests/support/hands.h"

#include "app/tasks/options/game_fit.h"
#include "model/profile/survey/survey.h"
#include "model/rules/binding.h"
#include "model/rules/resolver.h"
#include "model/text/numbers.h"
#include "model/words/verdict_words.h"
#include "recorder/json/hand_json.h"
#include "recorder/json/hand_parser.h"
#include "recorder/json/ruleset_text.h"
#include "recorder/output/json_lines.h"

#include <fmt/format.h>

namespace cascade::testing {

CheckSettings demoSettings() { return {.rules = {.given = {demoRuleset()}}}; }

CheckSettings settingsWith(std::string_view rulesetJson) {
    std::vector<Problem> warnings;
    const auto rules = parseRuleset(rulesetJson, "rules", warnings);
    if (!rules) {
        throw std::invalid_argument(rules.error().text());
    }
    return settingsOf(*rules);
}

CheckSettings settingsOf(Ruleset rules) {
    return {.rules = {.given = {std::make_shared<const Ruleset>(std::move(rules))}}};
}

CheckSettings surveyed(const std::vector<Hand>& hands, CheckSettings settings) {
    Survey survey;
    do {
        survey = survey.again();
        for (const Hand& hand : hands) {
            const Evaluation bound = evaluate(hand, settings, Depth::Ask);
            if (const Track* track = bound.error ? nullptr : trustedTrack(bound)) {
                survey.add(bound.hand.spec, *track, termsFor(bound, settings.profile));
            }
        }
    } while (!survey.conclusive());
    settings.profile = survey.profile();
    return settings;
}

Hand handFrom(std::string_view json) {
    Hand hand;
    if (const auto parsed = HandParser().parse(json, hand); !parsed) {
        throw std::invalid_argument(parsed.error().field + ": " + parsed.error().cause);
    }
    hand.original.clear();
    return evaluate(hand, demoSettings(), Depth::Bind).hand;
}

HandSpec boundTo(const Ruleset& rules, HandSpec spec) {
    std::vector<BindingNote> notes;
    if (const auto bound = cascade::bind(spec, rules, notes); !bound) {
        throw std::invalid_argument(bound.error().cause);
    }
    return spec;
}

Events resolved(const HandSpec& spec, const Conventions& conventions) {
    Events events;
    if (const auto result = resolve(spec, conventions, events); !result) {
        throw std::invalid_argument(result.error().cause);
    }
    return events;
}

Explanation explained(const HandSpec& spec, const Conventions& conventions) {
    const CheckSettings settings = settingsOf({.conventions = conventions});
    Hand hand;
    hand.spec = selfContained(spec);
    const Evaluation evaluation = evaluate(hand, settings);
    if (evaluation.error) {
        throw std::runtime_error(sentenceOf(evaluation));
    }
    return explain(evaluation, settings);
}

int64_t sumOfShares(const Explanation& why) {
    int64_t sum = 0;
    for (const Share& share : why.shares.parts) {
        sum += share.points;
    }
    return sum;
}

Track healthyHarness(const HandSpec& spec, const Conventions& conventions) {
    return recordedFrom(resolved(spec, conventions), conventions);
}

Track animated(const Track& harness, bool slowMode) {
    Track ui{.hasEvents = true, .slowMode = slowMode, .voiceRecorded = true};
    double now = 0;
    for (const RecordedEvent& event : harness.events) {
        const Event& values = event.values;
        FieldSet fields = (event.fields & FieldSet{Field::Type, Field::Source, Field::Slot}) |
                          FieldSet{Field::AtMs, Field::ShownChips, Field::ShownMult};
        Beat beat{now, grouped(values.chips), fmt::format("×{:.1f}", values.mult)};
        if (event.is(EventType::FinalScore)) {
            fields.add(Field::ShownScore);
            beat.score = grouped(values.score);
        }
        if (values.engineMoment) {
            fields.add(Field::Voice);
            beat.voice = Name(engineVoice);
        }
        ui.events.push_back(
            {{.type = values.type, .slot = values.slot, .source = values.source}, fields, event.unknownType});
        ui.beats.push_back(beat);
        now += (slowMode ? 800 : 400) * (values.engineMoment ? 2 : 1);
    }
    return ui;
}

Hand healthyHand(std::string_view json) {
    Hand hand = handFrom(json);
    const Track harness = healthyHarness(hand.spec);
    hand.addTrack(TrackId::Harness) = harness;
    hand.addTrack(TrackId::Ui) = animated(harness);
    return hand;
}

Track trackWithMagician(double mult, HandSpec spec) {
    spec.arcana.at(1).amounts.mult = mult;
    return healthyHarness(spec);
}

HandSpec randomSpec(std::mt19937_64& random) {
    const auto pick = [&](Place place) {
        const auto& table = demoRuleset()->at(place);
        const auto entry = std::next(table.begin(), static_cast<ptrdiff_t>(random() % table.size()));
        return effectWith(place, entry->first, entry->second);
    };
    HandSpec spec{.archetype = pick(Place::Archetype),
                  .softener = random() % 4 != 0,
                  .mercyCap = 100,
                  .engineMomentMinChips = 100};
    int total = 0;
    while (total < 16) {
        Card card{static_cast<Rank>(random() % rankCount), static_cast<Suit>(random() % suitCount)};
        if (random() % 4 == 0) {
            card.sticker = pick(Place::Sticker);
        }
        total += hardPips(card.rank);
        spec.cards.push_back(card);
    }
    spec.outcome = total > 21 ? Outcome::Bust : Outcome::Win;
    spec.hitCount = static_cast<int32_t>(spec.cards.size()) - 2;
    if (random() % 2 == 0) {
        spec.houseRules.push_back(pick(Place::HouseRule));
    }
    for (uint64_t count = random() % 6; count > 0; --count) {
        spec.arcana.push_back(pick(Place::Arcanum));
    }
    return selfContained(spec);
}

std::string jsonLines(const std::vector<Hand>& hands) {
    std::string lines;
    RulesetPtr embedded;
    for (const Hand& hand : hands) {
        appendHandLine(lines, embedded, hand);
    }
    return lines;
}

} // namespace cascade::testing
