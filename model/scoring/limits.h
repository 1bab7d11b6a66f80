#pragma once

#include <cstddef>

/// Far above real use. Input past them is refused; docs/formats.md lists them for users.
namespace cascade::limits {

constexpr size_t cards = 256;
constexpr size_t houseRules = 256;
constexpr size_t arcana = 256;
/// A hand with more is not refused, but taken on trust.
constexpr size_t modifications = 128;
constexpr size_t trackEvents = 2048;
constexpr size_t nameBytes = 1024;
constexpr size_t recordBytes = size_t{4} << 20;
constexpr size_t nesting = 64;

} // namespace cascade::limits
