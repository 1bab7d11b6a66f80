#pragma once

#include "model/laws/law.h"
#include "recorder/json/json_values.h"

namespace cascade::json {

/// A ruleset's `laws`. Throws BadValue.
void readLaws(Element value, Ruleset& rules, Remarks& remarks);

} // namespace cascade::json
