#pragma once

#include "model/rules/ruleset.h"

namespace cascade {

/// The file that `rules` were read from, given the fit's file or folder; empty if there is none.
std::string fileOf(const Ruleset& rules, const std::string& rulesPath);

} // namespace cascade
