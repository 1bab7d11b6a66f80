#pragma once

#include "model/features/runs/change_cause.h"
#include "model/features/runs/run_statistics.h"
#include "recorder/json/json_writer.h"

namespace cascade {

/// As members of the open object. See docs/commands.md.
void writeStatistics(JsonWriter& json, const RunStatistics& statistics);

/// One line each, with its newline. See docs/commands.md.
std::string changeJsonLine(const std::string& name, const HandChange& change,
                           const std::vector<std::string>& causes);
std::string causeJsonLine(const ChangeCause& cause, const std::optional<std::string>& rejection = {});

} // namespace cascade
