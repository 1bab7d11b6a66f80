#pragma once

#include "model/simulate/simulation_rules.h"
#include "recorder/json/json_values.h"

namespace cascade::json {

/// A ruleset's `simulation` section. Throws BadValue.
SimulationRules readSimulation(Element value, Remarks& remarks);

/// For `eachMember` on a ruleset's small closed objects, where an unknown member would silently
/// change every score.
struct RefuseUnknown {
    Keys keys;
    [[noreturn]] void operator()(std::string_view name, Element) const;
};

} // namespace cascade::json
