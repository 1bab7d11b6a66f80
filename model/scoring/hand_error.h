#pragma once

#include <string>

namespace cascade {

/// Why one hand cannot be scored.
struct HandError {
    /// A path such as "spec.arcana[2]".
    std::string field;
    std::string cause;
};

} // namespace cascade
