#include "model/verdict/reference.h"

#include "model/compare/track_matcher.h"
#include "model/profile/input_survey.h"
#include "model/reference/audit.h"
#include "model/reference/completed_track.h"
#include "model/reference/trust.h"
#include "model/rules/resolver.h"

namespace cascade {
namespace {

const InputSurvey::Findings& surveyed(const CheckSettings& settings) { return settings.survey->findings(); }

/// Drops all that the hand took from the demo ruleset.
void leaveTheDemo(Evaluation& evaluation) {
    static const Ruleset none = [] {
        Ruleset rules;
        rules.open.set();
        return rules;
    }();
    HandSpec& spec = evaluation.hand.spec;
    forEachEffect(spec, [](Place, size_t, Effect& effect) {
        effect.rule = nullptr;
        effect.onTrust = effect.written.empty();
        if (effect.onTrust) {
            effect.amounts = {};
        }
    });
    evaluation.trustedLimits = limitsNotIn(spec);
    spec.mercyCap = evaluation.trustedLimits.cap ? noMercyCap : spec.mercyCap;
    spec.engineMomentMinChips = evaluation.trustedLimits.threshold ? 0 : spec.engineMomentMinChips;
    evaluation.chosen = {&none, RulesSource::None};
    evaluation.notes.clear();
}

Readings readingsFor(const Evaluation& evaluation, const CheckSettings& settings) {
    const Ruleset& rules = evaluation.rules();
    Readings readings{rules.conventions};
    // A spec that carries its numbers is held to the default conventions, unless its game's others do not.
    if (rules.open.none() ||
        (evaluation.chosen.source == RulesSource::None && !surveyed(settings).onTrust &&
         !settings.recordedAmounts && !keepsItsNumbers(evaluation.hand.spec, *settings.rules.demo))) {
        return readings;
    }
    const Readings& polled = surveyed(settings).readings;
    if (rules.open.all() || surveyed(settings).polledFor.get() == &rules) {
        return polled;
    }
    for (size_t i = 0; i < conventionCount; ++i) {
        if (const ConventionField& field = conventionFields()[i]; rules.open[i]) {
            field.set(readings.likeliest, field.get(polled.likeliest));
            readings.others[i] = polled.others[i];
        }
    }
    return readings;
}

AuditTerms termsFor(const Evaluation& evaluation, const CheckSettings& settings) {
    return {readingsFor(evaluation, settings), evaluation.trustedLimits, evaluation.options.exact,
            evaluation.rules().animator.shownRounding, evaluation.hand.track(TrackId::Ui)};
}

/// Swaps, so that both keep a buffer.
void adopt(Audit& audit, Evaluation& evaluation) {
    std::swap(evaluation.contributions, audit.contributions);
    evaluation.conventions = audit.conventions;
    evaluation.events.swap(audit.events);
    evaluation.blanks = audit.blanks;
    evaluation.hand.spec.mercyCap = audit.mercyCap;
    evaluation.hand.spec.engineMomentMinChips = audit.engineMomentMinChips;
}

/// The answer's own events, for an answer that the steps would not have given.
Events eventsOf(const Track& answer, const Contributions& contributions) {
    Events events;
    for (const RecordedEvent& recorded : answer.events) {
        if (recorded.knownType()) {
            Event& event = events.emplace_back(recorded.values);
            const auto& stickers = contributions[Queue::StickersTimes];
            event.fromSticker = std::any_of(stickers.begin(), stickers.end(), [&](const Contribution& own) {
                return own.type == event.type && own.source == event.source;
            });
        }
    }
    return events;
}

} // namespace

bool skipsTheDemo(const Evaluation& evaluation, const CheckSettings& settings) {
    // Goldens are joined by the bound spec.
    return evaluation.chosen.source == RulesSource::Demo && !settings.goldens &&
           (settings.gameResolver || (surveyed(settings).onTrust && witnessOf(evaluation.hand, false)));
}

bool carriesItsNumbers(const Evaluation& evaluation, const CheckSettings& settings) {
    return evaluation.chosen.source == RulesSource::Demo && evaluation.notes.empty() &&
           !settings.gameResolver && !settings.recordedAmounts && !surveyed(settings).onTrust &&
           !surveyed(settings).anotherGame && witnessOf(evaluation.hand, false);
}

void chooseSources(Evaluation& evaluation, const CheckSettings& settings, std::optional<HandError> unbound) {
    const Hand& hand = evaluation.hand;
    const Ruleset& rules = evaluation.rules();
    const auto eventful = witnessOf(hand, false);
    if (evaluation.chosen.source == RulesSource::Demo) {
        const bool anotherGame = surveyed(settings).anotherGame || unbound;
        const bool takesFromDemo = !evaluation.notes.empty() || unbound || lacksNumbers(hand.spec);
        const bool hasWitness = eventful || (anotherGame && witnessOf(hand, true));
        if ((hasWitness && (takesFromDemo || surveyed(settings).onTrust || settings.recordedAmounts)) ||
            settings.gameResolver || (anotherGame && takesFromDemo && !unbound)) {
            leaveTheDemo(evaluation);
            unbound.reset();
        }
    } else if (rules.learned) {
        evaluation.trustedLimits = limitsNotIn(hand.spec).notIn(rules);
    }
    if (settings.recordedAmounts && eventful == TrackId::Harness && !settings.gameResolver) {
        forEachEffect(evaluation.hand.spec, [](Place, size_t, Effect& effect) { effect.onTrust = true; });
        evaluation.notes.clear();
        unbound.reset();
    }
    evaluation.error = settings.gameResolver ? std::nullopt : std::move(unbound);
}

bool judgePlainly(Evaluation& evaluation) {
    thread_local Track reference;
    if (evaluation.blanks.any()) {
        reference = evaluation.resolverTrack();
    } else {
        referenceFrom(evaluation.events, reference);
    }
    return plainAgreement(evaluation.hand, reference, evaluation.context(), evaluation.verdict);
}

bool agreesAtOnce(Evaluation& evaluation, const CheckSettings& settings) {
    const HandSpec& spec = evaluation.hand.spec;
    Contributions& known = evaluation.contributions;
    contribute(spec, known);
    const AuditTerms terms = termsFor(evaluation, settings);
    evaluation.conventions = terms.readings.likeliest;
    const auto byWhatIsKnown = [&] {
        return runSevenSteps(spec, known, evaluation.conventions, evaluation.events) &&
               judgePlainly(evaluation);
    };
    const bool trustsLimits = terms.trusted.cap || terms.trusted.threshold;
    if (known.unknown.empty() && !trustsLimits) {
        return byWhatIsKnown();
    }
    evaluation.witness = witnessOf(evaluation.hand, true);
    const Track* track = evaluation.witness ? evaluation.hand.track(*evaluation.witness) : nullptr;
    if (track == nullptr || track->mayStopEarly()) {
        return false;
    }
    // If all that is on trust stayed silent, there is nothing to read back. An archetype never does.
    if (!trustsLimits && (!scores(spec) || !known[Queue::Archetype].empty()) && byWhatIsKnown()) {
        return true;
    }
    Auditor auditor(spec, known, *track, terms);
    Audit& audit = auditor.tryLikeliest();
    adopt(audit, evaluation);
    return audit.addsUp && !audit.error && judgePlainly(evaluation);
}

void referToRules(Evaluation& evaluation, const CheckSettings& settings) {
    const HandSpec& spec = evaluation.hand.spec;
    Contributions& known = evaluation.contributions;
    contribute(spec, known);
    evaluation.witness.reset();
    evaluation.blanks = {};
    const AuditTerms terms = termsFor(evaluation, settings);
    const bool trusts = !known.unknown.empty() || terms.trusted.cap || terms.trusted.threshold;
    const bool open = trusts || terms.readings.anyOpen() || evaluation.rules().learned;
    const auto witness = open ? witnessOf(evaluation.hand, true) : std::nullopt;
    evaluation.conventions = terms.readings.likeliest;
    if (!witness && !known.unknown.empty() && scores(spec)) {
        evaluation.error = needsRecording(spec, known.unknown.front());
        return;
    }
    const Track* track = witness ? evaluation.hand.track(*witness) : nullptr;
    if (!trusts || track == nullptr) {
        const auto ran = runSevenSteps(spec, known, evaluation.conventions, evaluation.events);
        if (!ran || track == nullptr || TrackMatcher(*track, terms.exact).match(evaluation.events).whole()) {
            evaluation.error = ran ? std::nullopt : std::optional(ran.error());
            return;
        }
    }
    if (!known.unknown.empty() &&
        std::any_of(track->events.begin(), track->events.end(),
                    [](const RecordedEvent& event) { return !event.has(Field::Type); })) {
        evaluation.error = HandError{std::string(nameOf(*witness)),
                                     "an event has no type, so nothing tells whose amounts it has"};
        return;
    }
    evaluation.witness = trusts ? witness : std::nullopt;
    Auditor auditor(spec, known, *track, terms);
    Audit& audit = auditor.settle();
    evaluation.error = audit.error;
    adopt(audit, evaluation);
}

void referToGame(Evaluation& evaluation, const CheckSettings& settings) {
    const Track& answer = *evaluation.gameTrack;
    std::optional<HandSpec> renamed;
    if (const auto archetype = otherArchetype(evaluation.hand.spec, answer)) {
        renamed.emplace(evaluation.hand.spec).archetype = archetype;
    }
    const HandSpec& spec = renamed ? *renamed : evaluation.hand.spec;
    AuditTerms terms = termsFor(evaluation, settings);
    terms.exact = false;
    terms.ui = nullptr;
    const auto expect = [&](const Audit& audit) {
        evaluation.expected = {audit.contributions, audit.conventions,
                               withoutBlanks(referenceFrom(audit.events), audit.blanks)};
    };
    if (evaluation.rules().learned) {
        Contributions known;
        contribute(spec, known);
        Auditor auditor(spec, known, answer, terms);
        Audit& pinned = auditor.settle();
        if (pinned.addsUp) {
            return adopt(pinned, evaluation);
        }
        expect(pinned);
    }
    terms.readings = Readings::opening(OpenConventions().set(), terms.readings.likeliest);
    const Contributions known = pipsAlone(spec);
    Auditor auditor(spec, known, answer, terms);
    Audit& audit = auditor.settle();
    if (!audit.addsUp && !evaluation.expected) {
        expect(audit);
    }
    if (!audit.addsUp) {
        audit.events = eventsOf(completed(answer, spec, audit.conventions), audit.contributions);
    }
    adopt(audit, evaluation);
}

void doubtTrustedAmounts(Evaluation& evaluation, const CheckSettings& settings) {
    const Hand& hand = evaluation.hand;
    Verdict& verdict = evaluation.verdict;
    const TrackId witness = *evaluation.witness;
    if (const Comparison* own = verdict.find(witness, TrackId::Resolver); own == nullptr || !own->agrees()) {
        return;
    }
    Contributions known;
    contribute(hand.spec, known);
    for (const TrackId id : {TrackId::Golden, TrackId::Ui}) {
        const Comparison* comparison = verdict.find(id, TrackId::Resolver);
        if (comparison == nullptr || comparison->agrees() || !hand.track(id)->hasEvents) {
            continue;
        }
        // A UI that ends on the harness's score had the harness's amounts, whatever it made of them.
        const auto aboutScore = [](const Divergence& found) {
            return found.field == Field::Score || found.field == Field::ShownScore;
        };
        const AuditTerms terms = termsFor(evaluation, settings);
        Auditor auditor(hand.spec, known, *hand.track(id), terms);
        const Audit& own = auditor.settle();
        const bool standsAlone = own.addsUp && !own.blanks.from &&
                                 compare(withoutBlanks(referenceFrom(own.events), own.blanks),
                                         *hand.track(id), evaluation.context(), id == TrackId::Ui)
                                     .agrees();
        if (standsAlone && (id != TrackId::Ui || std::any_of(comparison->divergences.begin(),
                                                             comparison->divergences.end(), aboutScore))) {
            verdict.undecided |= {culpritOf(witness), culpritOf(id)};
        }
    }
    verdict.blame |= verdict.undecided;
}

} // namespace cascade
