#pragma once

#include "model/features/runs/hand_change.h"
#include "model/features/runs/run_statistics.h"
#include "recorder/json/json_writer.h"

namespace cascade {

/// As members of the open object. See docs/simulation.md.
void writeStatistics(JsonWriter& json, const RunStatistics& statistics);

/// One line, with its newline. See docs/goldens.md.
std::string changeJsonLine(const std::string& name, const HandChange& change);

} // namespace cascade
