#include "model/features/filter/named_state.h"

#include "model/text/spelling.h"

namespace cascade {
namespace {

/// What follows `step` and a dot; empty if that is all of the name. None if it starts otherwise.
std::optional<std::string_view> restAfter(std::string_view step, std::string_view name) {
    const bool starts = equalIgnoringCase(name.substr(0, step.size()), step) &&
                        (name.size() == step.size() || name[step.size()] == '.');
    return starts ? std::optional(name.substr(std::min(name.size(), step.size() + 1))) : std::nullopt;
}

void gatherBelow(const RunState& state, std::string_view name, std::vector<StateValue>& into);

void gather(const StateValue& value, std::string_view name, std::vector<StateValue>& into) {
    if (const auto* list = value.as<StateValue::List>()) {
        for (const StateValue& item : *list) {
            gather(item, name, into);
        }
    } else if (name.empty()) {
        into.push_back(value);
    } else if (const auto* fields = value.as<RunState>()) {
        gatherBelow(*fields, name, into);
    }
}

void gatherBelow(const RunState& state, std::string_view name, std::vector<StateValue>& into) {
    for (const auto& [field, value] : state) {
        if (const auto rest = restAfter(field, name)) {
            gather(value, *rest, into);
        }
    }
}

} // namespace

std::vector<StateValue> stateNamed(std::string_view name, const HandSpec& spec) {
    std::vector<StateValue> values;
    gatherBelow(spec.runState, name, values);
    forEachEffect(spec, [&](Place, size_t, const Effect& effect) {
        const std::string_view rest = restAfter(effect.id.text(), name).value_or("");
        gatherBelow(spec.state(effect.state), rest, values);
        for (const Part part : allParts) {
            if (effect.written.has(part) && equalIgnoringCase(nameOf(part), rest)) {
                values.push_back(part == Part::Chips ? StateValue{effect.amounts.chips}
                                                     : StateValue{amountOf(effect.amounts, part)});
            }
        }
    });
    return values;
}

} // namespace cascade
