#pragma once

#include "model/rules/rule.h"
#include "recorder/json/json_values.h"

namespace cascade::json {

/// A number, or one that grows with something. Throws BadValue.
Amount readAnyAmount(Element value, Remarks& remarks);

/// Adds one entry of a ruleset's table of effects to `rules`. Throws BadValue.
void readRule(Element value, Place place, Name id, Ruleset& rules, Remarks& remarks);

} // namespace cascade::json
