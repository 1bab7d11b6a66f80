#pragma once

#include "tests/support/hands.h"

#include <QByteArray>
#include <rapidcheck.h>

namespace cascade::testing {

/// Checks `property` with RapidCheck. The seed is fixed, unless RC_PARAMS gives another.
inline bool holdsForAll(const std::function<void()>& property) {
    if (!qEnvironmentVariableIsSet("RC_PARAMS")) {
        qputenv("RC_PARAMS", "seed=1 max_success=200");
    }
    return rc::check([&] { property(); });
}

/// Inside a property: a number below `end`.
inline size_t anyBelow(size_t end) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<size_t>(0, end));
}

inline HandSpec anySpec() {
    std::mt19937_64 random(anyBelow(1'000'000));
    return randomSpec(random);
}

inline Conventions anyConventions() {
    Conventions conventions;
    for (const ConventionField& field : conventionFields()) {
        field.set(conventions, anyBelow(field.values.size()));
    }
    return conventions;
}

} // namespace cascade::testing
