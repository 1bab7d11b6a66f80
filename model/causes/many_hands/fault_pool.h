#pragma once

#include "model/causes/many_hands/casebook.h"

#include <map>

namespace cascade {

/// The faults that may be one bug, the likeliest first.
using Rivals = Faults;

/// The ways in which one of these bugs gives the evidence or, if none does and it is detailed, the fewest of
/// them together.
std::vector<Hypothesis> fitsAmong(std::span<const Rivals> bugs, const Evidence& evidence);

/// Tries the bugs that some reports show on all the others. A hand's own search cannot find a number in a
/// bare score, or in a cap that did not fire, and cannot take three bugs apart.
class FaultPool {
public:
    void extend(std::span<Report> reports);

private:
    void note(const Report& report);

    struct Sighted {
        /// Of the reports that it gives by itself.
        std::set<size_t> specs;
        bool inDetail = false;
    };
    /// By key.
    std::map<std::string, Sighted> sighted_;
    /// By the key of the likeliest.
    std::map<std::string, Rivals> bugs_;
};

} // namespace cascade
