#include "model/features/simulate/random_stream.h"

#include <Random123/philox.h>

#include <algorithm>

namespace cascade {

RandomStream::RandomStream(uint64_t seed, uint64_t hand, Purpose purpose)
    : key_{static_cast<uint32_t>(seed), static_cast<uint32_t>(seed >> 32U)},
      counter_{static_cast<uint32_t>(hand), static_cast<uint32_t>(hand >> 32U),
               static_cast<uint32_t>(purpose), 0} {}

uint32_t RandomStream::next() {
    if (left_ == 0) {
        const auto block = r123::Philox4x32()({{counter_[0], counter_[1], counter_[2], counter_[3]++}},
                                              {{key_[0], key_[1]}});
        std::copy(block.begin(), block.end(), ready_.begin());
        left_ = ready_.size();
    }
    return ready_[--left_];
}

// The standard's distributions differ between libraries, and a seed must mean the same everywhere.
uint32_t RandomStream::below(size_t bound) {
    const auto size = static_cast<uint32_t>(bound);
    const uint32_t uneven = (0U - size) % size;
    uint32_t drawn = next();
    while (drawn < uneven) {
        drawn = next();
    }
    return drawn % size;
}

bool RandomStream::chance(double probability) { return next() < probability * 0x1p32; }

} // namespace cascade
