#include "recorder/replay/damage.h"

#include "model/text/numbers.h"

#include <fmt/format.h>

namespace cascade::replay {
namespace {

std::string position(uint64_t number) { return grouped(static_cast<int64_t>(number)); }

std::string lossIn(const Damage& damage) {
    if (!damage.missingHands) {
        return damage.handsBefore == 0
                   ? "any hands in it are missing"
                   : fmt::format("any hands after hand {} are missing", position(damage.handsBefore));
    }
    const std::string first = position(damage.handsBefore + 1);
    switch (*damage.missingHands) {
    case 0: return "no hands are missing there";
    case 1: return fmt::format("hand {} is missing", first);
    default:
        return fmt::format("hands {} to {} are missing ({})", first,
                           position(damage.handsBefore + *damage.missingHands),
                           counted(*damage.missingHands, "hand"));
    }
}

} // namespace

std::string Damage::text() const {
    switch (kind) {
    case Kind::Corrupt:
        return fmt::format("damaged at byte {}{}: {}", position(offset),
                           bytes > 0 ? ", for " + counted(bytes, "byte") : "", lossIn(*this));
    case Kind::Cut:
        return fmt::format("damaged: cut short after {}: {}", counted(offset + bytes, "byte"), lossIn(*this));
    case Kind::TornRecording:
        return fmt::format("damaged: the recording ends in the middle of a write, at byte {}: {}",
                           position(offset), lossIn(*this));
    case Kind::OutOfOrder:
        return fmt::format("damaged at byte {}: the hands' numbers start over, so some may repeat; "
                           "join replays with cascade merge",
                           position(offset));
    case Kind::NeedsNewerReader: break;
    }
    return fmt::format("needs a newer version of Cascade than {}", CASCADE_VERSION);
}

} // namespace cascade::replay
