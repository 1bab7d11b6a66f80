#include "model/causes/many_hands/shrink.h"

#include "model/causes/faults/rule_faults.h"
#include "model/causes/one_hand/probes.h"
#include "model/causes/one_hand/simpler_specs.h"
#include "model/reference/trust.h"
#include "model/rules/rule.h"

namespace cascade {
namespace {

/// One hand, scored rightly and with the fault.
struct Versions {
    Evaluation right;
    Track rightTrack;
    Track wrongTrack;
};

/// None where it cannot be scored, or the fault does not show.
using Scorer = std::function<std::optional<Versions>(const HandSpec&)>;

tl::unexpected<std::string> refusal(std::string why) { return tl::unexpected(std::move(why)); }

std::optional<Evaluation> scoredLike(const Evaluation& original, const HandSpec& spec,
                                     CheckSettings settings) {
    settings.goldens.reset();
    Evaluation scored = evaluate(questionLike(original, spec), settings, Depth::Resolve);
    return scored.error ? std::nullopt : std::optional(std::move(scored));
}

using Parting = std::optional<std::tuple<DivergenceKind, Field, EventType, Name>>;

Parting partingOf(const Versions& versions) {
    const Comparison comparison =
        compare(versions.rightTrack, versions.wrongTrack, versions.right.context(), false);
    if (comparison.agrees()) {
        return std::nullopt;
    }
    const Divergence& first = firstCause(comparison);
    const bool extra = first.kind == DivergenceKind::Extra;
    const auto& events = (extra ? versions.wrongTrack : versions.rightTrack).events;
    const auto at = static_cast<size_t>(extra ? first.position : first.index);
    const Event event =
        at < events.size() && first.kind != DivergenceKind::Order ? events[at].values : Event();
    const bool ofArcanum =
        event.type == EventType::ArcanumAdditive || event.type == EventType::ArcanumMultiplicative;
    return std::tuple(first.kind, first.field, event.type, ofArcanum ? event.source : Name());
}

/// Keeps to the versions that part where the hand's own do.
Scorer partingAlike(const Scorer& scorer, const HandSpec& original) {
    const auto own = scorer(original);
    return [scorer, wanted = own ? partingOf(*own) : std::nullopt](const HandSpec& spec) {
        auto versions = wanted ? scorer(spec) : std::nullopt;
        return versions && partingOf(*versions) == wanted ? versions : std::nullopt;
    };
}

Shrunk shrinkWith(const Evaluation& evaluation, const Scorer& scorer, TrackId faulty) {
    const HandSpec& original = evaluation.hand.spec;
    const bool byTheGame = evaluation.gameTrack.has_value();
    const bool carriesArchetype = !original.archetype || !original.archetype->written.empty();
    HandSpec smallest = shrinkSpec(original, [&](const HandSpec& spec) { return scorer(spec).has_value(); },
                                   {byTheGame || carriesArchetype, byTheGame});
    auto versions = scorer(smallest);
    if (versions && byTheGame) {
        // A game works the archetype out from the cards, whatever the spec says.
        adoptArchetype(smallest, versions->wrongTrack);
        adoptArchetype(smallest, versions->rightTrack);
        versions = scorer(smallest);
    }
    if (!versions) {
        return refusal("the game's resolver gives different answers for the same spec");
    }
    Hand hand;
    hand.id = evaluation.hand.displayName() + "/shrunk";
    hand.meta = evaluation.hand.meta;
    hand.spec = smallest;
    versions->rightTrack.derived = versions->wrongTrack.derived = true;
    hand.addTrack(faulty) = versions->wrongTrack;
    // Whoever reads it without the resolver still has to be told what is right.
    if (faulty == TrackId::Ui || byTheGame) {
        hand.addTrack(faulty == TrackId::Harness ? TrackId::Golden : TrackId::Harness) = versions->rightTrack;
    }
    return hand;
}

/// Learned rules may be wrong on a hand unlike those that they were learned from, which would pass for the
/// fault.
bool rulesHold(const Finding& finding, const Evaluation& scored) {
    BentHand hand;
    hand.reset(scored.spec(), scored.contributions, scored.conventions);
    if (finding.learned) {
        scoringBy(finding.learned)->apply(hand);
    }
    Events events;
    return hand.resolveInto(events) &&
           compare(scored.resolverTrack(), referenceFrom(events), scored.context(), false).agrees();
}

bool eachFaultShows(const Finding& finding, const Evaluation& scored, const Track& faulty, bool slowMode) {
    return std::ranges::all_of(finding.faults, [&](const FaultPtr& fault) {
        Hypothesis others = finding.faults;
        std::erase(others, fault);
        // Whatever else is wrong, this fault has to make a difference of its own.
        const auto rest = resolveUnder(others, scored.spec(), scored.contributions, scored.conventions);
        const auto alone =
            fault->kind->bend != nullptr ? faulty : trackUnder({fault}, finding.culprit, scored, slowMode);
        return rest && alone && !compare(referenceFrom(*rest), *alone, scored.context()).agrees();
    });
}

bool eachRivalShows(const Finding& finding, const Evaluation& scored) {
    return std::ranges::all_of(finding.rivals, [&](const FaultPtr& rival) {
        return rival->kind->bend == nullptr || resolveUnder({rival}, scored.spec(), scored.contributions,
                                                            scored.conventions) != scored.events;
    });
}

/// A smaller hand has no recording to trust, so what is on trust has to go, with what may alter others.
Evaluation withoutTrust(Evaluation evaluation, const Finding& finding) {
    const auto goes = [&](const Effect& effect) {
        const bool unsure =
            effect.onTrust ||
            (effect.rule != nullptr &&
             (effect.rule->recorded || std::ranges::any_of(effect.rule->clauses, onlyAlters)));
        return unsure && !contains(finding.faults, effect.id, &Fault::subject);
    };
    if (evaluation.witness && !evaluation.contributions.unknown.empty()) {
        std::erase_if(evaluation.hand.spec.arcana, goes);
        std::erase_if(evaluation.hand.spec.houseRules, goes);
    }
    return evaluation;
}

Shrunk shrinkUnder(const Finding& finding, const Evaluation& evaluation, const CheckSettings& settings) {
    if (evaluation.witness && !scoredLike(evaluation, evaluation.hand.spec, settings)) {
        return refusal("its amounts are taken on trust, so nothing tells what a smaller hand would score; "
                       "give the game's resolver or its learned rules");
    }
    const Track* ui = evaluation.hand.track(TrackId::Ui);
    const bool slowMode = ui != nullptr && ui->slowMode.value_or(false);
    const Scorer scorer = [&](const HandSpec& spec) -> std::optional<Versions> {
        auto scored = scoredLike(evaluation, spec, settings);
        if (!scored || !rulesHold(finding, *scored) || !hasSpecTraits(scored->hand, finding.condition)) {
            return std::nullopt;
        }
        const auto faulty = trackUnder(finding.faults, finding.culprit, *scored, slowMode);
        if (!faulty || !eachFaultShows(finding, *scored, *faulty, slowMode) ||
            !eachRivalShows(finding, *scored)) {
            return std::nullopt;
        }
        return Versions{*scored, scored->resolverRecord(), *faulty};
    };
    if (!scorer(evaluation.hand.spec)) {
        return refusal("its fault cannot be staged on the hand's reference. If it needs an effect that is on "
                       "trust, give the game's resolver");
    }
    const TrackId faulty = trackOf(finding.culprit, evaluation);
    Shrunk hand = shrinkWith(evaluation, scorer, faulty == TrackId::Resolver ? TrackId::Harness : faulty);
    if (hand && finding.culprit == Culprit::Resolver && faulty == TrackId::Harness) {
        const Track both = *hand->track(TrackId::Harness);
        hand->addTrack(TrackId::Golden) = both;
    }
    return hand;
}

/// The game's answer against our rules or the steps, else against the numbers in the spec.
std::optional<Versions> gameAgainstRules(const Evaluation& evaluation, const HandSpec& spec,
                                         const CheckSettings& settings) {
    const auto game = scoredLike(evaluation, spec, settings);
    if (!game) {
        return std::nullopt;
    }
    if (game->expected) {
        return Versions{*game, game->expected->track(), *game->gameTrack};
    }
    CheckSettings ours = settings;
    ours.gameResolver.reset();
    const auto byRules = !game->sources.resolverDecides ? std::nullopt : scoredLike(evaluation, spec, ours);
    return byRules ? std::optional(Versions{*byRules, byRules->resolverRecord(), *game->gameTrack})
                   : std::nullopt;
}

} // namespace

Shrunk shrinkDiagnosed(const Evaluation& evaluation, const std::vector<Finding>& findings,
                       const CheckSettings& settings) {
    if (evaluation.gameTrack) {
        const Scorer scorer =
            partingAlike([&](const HandSpec& spec) { return gameAgainstRules(evaluation, spec, settings); },
                         evaluation.hand.spec);
        if (scorer(evaluation.hand.spec)) {
            return shrinkWith(evaluation, scorer, TrackId::Harness);
        }
    }
    if (evaluation.verdict.blame == Blame{Culprit::Engine}) {
        return refusal(
            "the engine made its spec, and only the engine can say what it makes of a smaller one");
    }
    const auto known =
        std::ranges::find_if(findings, [](const Finding& finding) { return !finding.faults.empty(); });
    if (known != findings.end()) {
        return shrinkUnder(*known, withoutTrust(evaluation, *known), settings);
    }
    return refusal(
        findings.empty()
            ? "it does not diverge"
            : "no known fault reproduces it, so only the faulty build can say what a smaller hand does; give "
              "both builds with --resolver-a and --resolver-b");
}

Shrunk shrinkBetween(const Evaluation& evaluation, const CheckSettings& right, const CheckSettings& wrong) {
    const Scorer scorer = partingAlike(
        [&](const HandSpec& spec) -> std::optional<Versions> {
            const auto a = scoredLike(evaluation, spec, right);
            const auto b = a ? scoredLike(evaluation, spec, wrong) : std::nullopt;
            return b ? std::optional(Versions{*a, a->resolverRecord(), b->resolverRecord()}) : std::nullopt;
        },
        evaluation.hand.spec);
    return scorer(evaluation.hand.spec) ? shrinkWith(evaluation, scorer, TrackId::Harness)
                                        : refusal("the two builds do not differ on it");
}

} // namespace cascade
