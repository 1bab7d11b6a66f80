#pragma once

#include "recorder/files/problem.h"

#include <memory>
#include <vector>

class QFile;

namespace cascade {

constexpr std::string_view standardInput = "-";

/// The sum of the files' sizes; 0 if one is a stream.
uint64_t totalSize(const std::vector<std::string>& paths);

OrProblem<std::unique_ptr<QFile>> openForReading(const std::string& path);
/// All of a small file, such as a ruleset.
OrProblem<std::string> readSmallFile(const std::string& path);

} // namespace cascade
