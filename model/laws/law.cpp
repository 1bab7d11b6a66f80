#include "model/laws/law.h"

#include <cmath>

namespace cascade {

Name ofTheRun() {
    static const Name name("$run");
    return name;
}

Name ofTheHand() {
    static const Name name("$hand");
    return name;
}

std::optional<double> Law::numberIn(const Viewpoint& view) const {
    if (cycle.empty()) {
        const auto number = numberAt(state.text(), view);
        return number ? number : absent;
    }
    const StateValue* value = stateAt(state.text(), view);
    const auto* text = value != nullptr ? value->as<std::string>() : nullptr;
    const auto found = text != nullptr ? std::ranges::find(cycle, *text, &Name::text) : cycle.end();
    return found != cycle.end() ? std::optional(static_cast<double>(found - cycle.begin())) : std::nullopt;
}

FieldValue Law::valueOf(double number) const {
    if (number >= 0 && number < static_cast<double>(cycle.size())) {
        return std::string(cycle[static_cast<size_t>(number)].text());
    }
    if (isFlag && (number == 0 || number == 1)) {
        return number == 1;
    }
    // Up to here a double holds every whole number.
    return number == std::floor(number) && std::abs(number) <= 0x1p53
               ? FieldValue(static_cast<int64_t>(number))
               : FieldValue(number);
}

const Move* Law::moveFor(const Viewpoint& view) const {
    return firstWhere(moves, [&](const Move& move) { return holds(move.when, view); });
}

double Law::after(const Move* move, double from, const Viewpoint& view) const {
    const double to = move != nullptr ? move->keeps * from + cascade::valueOf(move->amount, view) : from;
    const auto size = static_cast<double>(cycle.size());
    return cycle.empty() ? to : to - size * std::floor(to / size);
}

bool Law::speaksOf(const Viewpoint& view) const {
    bool speaks = !unchecked || !holds(*unchecked, view);
    forEachQuantityOf(*this, [&](const Quantity& quantity) {
        for (const Feature* feature : {&quantity.feature, &quantity.other}) {
            speaks = speaks && (feature->path == state || isRecorded(*feature, view));
        }
    });
    return speaks;
}

EnumSet<Outcome> outcomesOf(const Condition& condition) {
    bool onlyOutcomes = !condition.always();
    forEachQuantityIn(condition, [&](const Quantity& quantity) {
        onlyOutcomes &=
            quantity.isPlain() && quantity.feature.kind == FeatureKind::Outcome && !quantity.feature.change;
    });
    EnumSet<Outcome> outcomes;
    HandSpec spec;
    for (size_t outcome = 0; outcome < outcomeNames.size() && onlyOutcomes; ++outcome) {
        spec.outcome = static_cast<Outcome>(outcome);
        outcomes |= holds(condition, {spec, {}}) ? EnumSet{spec.outcome} : EnumSet<Outcome>();
    }
    return outcomes;
}

// A counter that falls in tenths to 0 ends a last bit off it, which no relative tolerance covers.
bool isSameState(double a, double b) {
    return doublesAgree(a, b, false) || std::abs(a - b) <= relativeTolerance;
}

std::span<const LawPtr> lawsOf(const Ruleset& rules, Name owner) {
    const auto found = rules.laws.find(owner);
    return found != rules.laws.end() ? std::span(found->second) : std::span<const LawPtr>();
}

} // namespace cascade
