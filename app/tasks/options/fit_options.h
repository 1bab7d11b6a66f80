#pragma once

#include "app/tasks/options/game_fit.h"
#include "app/tasks/options/usage.h"
#include "model/scoring/enum_set.h"

namespace cascade {

enum class FitOption : uint8_t {
    Rules,
    Map,
    Resolver,
    ResolverTimeout,
    Amounts,
    Goldens,
    Exact,
    StrictTiming,
    Template
};
using FitOptionSet = EnumSet<FitOption>;

/// Those that change how a hand is read and resolved.
constexpr FitOptionSet resolvingOptions{FitOption::Rules, FitOption::Map, FitOption::Resolver,
                                        FitOption::ResolverTimeout, FitOption::Amounts};
/// Those, and the ones that change how its tracks are compared.
constexpr FitOptionSet judgingOptions =
    resolvingOptions | FitOptionSet{FitOption::Goldens, FitOption::Exact, FitOption::StrictTiming};

constexpr FitOptionSet allFitOptions = judgingOptions | FitOptionSet{FitOption::Template};

/// Every option, reading into `fit`, in the order of FitOption. A project file uses the same names.
std::vector<Option> fitOptionsInto(GameFit& fit);

} // namespace cascade
