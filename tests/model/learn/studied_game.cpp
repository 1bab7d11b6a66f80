#include "tests/model/learn/studied_game.h"

#include "model/rules/resolver.h"
#include "model/scoring/hand_total.h"
#include "tests/support/hands.h"
#include "tests/support/rules.h"

#include <fmt/format.h>

namespace cascade::testing {
namespace {

/// Expands a grammar of rules, in which `<name>` stands for any of that name's forms.
std::string expanded(std::string text, std::mt19937_64& random) {
    static const std::map<std::string, std::vector<std::string>> forms{
        {"n", {"2", "3", "4", "5", "8"}},
        {"x", {"1.25", "1.5", "2", "3"}},
        {"gift", {R"("chips": <n>0)", R"("mult": <n>)", R"("xMult": <x>)", R"("chips": <n>5, "mult": <n>)"}},
        {"cards",
         {R"("suits": ["H"])", R"("suits": ["S", "C"])", R"("ranks": ["J", "Q", "K"])",
          R"("ranks": ["A", 4, 9])", R"("ranks": [2, 3, 4, 5])", R"("sticker": true)", R"("suitOf": "trump")",
          R"("position": "drawn")", R"("suits": ["H", "D"], "position": "last")"}},
        {"count",
         {R"("of": "gold")", R"("of": "counters.$id")", R"("of": "$self.beads")", R"("of": "hits")",
          R"("of": "tray")", R"("of": "toLeft")", R"("of": "cards", <cards>)", R"("of": "distinctSuits")",
          R"("of": "gold", "step": <n>)", R"("of": "total", "from": "dealerUp")",
          R"("of": "total", "minus": "gold")", R"("of": "lowest")"}},
        {"test",
         {R"("total": {"min": 19})", R"("total": 20)", R"("hardTotal": {"min": 14, "max": 18})",
          R"("hits": 0)", R"("boss": true)", R"("gold": {"min": 10})", R"("cards": {<cards>})",
          R"("every": {"suits": ["S", "C"]})", R"("total": {"modulo": 2, "is": 0})", R"("archetype": "long")",
          R"("toRight": 0)", R"("cards": {"from": "dealerUp", "ranks": ["A", 10, "J", "Q", "K"]})"}},
        {"when",
         {"{<test>}", "{<test>}", R"({<test>, "and": {"softener": true}})", R"([{<test>}, {"soft": true}])"}},
        {"rule",
         {"<gift>", R"(<gift>, "when": <when>)", R"(<gift>, "when": <when>)",
          R"(<gift>, "each": {<cards>}, "again": <again>)",
          R"(<gift>, "each": {<cards>}, "again": <again>, "when": {"boss": false})",
          R"("chips": <n>, "per": {"of": "hardTotal", "position": "this"}, "each": {<cards>}, "again": <again>)",
          R"("mult": <n>, "per": {<count>})", R"("xMult": {"add": 0.<n>, "per": {<count>}, "min": 1})",
          R"("chips": <n>, "per": {<count>}, "showsZero": true)",
          R"("xMult": <x>, "per": {"of": "cards", <cards>})",
          R"("chips": {"base": 60, "add": -<n>, "per": "gold", "min": 0})",
          R"("mult": {"per": "gold", "max": 1<n>})", R"(<gift>, "when": {<test>}, "otherwise": {"mult": 1})",
          R"("parts": [{"chips": <n>0, "when": {<test>}}, {"xMult": <x>, "when": {<test>}}])",
          R"("retriggers": {<cards>}, <repeating>)",
          R"("retriggers": {"position": "first"}, "times": 2, "when": {<test>}, <repeating>)",
          R"("copies": "<target>", "reads": "<reads>")"}},
        {"again", {"true", "false"}},
        {"repeating",
         {R"("repeatOrder": "atOnce")", R"("repeatOrder": "afterByCard", "repeatsStickerXMult": false)"}},
        {"target", {"left", "right", "leftmost", "rightmost"}},
        {"reads", {"theirs", "own"}},
    };
    // A game's resolver settles these once for all its charms.
    const uint64_t resolver = random();
    for (size_t open = text.find('<'); open != std::string::npos; open = text.find('<')) {
        const size_t length = text.find('>', open) - open + 1;
        const std::string name = text.substr(open + 1, length - 2);
        const auto& choices = forms.at(name);
        text.replace(open, length,
                     choices[(name == "again" ? resolver : (name == "repeating" ? resolver / 2 : random())) %
                             choices.size()]);
    }
    return text;
}

} // namespace

StudiedGame::StudiedGame(const std::string& arcana, uint64_t seed, const std::string& others)
    : rules(rulesetFrom(fmt::format(
          R"({{"arcana": {{{}}}, {}}})", arcana,
          others.empty()
              ? R"("archetypes": {"short": {"chips": 10, "mult": 1}, "long": {"chips": 30, "mult": 2}})"
              : others))),
      random_(seed) {}

StudiedGame StudiedGame::random(uint64_t seed, size_t count) {
    std::mt19937_64 random(seed);
    std::string arcana;
    for (size_t i = 0; i < count; ++i) {
        arcana += fmt::format(R"({}"charm{}": {{<rule>}})", i > 0 ? ", " : "", i);
    }
    const std::string levelled =
        R"({"chips": {"base": <n>0, "add": <n>, "per": {"of": "levels.$id", "absent": 1, "offset": -1}}, "mult": <n>})";
    const std::string others =
        R"("stickers": {"foil": {"chips": <n>0}, "poly": {"xMult": <x>}, "holo": {"mult": <n>, "when": {"boss": false}}},
        "houseRules": {"deputy": {"xMult": <x>, "when": {<test>}}}, "archetypes": {"short": )" +
        levelled + R"(, "long": )" + levelled + "}";
    arcana = expanded(arcana, random);
    return {arcana, seed, expanded(others, random)};
}

Card StudiedGame::draw() {
    return {static_cast<Rank>(below(rankCount)), static_cast<Suit>(below(suitCount))};
}

HandSpec StudiedGame::deal() {
    const auto idsOf = [&](Place place) {
        std::vector<Name> ids;
        for (const auto& entry : rules.at(place)) {
            ids.insert(ids.begin() + static_cast<ptrdiff_t>(below(ids.size() + 1)), entry.first);
        }
        return ids;
    };
    const auto number = [&](size_t bound) { return StateValue{static_cast<int64_t>(below(bound))}; };
    HandSpec spec;
    do {
        spec = {.cards = {draw(), draw()}, .softener = below(3) > 0};
        for (const int standsOn = 12 + static_cast<int>(below(7)); HandTotal(spec.cards).value() < standsOn;
             ++spec.hitCount) {
            spec.cards.push_back(draw());
        }
        spec.outcome = HandTotal(spec.cards).bust() ? Outcome::Bust : Outcome::Win;
    } while (!scores(spec));
    for (Card& card : spec.cards) {
        if (!rules.at(Place::Sticker).empty() && below(5) == 0) {
            card.sticker = Effect{.id = idsOf(Place::Sticker)[0]};
        }
    }
    spec.archetype = Effect{.id = Name(spec.cards.size() > 2 ? "long" : "short")};
    if (!rules.at(Place::HouseRule).empty() && below(2) == 0) {
        spec.houseRules.push_back({.id = idsOf(Place::HouseRule)[0]});
    }
    std::vector<Name> tray = idsOf(Place::Arcanum);
    tray.resize(std::min(tray.size(), 2 + below(4)));
    RunState counters;
    for (const Name id : tray) {
        spec.entryStates.push_back({{"beads", number(5)}});
        spec.arcana.push_back({.id = id, .state = static_cast<uint16_t>(spec.entryStates.size())});
        if (const StateValue count = number(6); count != StateValue{int64_t{0}}) {
            counters.push_back({std::string(id.text()), count});
        }
    }
    std::ranges::sort(counters, {}, &RunState::value_type::name);
    const RunState levels{{std::string(spec.archetype->id.text()), {static_cast<int64_t>(2 + below(3))}}};
    spec.runState = {{"boss", {below(3) == 0}},
                     {"counters", {counters}},
                     {"dealerUp", {std::string(nameOf(draw()).text())}},
                     {"gold", number(25)},
                     {"levels", {below(2) == 0 ? levels : RunState()}},
                     {"trump", {std::string(nameOf(draw().suit))}}};
    return spec;
}

Observation StudiedGame::score(const HandSpec& spec) const {
    Contributions fired;
    contribute(boundTo(rules, spec), fired);
    for (auto& queue : fired) {
        for (Contribution& firing : queue) {
            firing.card = noCard;
            firing.via = {};
        }
    }
    return {spec, fired};
}

std::vector<Observation> StudiedGame::play(size_t hands) {
    std::vector<Observation> played;
    while (played.size() < hands) {
        played.push_back(score(deal()));
    }
    return played;
}

size_t StudiedGame::falseAlarms(const LearnedGame& learned, size_t hands) {
    StudiedGame guess = *this;
    guess.rules = {};
    learned.writeInto(guess.rules);
    size_t alarms = 0;
    for (const Observation& real : play(hands)) {
        const Observation claimed = guess.score(real.spec);
        const auto& unknown = claimed.fired.unknown;
        bool agrees = !unknown.empty() ||
                      (sameFirings(claimed.fired[Queue::Cards], real.fired[Queue::Cards]) &&
                       sameFirings(claimed.fired[Queue::StickersTimes], real.fired[Queue::StickersTimes]));
        forEachEffect(real.spec, [&](Place place, size_t slot, const Effect&) {
            const Seat seat{place, static_cast<int32_t>(slot)};
            agrees = agrees && (contains(unknown, seat) ||
                                sameFirings(Sighting(claimed, seat).fired, Sighting(real, seat).fired));
        });
        alarms += agrees ? 0 : 1;
    }
    return alarms;
}

} // namespace cascade::testing
