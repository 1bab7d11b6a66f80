#pragma once

#include <optional>
#include <string>

namespace cascade {

/// The lines by which the game in the working folder depends on this copy of Cascade's Dart package, or on
/// the Flutter one if it is a Flutter game. Nothing if the program was moved away from its packages.
std::optional<std::string> pubspecLines();

} // namespace cascade
