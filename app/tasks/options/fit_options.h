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

/// The options that fit a game, for the command line of either program.
class FitOptions {
public:
    void declare(Usage& usage, FitOptionSet options);
    /// For a command to which it means something more particular.
    void declare(Usage& usage, FitOption option, std::string help);

    const GameFit& fit() const { return fit_; }

private:
    GameFit fit_;
};

} // namespace cascade
