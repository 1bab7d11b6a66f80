#pragma once

#include <optional>
#include <string>

namespace cascade {

/// The full path of something that comes with Cascade, such as "samples" or "dart/flutter". It is looked for
/// in ../share/cascade from the program, where a package, an archive and a build folder all have it.
std::optional<std::string> shippedPath(const std::string& name);

} // namespace cascade
