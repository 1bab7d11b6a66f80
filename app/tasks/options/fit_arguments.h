#pragma once

#include "app/tasks/options/fit_options.h"

namespace cascade {

/// What a command line says of the options that fit a game, and of the project that gives the rest.
class FitArguments {
public:
    /// The first call also adds --project and --no-project.
    void declare(Usage& usage, FitOptionSet options);
    /// For a command to which it means something more particular.
    void declare(Usage& usage, FitOption option, std::string help);

    /// In place of looking for one. Unlike --project, it does not approve the resolver.
    void open(std::string project) { opened_ = std::move(project); }
    /// By a flag.
    bool gave(FitOption option) const { return given_.has(option); }
    /// The flags, and the project's values for the other declared options, but for those `leftOut`.
    OrProblem<GameFit> settle(FitOptionSet leftOut = {}) const;

private:
    GameFit flags_;
    FitOptionSet declared_;
    FitOptionSet given_;
    std::optional<std::string> named_;
    std::string opened_;
    bool noProject_ = false;
};

} // namespace cascade
