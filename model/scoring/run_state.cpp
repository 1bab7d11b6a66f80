#include "model/scoring/run_state.h"

#include "model/text/short_text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace cascade {

// Defaulted, these call each other in a way that crashes Clang 16.
bool StateValue::operator==(const StateValue& other) const { return held == other.held; }
bool StateField::operator==(const StateField& other) const {
    return name == other.name && value == other.value;
}

const StateValue* findField(const RunState& state, std::string_view name) {
    // Among a few fields, looking at each is quicker than halving.
    constexpr size_t few = 16;
    const auto found =
        state.size() <= few
            ? std::ranges::find_if(state, [&](const StateField& field) { return sameText(field.name, name); })
            : std::ranges::partition_point(state, [&](const StateField& field) { return field.name < name; });
    return found != state.end() && sameText(found->name, name) ? &found->value : nullptr;
}

std::string stateText(const StateValue& value) {
    return std::visit(
        []<class Held>(const Held& held) -> std::string {
            if constexpr (std::is_same_v<Held, std::monostate>) {
                return "null";
            } else if constexpr (std::is_same_v<Held, std::string>) {
                return fmt::format("{:?}", held);
            } else if constexpr (std::is_same_v<Held, RunState>) {
                return "{" + stateText(held) + "}";
            } else if constexpr (std::is_same_v<Held, StateValue::List>) {
                std::string items;
                for (const StateValue& item : held) {
                    items += (items.empty() ? "" : ", ") + stateText(item);
                }
                return "[" + items + "]";
            } else {
                return fmt::to_string(held);
            }
        },
        value.held);
}

std::string stateText(const RunState& state) {
    std::string text;
    for (const auto& [name, value] : state) {
        const bool plain = name.find_first_of(":,\"{}[]") == std::string::npos;
        text +=
            (text.empty() ? "" : ", ") + (plain ? name : fmt::format("{:?}", name)) + ": " + stateText(value);
    }
    return text;
}

} // namespace cascade
