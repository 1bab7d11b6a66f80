#pragma once

#include "model/verdict/verdict.h"

namespace cascade::gui {

/// All that is kept of a hand while it is not on screen: one byte.
class HandMark {
public:
    explicit HandMark(const Verdict& verdict)
        : bits_(static_cast<uint8_t>(static_cast<unsigned>(verdict.status) | verdict.blame.bits() << 2U)) {}

    Status status() const { return static_cast<Status>(bits_ & 3U); }
    Blame blame() const { return Blame::fromBits(bits_ >> 2U); }
    bool wrong() const { return status() == Status::Diverged || status() == Status::Error; }

private:
    uint8_t bits_;
};

} // namespace cascade::gui
