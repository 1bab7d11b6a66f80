#include "model/learn/inference_steps.h"
#include "model/profile/convention_poll.h"
#include "model/rules/binding.h"
#include "model/rules/resolver.h"
#include "model/text/numbers.h"

#include <fmt/format.h>

namespace cascade {
namespace {

size_t conventionNamed(std::string_view name) {
    const auto fields = conventionFields();
    return static_cast<size_t>(
        std::find_if(fields.begin(), fields.end(), [&](const auto& field) { return field.name == name; }) -
        fields.begin());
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

Readings inferConventions(const std::vector<Hand>& hands, Calibration& into) {
    constexpr size_t mostVoters = 3000;
    std::vector<ConventionPoll::Voter> voters;
    for (size_t i = 0; i < hands.size(); i += hands.size() / mostVoters + 1) {
        voters.push_back({&hands[i].spec, calibrationTrack(hands[i]), hands[i].track(TrackId::Ui)});
    }
    const size_t rounding = conventionNamed("rounding");
    Readings start = AuditTerms().readings;
    start.others[rounding] = 0b11;
    const ConventionPoll poll(voters, start);
    Readings readings = poll.readings();
    // The documentation says "nearest", so only a clear vote overrules it.
    readings.likeliest.rounding = (readings.others[rounding] & 1U) != 0 ? Rounding::Nearest : Rounding::Floor;
    readings.others[rounding] = 0;
    if (readings.likeliest.rounding == Rounding::Floor) {
        into.warnings.emplace_back(
            "this game rounds its scores down, where the documentation says to the nearest; "
            "if that is a bug, take \"rounding\" out of the ruleset");
    }
    into.rules.open.set();
    into.inferences.resize(conventionCount);
    for (size_t i = 0; i < conventionCount; ++i) {
        const ConventionField& field = conventionFields()[i];
        const size_t value = field.get(readings.likeliest);
        size_t rival = value == 0 ? 1 : 0;
        for (size_t other = 0; other < field.values.size(); ++other) {
            rival = other != value && poll.against(i, other) < poll.against(i, rival) ? other : rival;
        }
        into.inferences[i] = {fmt::format("conventions.{}", field.name), Certainty::Unseen,
                              fmt::format("too few hands tell {} from {}; left open", field.values[value],
                                          field.values[rival])};
        // With its default ruled out it has to be stated, even if another value would do as well.
        const bool alone =
            (readings.others[i] & ~(1U << value)) == 0 && poll.against(i, rival) > poll.against(i, value);
        if (alone || (value != 0 && (readings.others[i] & 1U) == 0)) {
            const size_t loser = alone ? rival : 0;
            settleConvention(
                field.name, value,
                fmt::format("which fits {} than {}",
                            counted(poll.against(i, loser) - poll.against(i, value), "more hand"),
                            field.values[loser]),
                into);
        }
    }
    return readings;
}

void inferLongGameSum(const std::vector<SoundHand>& hands, Calibration& into) {
    if (into.rules.conventions.longGameBeat != LongGameBeat::Applies) {
        return;
    }
    std::array<size_t, 3> exact{};
    Events events;
    Contributions firings;
    std::vector<BindingNote> notes;
    for (const auto& [hand, audit] : hands) {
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
    const auto [least, most] = std::minmax_element(exact.begin(), exact.end());
    if (*most > *least) {
        settleConvention(
            "longGameSum", static_cast<size_t>(std::find(exact.begin(), exact.end(), *most) - exact.begin()),
            fmt::format("which gives the mult to its last bit in {}", counted(*most, "hand")), into);
    }
}

} // namespace cascade
