#pragma once

#include "model/features/simulate/simulation_rules.h"
#include "recorder/json/json_values.h"

namespace cascade::json {

/// A ruleset's `simulation` section. Throws BadValue.
SimulationRules readSimulation(Element value, Remarks& remarks);

} // namespace cascade::json
