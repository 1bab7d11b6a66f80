#pragma once

#include "app/tasks/pipeline/pipeline.h"

namespace cascade::gui {

/// It reads no further than the first hand that has one.
bool anyHasHarness(Pass pass);

/// Takes the files that have hands, but no golden, out of the pass's paths, and returns how many they were.
/// A file with an unreadable hand stays, since that one may have a golden.
size_t leaveOutFilesWithoutGoldens(Pass& pass);

} // namespace cascade::gui
