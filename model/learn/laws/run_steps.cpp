#include "model/learn/laws/run_steps.h"

#include "model/learn/effects/separation.h"

namespace cascade {
namespace {

/// Each is tried in every law, and a game has a dozen.
constexpr size_t mostFields = 24;

Requirement outcomeIs(std::string_view outcome) {
    return atLeast({.kind = FeatureKind::Outcome, .ids = {Name(outcome)}}, 1);
}

/// An effect that scores nothing and changes no score may be there for the engine's sake.
bool hasNoKnownBusiness(const Rule& rule) {
    return std::ranges::all_of(rule.clauses,
                               [](const Clause& own) { return onlyAlters(own) || own == Clause(); });
}

/// What a table keeps under an effect's id or slot is that effect's, whose law would else read its own
/// change.
bool isTheRunsOwn(std::string_view path, const Ruleset& rules) {
    for (size_t dot = path.find('.'); dot != std::string_view::npos; dot = path.find('.', dot + 1)) {
        const std::string_view key = path.substr(dot + 1, path.find('.', dot + 1) - dot - 1);
        if (key.find_first_not_of("0123456789") == std::string_view::npos ||
            rules.at(Place::Arcanum).contains(Name(key)) || rules.at(Place::HouseRule).contains(Name(key))) {
            return false;
        }
    }
    return path.find('$') == std::string_view::npos;
}

} // namespace

bool isOneValue(const StateShape& shape) {
    return !shape.collection && (shape.flag || !shape.numbers.empty() || !shape.texts.empty());
}

RunSteps::RunSteps(std::span<const LawSighting> hands) {
    // Null where several hands share the place, so that nothing tells which was played after which.
    std::map<RunPlace, const RunHand*> byPlace;
    for (const auto& [hand, place] : hands) {
        if (place && !byPlace.try_emplace(*place, &hand).second) {
            byPlace[*place] = nullptr;
        }
    }
    for (const auto& [hand, place] : hands) {
        const auto later = place && byPlace[*place] != nullptr ? byPlace.find(place->next()) : byPlace.end();
        if (later != byPlace.end() && later->second != nullptr) {
            steps_.push_back({&hand, later->second});
            owned_.emplace_back(hand, *later->second, noEffect, noEffect);
        }
    }
    views_ = mapped(owned_, &StepView::earlier);
    runState_ = filtered(surveyState(views_), [&](const StateShape& shape) {
        return isOneValue(shape) && isTheRunsOwn(shape.path.text(), *steps_.front().earlier->rules);
    });
    runState_.resize(std::min(runState_.size(), mostFields));
    if (!steps_.empty()) {
        findChanges();
        findKinds();
    }
}

void RunSteps::findChanges() {
    changes_ = {{.kind = FeatureKind::HouseRules, .change = true},
                {.kind = FeatureKind::Tray, .change = true}};
    for (const StateShape& shape : runState_) {
        changes_.push_back({.kind = FeatureKind::State, .path = shape.path, .change = true});
    }
    for (const auto& [key, text] : steps_.front().earlier->meta->entries) {
        const Feature change{
            .kind = FeatureKind::State, .path = Name(std::string(metaRoot) + key), .change = true};
        const auto steady = static_cast<size_t>(std::ranges::count_if(views_, [&](const Viewpoint& view) {
            return isRecorded(change, view) && valueOf(change, view) == 0;
        }));
        // A round lasts for some hands. What changes with each is a clock or a serial number, and a flag says
        // how a hand was recorded, which a law must not excuse.
        const bool isAStep =
            key.find_first_of(".$") == std::string::npos && key.size() < limits::nameBytes / 2;
        if (isAStep && steady * 2 > views_.size() && text != "true" && text != "false" &&
            changes_.size() < 2 * mostFields) {
            changes_.push_back(change);
        }
    }
}

void RunSteps::findKinds() {
    kinds_ = mapped(outcomeNames, outcomeIs);
    const auto addIfSeen = [&](const Requirement& kind) {
        if (std::ranges::any_of(views_, [&](const Viewpoint& view) { return holds(kind, view); })) {
            kinds_.push_back(kind);
        }
    };
    for (const Feature& change : changes_) {
        // Charms come and go in the shop, which other changes show as well.
        if (change.kind != FeatureKind::Tray) {
            addIfSeen(atLeast(change, 1));
            addIfSeen(atMost(change, -1));
        }
    }
    for (const StateShape& shape : filtered(runState_, std::mem_fn(&StateShape::flag))) {
        addIfSeen(atLeast({.kind = FeatureKind::Flag, .path = shape.path}, 1));
    }
    const Ruleset& rules = *steps_.front().earlier->rules;
    for (const Place place : {Place::HouseRule, Place::Arcanum}) {
        for (const auto& [id, amounts] : rules.at(place)) {
            const Rule rule = *ruleOf(rules, place, id);
            if (hasNoKnownBusiness(rule) && !rule.alwaysRecorded()) {
                addIfSeen(
                    atLeast({.kind = place == Place::Arcanum ? FeatureKind::Held : FeatureKind::HouseRule,
                             .ids = {id}},
                            1));
            }
            if (std::ranges::any_of(rule.clauses, [](const Clause& own) {
                    return own.modifies && own.modifies->manner == Manner::Silences;
                })) {
                addOnce(kinds_, atLeast({FeatureKind::Silenced}, 1));
            }
        }
    }
}

VocabularyFor RunSteps::wordsFor(const Law& law, Breadth reach) const {
    return [this, state = law.state, absent = law.absent, isText = !law.cycle.empty(),
            reach](std::span<const Viewpoint> views) {
        Vocabulary words = vocabularyFor(views, reach);
        // The outcome says what a bust is, and the tray's sum would stand in for the state itself.
        std::erase_if(words.quantities, [](const Quantity& own) {
            return own.feature.kind == FeatureKind::Bust || own.feature.path.text().starts_with("$tray");
        });
        Feature outcome{FeatureKind::Outcome};
        outcome.ids = mapped(outcomeNames, [](std::string_view name) { return Name(name); });
        std::ranges::sort(outcome.ids);
        words.categories.push_back(outcome);
        append(words.quantities,
               std::array<Quantity, 2>{{{{FeatureKind::Score}}, {{FeatureKind::Silenced}}}});
        if (!isText) {
            const Feature itself{.kind = FeatureKind::State, .path = state, .absent = absent.value_or(0)};
            words.quantities.insert(words.quantities.begin(), {itself});
            // For a record, such as the best score so far.
            words.quantities.push_back({{FeatureKind::Score}, Combination::Minus, itself});
        }
        for (const Feature& change :
             filtered(changes_, [&](const Feature& own) { return own.path != state; })) {
            words.quantities.push_back({change});
        }
        return words;
    };
}

const Condition& RunSteps::shopIsOpen() const {
    std::call_once(shopSought_, [&] {
        std::array<std::vector<Viewpoint>, 2> views;
        for (size_t i = 0; i < steps_.size(); ++i) {
            const bool bought = std::ranges::any_of(steps_[i].later->spec.arcana, [&](const Effect& own) {
                return tenureOf(steps_[i].earlier->spec, own.id).copies == 0;
            });
            views[bought ? 0 : 1].push_back(views_[i]);
        }
        const auto found = separate(views[0], views[1], [&](std::span<const Viewpoint>) {
            const auto ofTheSpec =
                filtered(changes_, [](const Feature& own) { return own.kind != FeatureKind::Tray; });
            return Vocabulary{mapped(ofTheSpec, [](const Feature& own) { return Quantity{own}; })};
        });
        shopIsOpen_ = found ? found->condition : Condition();
        for (auto& way : shopIsOpen_.ways) {
            way.resize(1);
        }
    });
    return shopIsOpen_;
}

} // namespace cascade
