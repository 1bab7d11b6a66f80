#include "app/tasks/options/fit_arguments.h"

#include "app/tasks/options/project_file.h"

namespace cascade {

void FitArguments::declare(Usage& usage, FitOptionSet options) {
    constexpr auto group = "Fitting your game";
    if (declared_.empty()) {
        usage
            .add("--project", "FILE",
                 "Take options from this file, and approve its commands (default: the nearest cascade.json)",
                 textInto(named_))
            .group = group;
        usage.addFlag("--no-project", "Take no options from a cascade.json", noProject_).group = group;
        usage.options.back().excludes = "--project";
    }
    declared_ |= options;
    std::vector<Option> all = fitOptionsInto(flags_);
    for (size_t position = 0; position < all.size(); ++position) {
        const auto which = static_cast<FitOption>(position);
        if (options.has(which)) {
            Option& option = usage.options.emplace_back(std::move(all[position]));
            option.group = group;
            option.reader.take = [this, which, take = option.reader.take](const std::string& text) {
                given_.add(which);
                return take(text);
            };
        }
    }
}

void FitArguments::declare(Usage& usage, FitOption option, std::string help) {
    declare(usage, FitOptionSet{option});
    usage.options.back().help = std::move(help);
}

OrProblem<GameFit> FitArguments::settle(FitOptionSet leftOut) const {
    GameFit fit = flags_;
    const std::string path =
        named_ ? *named_ : (!opened_.empty() || noProject_ || declared_.empty() ? opened_ : findProject());
    if (path.empty() && !named_) {
        return fit;
    }
    return applyProject(path, declared_ - given_ - leftOut, fit).map([&] {
        if (named_) {
            trustCommands(fit);
        }
        return fit;
    });
}

} // namespace cascade
