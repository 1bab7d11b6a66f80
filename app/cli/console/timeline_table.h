#pragma once

#include "app/cli/console/console.h"
#include "model/verdict/timeline.h"

namespace cascade::cli {

/// Lanes side by side: "=" where a lane agrees, and each cause in words at the end of its row.
std::string timelineTable(const Timeline& timeline, Paint paint);

/// One track's events with their running totals.
std::string eventTable(const Track& track, Paint paint);

} // namespace cascade::cli
