#include "app/cli/frame/command.h"

#include "app/tasks/pipeline/settle_profile.h"
#include "model/features/filter/filter.h"
#include "recorder/game/command_resolver.h"

namespace cascade::cli {

Option& HandOptions::declareFiles(Usage& usage) {
    return usage.require("FILE", "Files or folders of hands; - for standard input", eachInto(paths));
}

void HandOptions::declareFit(Usage& usage, FitOptionSet options) {
    fit.declare(usage, options);
    declareThreads(usage);
}

void HandOptions::declareThreads(Usage& usage) {
    usage.add("--threads", "N", "How many threads to use (default: one a core)",
              wholeNumberInto(threads, 1, 256));
}

void HandOptions::declareWhere(Usage& usage) {
    usage.add("--where", "FILTER", "Only the hands that match, as in \"diverged score>1000\"",
              textInto(where));
}

void HandOptions::declareJson(Usage& usage, const std::string& eachLine) {
    usage.addFlag("--json", "Write JSON Lines: " + eachLine, json);
}

void HandOptions::declareVerbose(Usage& usage) {
    usage.addFlag("-v,--verbose", "Say in full what was checked, and what was not", verbose);
}

void declareId(Usage& usage, std::string& id) {
    usage.add("--id", "ID", "The hand; not needed if there is only one", textInto(id));
}

std::optional<GameFit> HandOptions::settleFit(Console& console) const {
    const auto game =
        fit.settle(rulesOnlyFilter && where.empty() ? FitOptionSet{FitOption::Rules} : FitOptionSet());
    return console.accepts(game) ? std::optional(*game) : std::nullopt;
}

std::optional<Pass> HandOptions::makePass(Console& console, Depth depth) const {
    const auto game = settleFit(console);
    return game ? makePass(console, depth, *game) : std::nullopt;
}

std::optional<Pass> HandOptions::makePass(Console& console, Depth depth, const GameFit& game) const {
    const auto filter = Filter::parse(where);
    if (!filter) {
        console.report({.place = "--where", .cause = filter.error().text()});
        return std::nullopt;
    }
    std::vector<Problem> warnings;
    auto settings = loadSettings(game, warnings);
    console.reportAll(warnings);
    if (!console.accepts(settings)) {
        return std::nullopt;
    }
    Pass pass{.paths = paths, .settings = std::move(*settings), .depth = depth, .threads = threads};
    if (!filter->empty()) {
        pass.depth = std::max(depth, filter->depth());
        pass.where = [filter = *filter](const Evaluation& evaluation) { return filter.matches(evaluation); };
    }
    if (!game.unapprovedResolver.empty()) {
        const std::string why = game.projectPath + " asks to run a resolver that you have not approved: " +
                                game.unapprovedResolver +
                                ". If you trust it, run cascade allow; --no-project does without the file";
        if (pass.depth >= Depth::Resolve) {
            console.report({.cause = why});
            return std::nullopt;
        }
        pass.settings.gameResolver = withheldResolver(why);
    }
    console.confirmAtEnd([settings = pass.settings] { return confirmAnswers(settings); });
    pass.onProblem = [&console](const Problem& problem) { console.report(problem); };
    pass.onProgress = [&console](uint64_t done, uint64_t total) { console.progress(done, total); };
    if (pass.depth >= Depth::Resolve && !settlesLater) {
        settleProfile(pass);
    }
    return pass;
}

Exit exitFor(const PassResult& result, Console& console, Exit otherwise) {
    if (result.records == 0 && result.errors == 0) {
        console.report({.cause = "no hands were found"});
    }
    return result.records == 0 || result.errors > 0 ? Exit::Trouble : otherwise;
}

} // namespace cascade::cli
