#include "model/learn/inference_steps.h"
#include "model/profile/survey/convention_poll.h"
#include "model/rules/binding.h"
#include "model/rules/resolver.h"
#include "model/text/numbers.h"
#include "model/text/spelling.h"

#include <fmt/format.h>

namespace cascade {
namespace {

/// Every convention is open and counted in full, the rounding too.
ConventionPoll pollOf(std::span<const Hand* const> hands, const SideBySide& sideBySide) {
    AllowedConventions open = AllowedConventions::any();
    open.allowOnly(conventionNamed("rounding"), 0b11);
    ConventionPoll whole(open, OpenConventions().set());
    std::vector<ConventionPoll> parts(hands.size() / handsInABatch + 1, whole);
    forEachHand(hands.size(), sideBySide, [&](size_t i) {
        const AuditTerms terms{.ui = hands[i]->track(TrackId::Ui)};
        const HandSpec spec = withItsLimits(*hands[i], terms);
        const Contributions known = pipsAlone(spec);
        Auditor auditor(spec, known, *calibrationTrack(*hands[i]), terms);
        parts[i / handsInABatch].add(auditor, conventionsAtStake(spec));
    });
    for (const ConventionPoll& part : parts) {
        whole.add(part);
    }
    return whole;
}

AllowedConventions winnersOf(const ConventionPoll& poll) {
    AllowedConventions winners;
    poll.narrow(OpenConventions().set(), winners);
    return winners;
}

/// Says which builds go against the rest on a contested convention, if any do.
void noteBuildsThatDiffer(std::span<const Hand* const> hands, const ConventionPoll& poll,
                          const SideBySide& sideBySide, Calibration& into) {
    std::map<std::string, std::vector<const Hand*>> byBuild;
    for (const Hand* hand : hands) {
        const std::string_view build = hand->metaValue("build");
        byBuild[build.empty() ? std::string(hand->origin.file.text()) : fmt::format("build {}", build)]
            .push_back(hand);
    }
    if (byBuild.size() < 2) {
        return;
    }
    // More than a message could name.
    constexpr size_t mostBuildsTold = 8;
    std::map<std::pair<size_t, size_t>, std::vector<std::string>> buildsByValue;
    for (const auto& [build, own] : byBuild) {
        const AllowedConventions winners =
            winnersOf(pollOf(own, own.size() > handsInABatch ? sideBySide : inTurn));
        for (size_t i = 0; i < conventionCount; ++i) {
            auto& builds = buildsByValue[{i, conventionFields()[i].get(winners.likeliest)}];
            if (poll.contested()[i] && !winners.open()[i] && builds.size() < mostBuildsTold) {
                builds.push_back(build);
            }
        }
    }
    std::array<std::vector<std::string>, conventionCount> sides;
    for (const auto& [choice, builds] : buildsByValue) {
        if (!builds.empty()) {
            sides[choice.first].push_back(fmt::format(
                "in {} {}", listed(builds), conventionFields()[choice.first].clauses[choice.second]));
        }
    }
    for (const auto& clauses : sides) {
        if (clauses.size() > 1) {
            into.warnings.push_back(fmt::format("the builds differ: {}; the ruleset follows most hands, so "
                                                "if that was meant, learn one for each build",
                                                listed(clauses)));
        }
    }
}

} // namespace

void settleConvention(std::string_view name, size_t value, std::string evidence, Calibration& into) {
    const size_t position = conventionNamed(name);
    const ConventionField& field = conventionFields()[position];
    field.set(into.rules.conventions, value);
    into.rules.open.reset(position);
    into.inferences[position].certainty = Certainty::Settled;
    into.inferences[position].detail = fmt::format("{}, {}", field.values[value], evidence);
}

AllowedConventions inferConventions(const std::vector<Hand>& hands, const SideBySide& sideBySide,
                                    Calibration& into) {
    std::vector<const Hand*> voters = mapped(hands, [](const Hand& hand) { return &hand; });
    const ConventionPoll poll = pollOf(voters, sideBySide);
    if (poll.contested().any()) {
        noteBuildsThatDiffer(voters, poll, sideBySide, into);
    }
    AllowedConventions allowed = winnersOf(poll);
    allowed.tied.reset();
    // The documentation says "nearest", so only a majority overrules it.
    allowed = allowed.with(conventionNamed("rounding"), static_cast<size_t>(allowed.likeliest.rounding));
    // A game may log a loss in one way and a bust in another, which no ruleset can state.
    if (const size_t nonScoring = conventionNamed("nonScoring"); poll.contested()[nonScoring]) {
        allowed.allowOnly(nonScoring, 0b111);
    }
    if (allowed.likeliest.rounding == Rounding::Floor) {
        into.warnings.emplace_back(
            "this game rounds its scores down, where the documentation says to the nearest; "
            "if that is a bug, take \"rounding\" out of the ruleset");
    }
    into.rules.open.set();
    into.inferences.resize(conventionCount);
    for (size_t i = 0; i < conventionCount; ++i) {
        const ConventionField& field = conventionFields()[i];
        const size_t value = field.get(allowed.likeliest);
        size_t rival = value == 0 ? 1 : 0;
        for (size_t other = 0; other < field.values.size(); ++other) {
            rival = other != value && poll.against(i, other) < poll.against(i, rival) ? other : rival;
        }
        into.inferences[i] = {fmt::format("conventions.{}", field.name), Certainty::Unseen,
                              fmt::format("too few hands tell {} from {}; left open", field.values[value],
                                          field.values[rival])};
        // With its default ruled out it has to be stated, even if another value would do as well.
        const bool alone = !allowed.open()[i] && poll.against(i, rival) > poll.against(i, value);
        if (alone || !allowed.allows(i, 0)) {
            const size_t loser = alone ? rival : 0;
            settleConvention(
                field.name, value,
                fmt::format("which fits {} than {}",
                            counted(poll.against(i, loser) - poll.against(i, value), "more hand"),
                            field.values[loser]),
                into);
        }
    }
    return allowed;
}

void inferLongGameSum(const std::vector<SoundHand>& hands, Calibration& into) {
    if (into.rules.conventions.longGameBeat != LongGameBeat::Applies) {
        return;
    }
    std::array<size_t, 3> exact{};
    Events events;
    Contributions firings;
    std::vector<BindingNote> notes;
    for (const auto& [hand, played, audit] : hands) {
        const auto& recorded = calibrationTrack(*hand)->events;
        if (hand->spec.hitCount == 0 || recorded.empty() || !recorded.back().has(Field::Mult)) {
            continue;
        }
        HandSpec spec = hand->spec;
        static_cast<void>(cascade::bind(spec, into.rules, notes));
        contribute(spec, firings);
        Conventions conventions = audit.conventions;
        for (size_t sum = 0; sum < exact.size(); ++sum) {
            conventions.longGameSum = static_cast<LongGameSum>(sum);
            const bool ran = runSevenSteps(spec, firings.unknown.empty() ? firings : audit.contributions,
                                           conventions, events)
                                 .has_value();
            exact[sum] += ran && !events.empty() && events.back().mult == recorded.back().values.mult ? 1 : 0;
        }
    }
    const auto [least, most] = std::ranges::minmax_element(exact);
    if (*most > *least) {
        settleConvention("longGameSum", static_cast<size_t>(std::ranges::find(exact, *most) - exact.begin()),
                         fmt::format("which gives the mult to its last bit in {}", counted(*most, "hand")),
                         into);
    }
}

} // namespace cascade
