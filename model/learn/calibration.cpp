#include "model/learn/inference_steps.h"
#include "model/profile/rule_book.h"
#include "model/profile/survey/bend_evidence.h"
#include "model/reference/reference.h"
#include "model/reference/trust.h"
#include "model/rules/binding.h"
#include "model/rules/resolver.h"
#include "model/rules/rule_words.h"
#include "model/text/numbers.h"

#include <fmt/format.h>

#include <atomic>
#include <set>

namespace cascade {
namespace {

/// Makes the resolver's answers the hands' harness tracks, and drops the hands that it refuses.
void putToResolver(std::vector<Hand>& hands, const CalibrationTerms& terms) {
    auto answers = terms.resolver(mapped(hands, &Hand::spec));
    for (size_t i = 0; i < hands.size(); ++i) {
        if (!answers[i]) {
            hands[i].removeTracks();
            continue;
        }
        adoptArchetype(hands[i].spec, *answers[i]);
        // Whichever build dealt the hand, this one scored it.
        hands[i].meta.reset();
        hands[i].origin = {};
        hands[i].addTrack(TrackId::Harness) = std::move(*answers[i]);
    }
    std::erase_if(hands, [](const Hand& hand) { return calibrationTrack(hand) == nullptr; });
}

std::vector<SoundHand> soundHands(const std::vector<Hand>& hands, const AllowedConventions& allowed,
                                  const CalibrationTerms& terms) {
    std::vector<SoundHand> sound(hands.size());
    forEachHand(hands.size(), terms.sideBySide, [&](size_t i) {
        // The dealer's line is the UI's, and may be wrong on its own.
        for (const Track* ui : {hands[i].track(TrackId::Ui), static_cast<const Track*>(nullptr)}) {
            if (!sound[i].audit.addsUp) {
                sound[i] = {&hands[i], withItsLimits(hands[i], {.ui = ui})};
                sound[i].audit = audit(sound[i].spec, *calibrationTrack(hands[i]), allowed, {.ui = ui});
            }
        }
    });
    std::erase_if(sound, [](const SoundHand& own) { return !own.audit.addsUp; });
    return sound;
}

/// Gives each hand's spec the numbers that its effects bend, and returns those that bend more than pips.
std::set<Name> adoptBends(std::vector<Hand>& hands) {
    BendEvidence evidence;
    std::vector<std::vector<NumberSeen>> numbers;
    for (Hand& hand : hands) {
        forEachEffect(hand.spec,
                      [](Place, size_t, Effect& effect) { effect.onTrust = effect.written.empty(); });
        evidence.add(hand.spec, numbers.emplace_back(numbersIn(hand.spec, *calibrationTrack(hand), {}, {})));
    }
    Profile profile;
    evidence.conclude(profile);
    std::set<Name> benders;
    for (size_t i = 0; i < hands.size(); ++i) {
        for (const NumberSeen& seen : numbers[i]) {
            const std::vector<Name> held = seen.bent ? possibleBenders(hands[i].spec) : std::vector<Name>();
            const auto effect = benderOf(seen, held, profile.benders);
            // Pips have their place in a rule, where even a few hands' worth can be taken on trust.
            const bool ofPips = seen.number == StepNumber::Pips;
            if (effect && !ofPips) {
                benders.insert(*effect);
            }
            if (effect || (ofPips && benderOf(seen, held, profile.possibleBenders))) {
                bendTo(seen, hands[i].spec);
            }
        }
    }
    return benders;
}

std::vector<Observation> observationsOf(const std::vector<SoundHand>& hands) {
    std::vector<Observation> observations;
    for (const auto& [hand, spec, audit] : hands) {
        if (scores(hand->spec) && !audit.blanks.from) {
            const std::string_view build = hand->metaValue("build");
            HandSpec played = hand->spec;
            played.conventions = audit.conventions;
            observations
                .emplace_back(std::move(played), audit.contributions,
                              build.empty() ? hand->origin.file : Name(build))
                .name = hand->displayName();
        }
    }
    return observations;
}

/// The sentence comes first or last, by which a later calibration knows its own values.
std::string detailOf(const LearnedRule& effect) {
    const std::string sentence = sentenceOf(effect.rule);
    const std::string sightings = counted(effect.sightings, "sighting");
    const std::string exceptions = grouped(static_cast<int64_t>(effect.exceptions));
    switch (effect.grasp) {
    case Grasp::Learned:
    case Grasp::LearnedExcept:
        return fmt::format("{} ({}{})", sentence, sightings,
                           effect.firings == 0 && effect.rule.clauses.empty() ? ", in which it never fired"
                                                                              : "");
    case Grasp::TooRare:
        return fmt::format("{} free of modifiers, and it fired in {}; {}", sightings, effect.firings,
                           sentence);
    case Grasp::Unproven:
        return fmt::format("\"{}\" fits its {}, but luck could give that; {}", sentenceOf(effect.draft.rule),
                           sightings, sentence);
    case Grasp::Contradicted:
        return fmt::format("it fails in {} of {}, such as {}, which may be a bug; {}", exceptions, sightings,
                           effect.example, sentence);
    case Grasp::BuildsDiffer: return fmt::format("the builds differ: {}; {}", effect.example, sentence);
    case Grasp::NotUnderstood: break;
    }
    const std::string reason = effect.exceptions > 0
                                   ? fmt::format("the best rule fails in {} of {}", exceptions, sightings)
                                   : "no rule fits its " + sightings;
    return fmt::format("{}; {}", effect.example.empty() ? reason : effect.example, sentence);
}

Inference inferenceOn(const EffectId& id, const LearnedRule& effect) {
    return {fmt::format("{}.{}", tableNameOf(id.first), id.second.text()), certaintyOf(effect.grasp),
            detailOf(effect)};
}

bool multVaries(const Clause& clause) {
    return clause[Gift::Mult] && (clause[Gift::Mult]->per || !clause.when.always());
}

void inferRules(const std::vector<Hand>& hands, const std::vector<SoundHand>& sound,
                const std::set<Name>& benders, const AllowedConventions& allowed,
                const CalibrationTerms& terms, Calibration& into) {
    LearningTerms learning{.sideBySide = terms.sideBySide, .about = terms.about};
    if (terms.resolver) {
        learning.ask = [&](std::vector<HandSpec> specs) {
            std::vector<Hand> made(specs.size());
            for (size_t i = 0; i < specs.size(); ++i) {
                made[i].spec = std::move(specs[i]);
            }
            putToResolver(made, terms);
            return observationsOf(soundHands(made, allowed, terms));
        };
    }
    LearnedGame game = learnGame(observationsOf(sound), learning);
    std::set<EffectId> givenAmounts;
    for (const Hand& hand : hands) {
        forEachEffect(hand.spec, [&](Place place, size_t, const Effect& effect) {
            if (!effect.written.empty()) {
                givenAmounts.emplace(place, effect.id);
            }
            const Rule unseen{.clauses = place >= Place::HouseRule ? std::vector{altering(Whom::All)}
                                                                   : std::vector<Clause>(),
                              .recorded = Condition()};
            game.effects.try_emplace({place, effect.id}, LearnedRule{.rule = unseen});
        });
    }
    for (auto& [id, effect] : game.effects) {
        // Its exceptions are no sign of a bug, and a guess at its words would mislead.
        if (givenAmounts.contains(id) &&
            (effect.grasp == Grasp::Contradicted || effect.grasp == Grasp::NotUnderstood)) {
            std::erase_if(effect.rule.clauses, [](const Clause& own) { return !own.modifies; });
            effect.grasp = Grasp::NotUnderstood;
            effect.example = "its amounts vary, and are checked against its spec";
        }
        // A rule would claim that the effect does nothing else.
        if (id.first >= Place::HouseRule && benders.contains(id.second)) {
            effect.grasp = Grasp::NotUnderstood;
            effect.rule.recorded = Condition();
            effect.example = "it changes a number of the steps";
        }
        bool readsHits = false;
        forEachQuantity(effect.draft.rule, [&](const Quantity& own) {
            readsHits |=
                own.feature == Feature{FeatureKind::Hits} || own.feature == Feature{FeatureKind::Cards};
        });
        if (id.first == Place::Archetype && readsHits && effect.exceptions == 0 &&
            std::ranges::any_of(effect.draft.rule.clauses, multVaries)) {
            effect = {.grasp = Grasp::NotUnderstood,
                      .sightings = effect.sightings,
                      .example = "its mult depends on the hits"};
            addOnce(into.warnings, "an archetype's mult depends on the hits, which is a sign of a bug in the "
                                   "Long Game; no rule was written for it");
        }
    }
    game.writeInto(into.rules);
    into.experiments = game.experiments;
    for (const auto& [id, effect] : game.effects) {
        into.inferences.push_back(inferenceOn(id, effect));
    }
    const bool anySilent = std::ranges::any_of(sound, [](const SoundHand& own) {
        return std::ranges::any_of(own.audit.events, [](const Event& event) {
            return event.type == EventType::StickerScore && event.addChips == 0 && event.addMult == 0;
        });
    });
    if (game.skipsSilentStickers || anySilent) {
        settleConvention(
            "silentStickers",
            static_cast<size_t>(game.skipsSilentStickers ? SilentStickers::Skip : SilentStickers::Emit),
            game.skipsSilentStickers ? "as no sticker that adds nothing had an event"
                                     : "as a sticker that adds nothing had an event",
            into);
    }
}

size_t countReproduced(const std::vector<SoundHand>& hands, const AllowedConventions& polled,
                       const CalibrationTerms& terms, const Ruleset& rules) {
    AllowedConventions allowed{rules.conventions};
    for (size_t i = 0; i < conventionCount; ++i) {
        allowed.others[i] = rules.open[i] ? polled.others[i] : 0;
    }
    std::atomic<size_t> reproduced = 0;
    forEachHand(hands.size(), terms.sideBySide, [&](size_t i) {
        HandSpec spec = hands[i].hand->spec;
        for (Card& card : spec.cards) {
            card.bentPips.reset();
        }
        std::vector<BindingNote> notes;
        Contributions known;
        if (cascade::bind(spec, rules, notes)) {
            const Track& track = *calibrationTrack(*hands[i].hand);
            takeLimits(TrustedLimits::notIn(spec).norIn(rules), track, rules.conventions, {}, spec);
            contribute(spec, known);
            reproduced += Auditor(spec, known, track, {}).settle(allowed).addsUp ? 1 : 0;
        }
    });
    return reproduced;
}

} // namespace

const Track* calibrationTrack(const Hand& hand) {
    constexpr FieldSet numbers{Field::AddChips, Field::Chips, Field::Mult};
    for (const TrackId id : {TrackId::Harness, TrackId::Golden, TrackId::Ui}) {
        const Track* track = hand.track(id);
        if (track != nullptr && track->hasEvents && !track->derived.value_or(false) &&
            (track->events.size() <= 1 ? id != TrackId::Ui : !(track->events[0].fields & numbers).empty())) {
            return track;
        }
    }
    return nullptr;
}

HandSpec withItsLimits(const Hand& hand, const AuditTerms& terms) {
    HandSpec spec = hand.spec;
    takeLimits(TrustedLimits::notIn(spec), *calibrationTrack(hand), {}, terms, spec);
    return spec;
}

Calibration calibrate(std::vector<Hand> hands, const CalibrationTerms& terms) {
    // As they were recorded, and the lost ones too.
    std::vector<LawSighting> played(terms.learnsLaws ? hands.size() : 0);
    forEachHand(played.size(), terms.sideBySide, [&](size_t i) {
        played[i] = {{hands[i], ChosenRules::noRules()}, runPlaceOf(hands[i])};
    });
    if (terms.resolver) {
        putToResolver(hands, terms);
    }
    std::erase_if(hands, [](const Hand& hand) { return calibrationTrack(hand) == nullptr; });
    Calibration calibration{.rules = {.name = "calibrated"}, .hands = hands.size()};
    const std::set<Name> benders = adoptBends(hands);
    const AllowedConventions allowed = inferConventions(hands, terms.sideBySide, calibration);
    const std::vector<SoundHand> sound = soundHands(hands, allowed, terms);
    calibration.setAside = hands.size() - sound.size();
    inferCap(sound, calibration);
    inferThreshold(sound, allowed, calibration);
    inferRules(hands, sound, benders, allowed, terms, calibration);
    inferLongGameSum(sound, calibration);
    inferLaws(std::move(played), terms.sideBySide, calibration);
    inferAnimator(hands, calibration);
    calibration.reproduced = countReproduced(sound, allowed, terms, calibration.rules);
    return calibration;
}

} // namespace cascade
