#pragma once

#include <cstdint>
#include <string>

namespace cascade {

constexpr auto projectFileName = "cascade.json";

enum class JsonFileKind : uint8_t { Hands, Ruleset, Project };

/// By its content. Whatever is neither of the others counts as hands, whose reader says what is wrong.
JsonFileKind kindOfJsonFile(const std::string& path);

} // namespace cascade
