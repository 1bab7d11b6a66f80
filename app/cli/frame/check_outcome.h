#pragma once

#include "app/cli/frame/command.h"
#include "model/words/check_tally.h"

namespace cascade::cli {

/// What follows a summary's verdict: what was not checked, at length under --verbose, and the next step if
/// any.
void printCoverage(const CheckTally& tally, const CheckSettings& settings, const std::string& nextStep,
                   const HandOptions& options, Console& console);

/// As `exitFor`, and also Trouble, after saying so, if no hand had anything to compare.
Exit exitForCheck(const PassResult& result, const CheckTally& tally, Console& console);

/// Reports replace last time's without --force, so a slip such as `--junit run.jsonl` is caught here.
bool overwritesInput(const std::string& output, const HandOptions& options, Console& console);

void declareMarkdown(Usage& usage, std::string& path);
/// False, after saying why, if a summary was asked for and cannot be saved.
bool savesMarkdown(const std::string& path, const std::function<std::string()>& make, Console& console);

} // namespace cascade::cli
