#include "model/profile/input_survey.h"

#include "model/profile/convention_poll.h"

namespace cascade {

bool InputSurvey::wanted(const RuleBook& rules) const {
    return !taken_ &&
           (rules.given.empty() || rules.byBuild || (rules.given[0]->learned && rules.given[0]->open.any()));
}

void InputSurvey::take(std::vector<Hand> hands, const RuleBook& rules) {
    if (!hands.empty()) {
        std::call_once(taking_, [&] {
            hands_ = std::move(hands);
            rules_ = rules;
            taken_ = true;
        });
    }
}

void InputSurvey::conclude() {
    std::vector<ConventionPoll::Voter> voters;
    OpenConventions open;
    for (const Hand& hand : hands_) {
        const ChosenRules chosen = rules_.choose(hand).value_or(ChosenRules());
        const auto witness = witnessOf(hand, true);
        if (chosen.rules == nullptr) {
            continue;
        }
        if (chosen.source == RulesSource::Demo) {
            findings_.anotherGame |= hasForeignId(hand.spec, *chosen.rules);
            findings_.onTrust |= keepsItsNumbers(hand.spec, *chosen.rules) &&
                                 (witnessOf(hand, false) || findings_.anotherGame);
        } else if (chosen.rules->learned && open.none()) {
            open = chosen.rules->open;
            findings_.readings.likeliest = chosen.rules->conventions;
        }
        if (witness && (chosen.source == RulesSource::Demo || chosen.rules->learned)) {
            voters.push_back({&hand.spec, hand.track(*witness), hand.track(TrackId::Ui)});
        }
    }
    if (findings_.onTrust) {
        findings_.readings = ConventionPoll(voters).readings();
    } else if (open.any()) {
        findings_.readings =
            ConventionPoll(voters, Readings::opening(open, findings_.readings.likeliest)).readings();
        findings_.polledFor = rules_.given.size() == 1 && !rules_.byBuild ? rules_.given[0] : nullptr;
    }
    hands_ = {};
    concluded_ = true;
}

const InputSurvey::Findings& InputSurvey::awaitFindings() {
    static const Findings nothing;
    if (taken_) {
        std::call_once(concluding_, &InputSurvey::conclude, this);
    }
    return concluded_ ? findings_ : nothing;
}

std::optional<TrackId> witnessOf(const Hand& hand, bool orGolden) {
    for (const TrackId id : {TrackId::Harness, TrackId::Ui, TrackId::Golden}) {
        const Track* track = hand.track(id);
        if (track != nullptr && track->hasEvents && (orGolden || id != TrackId::Golden)) {
            return id;
        }
    }
    return std::nullopt;
}

bool hasForeignId(const HandSpec& spec, const Ruleset& rules) {
    bool foreign = false;
    forEachEffect(spec, [&](Place place, size_t, const Effect& effect) {
        foreign = foreign || (effect.written.empty() && (effect.bare || place != Place::Sticker) &&
                              !knownId(rules, place, effect.id));
    });
    return foreign;
}

bool keepsItsNumbers(const HandSpec& spec, const Ruleset& demo) {
    bool keeps = false;
    forEachEffect(spec, [&](Place place, size_t, const Effect& effect) {
        const auto known = demo.at(place).find(effect.id);
        const bool givesNothing =
            place == Place::Sticker || (known != demo.at(place).end() && known->second == Amounts());
        keeps |= effect.written.empty() && (effect.bare || !givesNothing);
    });
    return keeps;
}

bool lacksNumbers(const HandSpec& spec) {
    if (spec.archetype && spec.archetype->written.empty()) {
        return true;
    }
    bool lacks = false;
    forEachEffect(spec, [&](Place place, size_t, const Effect& effect) {
        lacks |= effect.written.empty() && (effect.bare || place != Place::Sticker);
    });
    return lacks;
}

} // namespace cascade
