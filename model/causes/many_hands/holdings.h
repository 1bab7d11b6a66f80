#pragma once

#include "model/causes/one_hand/suspects.h"

#include <map>

namespace cascade {

/// How many hands hold each arcanum and house rule. Counts of parts add up to the count of the whole.
class Holdings {
public:
    void add(const HandSpec& spec);
    void add(const Holdings& other);

    uint64_t hands() const { return hands_; }
    const std::map<Subject, uint64_t>& held() const { return held_; }

private:
    void count(Subject subject, uint64_t hands);

    uint64_t hands_ = 0;
    std::map<Subject, uint64_t> held_;
};

struct OverRepresented {
    Subject subject;
    uint64_t reports = 0;
    /// How many of as many ordinary hands would hold it.
    double expected = 0;
};

/// The effects that far more of the reports hold than `ordinary` play would have them, most striking first.
std::vector<OverRepresented> overRepresentedIn(const Holdings& reports, const Holdings& ordinary);

} // namespace cascade
