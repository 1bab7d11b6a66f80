#pragma once

#include "app/cli/console/console.h"
#include "app/tasks/options/fit_arguments.h"
#include "app/tasks/pipeline/pipeline.h"

namespace cascade::cli {

enum class Exit : uint8_t { Done = 0, Diverged = 1, Trouble = 2 };

/// A subcommand: it declares its options, and is run once they are parsed.
class Command {
public:
    Command() = default;
    Command(const Command&) = delete;
    Command& operator=(const Command&) = delete;
    virtual ~Command() = default;

    virtual Usage declare() = 0;
    virtual Exit run(Console& console) = 0;
};

/// The options of every command that reads hands.
struct HandOptions {
    std::vector<std::string> paths;
    FitArguments fit;
    unsigned threads = 0;
    bool json = false;
    std::string where;
    /// For a command that judges no hand: the project's rules are read only if --where needs them.
    bool rulesOnlyFilter = false;
    /// For a command that settles the profile itself. Otherwise `makePass` does, if the pass resolves hands.
    bool settlesLater = false;
    bool verbose = false;

    /// FILE…
    Option& declareFiles(Usage& usage);
    /// Those of the options that fit a game, and --threads.
    void declareFit(Usage& usage, FitOptionSet options);
    void declareThreads(Usage& usage);
    /// --where. `makePass` then goes as deep as the filter needs.
    void declareWhere(Usage& usage);
    void declareJson(Usage& usage, const std::string& eachLine);
    void declareVerbose(Usage& usage);

    /// The flags and the project together; none, after saying why, if the project is unreadable.
    std::optional<GameFit> settleFit(Console& console) const;
    /// A pass that reports problems and progress to `console`; none, after saying why, if the
    /// options name something unreadable.
    std::optional<Pass> makePass(Console& console, Depth depth) const;
    /// The same for a command that has settled the fit itself.
    std::optional<Pass> makePass(Console& console, Depth depth, const GameFit& game) const;
};

/// --id, for a command on one hand.
void declareId(Usage& usage, std::string& id);

/// Trouble if any input was unreadable or, after saying so, if there was none.
Exit exitFor(const PassResult& result, Console& console, Exit otherwise = Exit::Done);

std::unique_ptr<Command> makeInit();
std::unique_ptr<Command> makeAllow();
std::unique_ptr<Command> makeCheck();
std::unique_ptr<Command> makeExplain();
std::unique_ptr<Command> makeResolve();
std::unique_ptr<Command> makeRecord();
std::unique_ptr<Command> makeConvert();
std::unique_ptr<Command> makeMerge();
std::unique_ptr<Command> makeInfo();
std::unique_ptr<Command> makeRepair();
std::unique_ptr<Command> makeBless();
std::unique_ptr<Command> makeDiff();
std::unique_ptr<Command> makeSimulate();
std::unique_ptr<Command> makeStats();
std::unique_ptr<Command> makeStrength();
std::unique_ptr<Command> makeTriage();
std::unique_ptr<Command> makeShrink();
std::unique_ptr<Command> makeExportTest();
std::unique_ptr<Command> makeCalibrate();
std::unique_ptr<Command> makeCharms();
/// These describe the program from its own declarations, so that they cannot go stale.
std::unique_ptr<Command> makeManual(const Usage& program);
std::unique_ptr<Command> makeCompletion(const Usage& program);

} // namespace cascade::cli
