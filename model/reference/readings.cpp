#include "model/reference/readings.h"

namespace cascade {

Readings Readings::opening(OpenConventions open, const Conventions& likeliest) {
    Readings readings{likeliest};
    for (size_t i = 0; i < conventionCount; ++i) {
        const ConventionField& field = conventionFields()[i];
        if (open[i] && field.name != "rounding") {
            readings.others[i] = static_cast<uint8_t>((1U << field.values.size()) - 1);
        }
    }
    return readings;
}

} // namespace cascade
