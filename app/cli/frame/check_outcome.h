#pragma once

#include "app/cli/frame/command.h"
#include "model/verdict/check_tally.h"

namespace cascade::cli {

/// The lines of a summary that say what was compared, and what was taken on trust.
void printCoverage(const CheckTally& tally, const CheckSettings& settings, bool json, Console& console);

/// As `exitFor`, and also Trouble, after saying so, if no hand had anything to compare.
Exit exitForCheck(const PassResult& result, const CheckTally& tally, Console& console);

/// Reports replace last time's without --force, so a slip such as `--junit run.jsonl` is caught here.
bool overwritesInput(const std::string& output, const HandOptions& options, Console& console);

} // namespace cascade::cli
