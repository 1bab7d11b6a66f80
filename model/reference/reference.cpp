#include "model/reference/reference.h"

#include "model/compare/agreement.h"
#include "model/reference/trust.h"
#include "model/rules/resolver.h"

namespace cascade {
namespace {

/// Sets `into.played` and `into.bends`.
void adoptWhatIsTrusted(const HandSpec& bound, const Track& witness, const ReferenceTerms& terms,
                        Reference& into) {
    const auto played = [&]() -> HandSpec& {
        return into.played ? *into.played : into.played.emplace(bound);
    };
    const auto allowed = [&] { return conventionsFor(bound, &witness, terms); };
    const Profile& profile = terms.profile;
    if (const auto archetype = terms.answerBends != nullptr ? otherArchetype(bound, witness) : std::nullopt) {
        played().archetype = archetype;
    }
    if (terms.answerBends != nullptr) {
        into.bends = *terms.answerBends;
    }
    const auto isHeld = [&](const Bender& bender) {
        return std::ranges::count(bound.arcana, bender.effect, &Effect::id) +
                   std::ranges::count(bound.houseRules, bender.effect, &Effect::id) >
               0;
    };
    if (std::ranges::any_of(profile.benders, isHeld)) {
        const std::vector<Name> held = possibleBenders(bound);
        for (const NumberSeen& seen : numbersIn(bound, witness, allowed().likeliest, terms.audit)) {
            if (const auto effect = benderOf(seen, held, profile.benders)) {
                into.bends.push_back({seen, *effect});
            }
        }
    }
    for (const Bend& bend : into.bends) {
        bendTo(bend.seen, played());
    }
    if (terms.sources.limits.any()) {
        takeLimits(terms.sources.limits, witness, allowed().likeliest, terms.audit, played());
    }
    if (const auto gift = profile.longGameSkipped && bound.hitCount > 0
                              ? giftThatMayBeUnscaled(into.played ? *into.played : bound, witness)
                              : std::nullopt) {
        // That is what the archetype gives before the Long Game, whatever the recording makes of it.
        played().archetype = effectWith(Place::Archetype, std::get<Name>(*gift),
                                        {std::get<int64_t>(*gift), std::get<double>(*gift)});
    }
}

} // namespace

std::optional<Name> benderOf(const NumberSeen& seen, std::span<const Name> held,
                             std::span<const Bender> benders) {
    const auto found = std::ranges::find_if(benders, [&](const Bender& bender) {
        return seen.bent && bender.couldBend(seen) && contains(held, bender.effect);
    });
    return found != benders.end() ? std::optional(found->effect) : std::nullopt;
}

AllowedConventions conventionsFor(const HandSpec& spec, const Track* witness, const ReferenceTerms& terms) {
    const Ruleset& rules = terms.rules;
    if (const auto settled = terms.profile.conventions.find(Profile::statedBy(rules));
        settled != terms.profile.conventions.end()) {
        return settled->second[static_cast<size_t>(scores(spec) ? Outcome::Win : spec.outcome)];
    }
    const bool open = witness != nullptr &&
                      (rules.learned || terms.answerBends != nullptr || leavesAmountsTo(*witness, spec));
    return AllowedConventions::opening(open ? rules.open : OpenConventions(), rules.conventions);
}

tl::expected<bool, HandError> workOutReference(const HandSpec& bound, const Track* witness,
                                               const ReferenceTerms& terms, Reference& into) {
    into.played.reset();
    into.bends.clear();
    into.blanks = {};
    if (witness != nullptr) {
        adoptWhatIsTrusted(bound, *witness, terms, into);
    }
    const HandSpec& spec = into.played ? *into.played : bound;
    const AllowedConventions allowed = conventionsFor(spec, witness, terms);
    into.conventions = allowed.likeliest;
    Contributions& known = into.contributions;
    terms.sources.resolverDecides ? void(known = pipsAlone(spec)) : contribute(spec, known);

    if (witness == nullptr && !known.unknown.empty() && scores(spec)) {
        return tl::unexpected(needsRecording(spec, known.unknown.front()));
    }
    if (witness == nullptr ||
        (known.unknown.empty() && !terms.sources.limits.threshold && allowed.tied.none())) {
        const auto ran = runSevenSteps(spec, known, into.conventions, into.events);
        const bool addsUp =
            ran && witness != nullptr && Agreement(*witness, terms.audit.exact).match(into.events).whole();
        // The audit may still find other conventions, or that learned numbers are a last bit off the game's.
        const bool auditMayHelp =
            witness != nullptr && (allowed.open().any() || terms.rules.learned || known.unknownPips.any() ||
                                   terms.answerBends != nullptr);
        if (!ran || addsUp || !auditMayHelp) {
            return ran.map([&] { return addsUp; });
        }
    }
    const auto untyped = [](const RecordedEvent& event) { return !event.has(Field::Type); };
    if (!known.unknown.empty() && terms.answerBends == nullptr &&
        std::ranges::any_of(witness->events, untyped)) {
        return tl::unexpected(HandError{"", "an event has no type, so nothing tells whose amounts it has"});
    }
    Auditor auditor(spec, known, *witness, terms.audit);
    Audit& audit = auditor.settle(allowed);
    into.conventions = audit.conventions;
    into.blanks = audit.blanks;
    // Swapped, so that both keep a buffer.
    into.events.swap(audit.events);
    std::swap(into.contributions, audit.contributions);
    return audit.error ? tl::expected<bool, HandError>(tl::unexpect, *audit.error) : audit.addsUp;
}

} // namespace cascade
