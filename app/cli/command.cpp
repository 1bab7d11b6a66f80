#include "app/cli/command.h"

#include "model/filter/filter.h"
#include "model/text/spelling.h"

#include <fmt/core.h>

namespace cascade::cli {

constexpr auto fitGroup = "Fitting your game";

void HandOptions::declareFiles(CLI::App& command) {
    command.add_option("FILE", paths, "Files or folders of hands; - for standard input")
        ->required()
        ->type_name("");
}

void HandOptions::declareReading(CLI::App& command, const std::string& rulesHelp) {
    command.add_option("--rules", fit.rulesPath, rulesHelp)->type_name("PATH")->group(fitGroup);
    declareMap(command);
}

void HandOptions::declareMap(CLI::App& command) {
    command
        .add_option("--map", fit.mapPath, "Rename your game's fields, event types and values while reading")
        ->type_name("FILE")
        ->group(fitGroup);
}

void HandOptions::declareFit(CLI::App& command) {
    declareReading(command, "A ruleset, or a folder of them chosen by meta.build");
    command
        .add_option("--resolver", fit.resolverCommand,
                    "Score with your game's resolver, run by this shell command")
        ->type_name("CMD")
        ->group(fitGroup);
    command
        .add_option("--resolver-timeout", fit.resolverTimeoutSeconds,
                    "Seconds to wait for one answer (default 15)")
        ->check(CLI::Range(0.01, 86400.0).description(""))
        ->type_name("S")
        ->group(fitGroup);
    command
        .add_option_function<std::string>(
            "--amounts", [this](const std::string& source) { fit.recordedAmounts = source == "recorded"; },
            "recorded: take each effect's amounts from the harness track")
        ->check(CLI::IsMember({"spec", "recorded"}, CLI::ignore_case).description(""))
        ->transform([](const std::string& text) { return CLI::detail::to_lower(text); })
        ->type_name("spec|recorded")
        ->group(fitGroup);
    declareThreads(command);
}

void HandOptions::declareThreads(CLI::App& command) {
    command.add_option("--threads", threads, "How many threads to use (default: one a core)")
        ->check(CLI::Range(1U, 256U).description(""))
        ->type_name("N");
}

void HandOptions::declareWhere(CLI::App& command) {
    command.add_option("--where", where, "Only the hands that match, as in \"diverged score>1000\"")
        ->type_name("FILTER");
}

void HandOptions::declareComparison(CLI::App& command) {
    const std::string group = "Comparing";
    command
        .add_option("--goldens", fit.goldenPaths, "Take each hand's golden from these files, by equal spec")
        ->type_name("PATH")
        ->allow_extra_args(false)
        ->group(group);
    command.add_flag("--exact", fit.compare.exact, "Doubles must have equal bits, not agree within 1e-9")
        ->group(group);
    command.add_flag("--strict-timing", fit.compare.strictTiming, "A beat that runs long is a divergence")
        ->group(group);
}

void HandOptions::declareJson(CLI::App& command, const std::string& eachLine) {
    command.add_flag("--json", json, "Write JSON Lines: " + eachLine);
}

std::optional<Pass> HandOptions::makePass(Console& console, Depth depth) const {
    const auto filter = Filter::parse(where);
    if (!filter) {
        console.report({.place = "--where", .cause = filter.error().text()});
        return std::nullopt;
    }
    std::vector<Problem> warnings;
    auto settings = loadSettings(fit, warnings);
    for (const Problem& warning : warnings) {
        console.report(warning);
    }
    if (!settings) {
        console.report(settings.error());
        return std::nullopt;
    }
    Pass pass{.paths = paths, .settings = std::move(*settings), .depth = depth, .threads = threads};
    if (!filter->empty()) {
        pass.depth = std::max(depth, filter->depth());
        pass.where = [filter = *filter](const Evaluation& evaluation) { return filter.matches(evaluation); };
    }
    pass.onProblem = [&console](const Problem& problem) { console.report(problem); };
    pass.onProgress = [&console](uint64_t done, uint64_t total) { console.progress(done, total); };
    return pass;
}

std::optional<Evaluation> findHand(Pass pass, const std::string& id, Console& console) {
    constexpr size_t mostSuggested = 10'000;
    struct Part {
        std::optional<Evaluation> match;
        std::vector<std::string> names;
    };
    Part all;
    std::atomic<bool> found = false;
    std::vector<Problem> errors;
    const Depth depth = std::exchange(pass.depth, Depth::Decode);
    pass.cancelled = &found;
    // Other hands' troubles matter only if this one is not found.
    pass.onProblem = [&](const Problem& problem) {
        if (problem.isError() && errors.size() < 20) {
            errors.push_back(problem);
        }
    };
    const PassResult result = runPass<Part>(
        pass,
        [&](const Evaluation& evaluation, Part& part) {
            part.names.push_back(evaluation.hand.displayName());
            if (!part.match && (id.empty() || part.names.back() == id)) {
                part.match = evaluation;
            }
        },
        [&](Part& part, const Block&) {
            if (!all.match) {
                all.match = std::move(part.match);
            }
            if (all.names.size() < mostSuggested) {
                all.names.insert(all.names.end(), part.names.begin(), part.names.end());
            }
            found = id.empty() ? all.names.size() > 1 : all.match.has_value();
        });
    if (!all.match || (id.empty() && result.records > 1)) {
        for (const Problem& error : errors) {
            console.report(error);
        }
        const std::vector<std::string_view> names(all.names.begin(), all.names.end());
        console.report(
            {.cause =
                 result.records == 0 ? "no hands were found"
                 : id.empty()
                     ? fmt::format("there are several hands; choose one with --id, such as \"{}\"", names[0])
                     : fmt::format("no hand has the id \"{}\"{}", id, didYouMean(id, names))});
        return std::nullopt;
    }
    evaluate(std::span(&*all.match, 1), pass.settings, depth);
    if (all.match->error) {
        console.report(problemOf(*all.match));
        return std::nullopt;
    }
    for (std::string& warning : warningsAbout(*all.match)) {
        console.report({all.match->hand.origin.text(), "", std::move(warning), Problem::Severity::Warning});
    }
    return std::move(all.match);
}

Exit exitFor(const PassResult& result, Console& console, Exit otherwise) {
    if (result.records == 0 && result.errors == 0) {
        console.report({.cause = "no hands were found"});
    }
    return result.records == 0 || result.errors > 0 ? Exit::Trouble : otherwise;
}

} // namespace cascade::cli
