#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace cascade {

struct StateField;
/// The game's own fields of a spec, a card or an effect, sorted by name.
using RunState = std::vector<StateField>;

struct StateValue {
    using List = std::vector<StateValue>;
    std::variant<std::monostate, bool, int64_t, double, std::string, List, RunState> held;

    /// Null if it holds another kind.
    template <class Kind> const Kind* as() const { return std::get_if<Kind>(&held); }
    /// What it holds if that is of this kind, with its buffers; else a fresh one.
    template <class Kind> Kind& make() {
        Kind* same = std::get_if<Kind>(&held);
        return same != nullptr ? *same : held.emplace<Kind>();
    }
    bool operator==(const StateValue&) const;
};

struct StateField {
    std::string name;
    StateValue value;

    bool operator==(const StateField&) const;
};

/// Null if there is no such field.
const StateValue* findField(const RunState& state, std::string_view name);

/// For people, and different for different values: `18`, `"red"`, `{rank: 7, suit: "clubs"}`.
std::string stateText(const StateValue& value);
std::string stateText(const RunState& state);

} // namespace cascade
