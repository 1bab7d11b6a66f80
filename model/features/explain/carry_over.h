#pragma once

#include "model/verdict/evaluation.h"

namespace cascade {

/// What fires in `edited`, a bound variant of a recorded hand: what its rules give, and for the rest what the
/// recording shows beyond the rules. An error names an effect that the recording says nothing of.
tl::expected<Contributions, HandError> carryOver(const Evaluation& recorded, const HandSpec& edited);

} // namespace cascade
