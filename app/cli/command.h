#pragma once

#include "app/cli/console/console.h"
#include "app/tasks/fit/game_fit.h"
#include "app/tasks/pipeline/pipeline.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace cascade::cli {

enum class Exit : uint8_t { Done = 0, Diverged = 1, Trouble = 2 };

/// A subcommand: it declares its options on its own CLI::App and is run once they are parsed.
class Command {
public:
    Command() = default;
    Command(const Command&) = delete;
    Command& operator=(const Command&) = delete;
    virtual ~Command() = default;

    /// Adds the subcommand to `program` and returns it.
    virtual CLI::App* declare(CLI::App& program) = 0;
    virtual Exit run(Console& console) = 0;
};

/// The options of every command that reads hands.
struct HandOptions {
    std::vector<std::string> paths;
    GameFit fit;
    unsigned threads = 0;
    bool json = false;
    std::string where;

    /// FILE…
    void declareFiles(CLI::App& command);
    /// --rules and the other options that change how a hand is read and resolved, and --threads.
    void declareFit(CLI::App& command);
    /// Only --rules and --map, for a command that resolves nothing.
    void declareReading(CLI::App& command, const std::string& rulesHelp);
    void declareMap(CLI::App& command);
    void declareThreads(CLI::App& command);
    /// --where. `makePass` then goes as deep as the filter needs.
    void declareWhere(CLI::App& command);
    /// --goldens, --exact and --strict-timing.
    void declareComparison(CLI::App& command);
    void declareJson(CLI::App& command, const std::string& eachLine);

    /// A pass that reports problems and progress to `console`; none, after saying why, if the
    /// options name something unreadable.
    std::optional<Pass> makePass(Console& console, Depth depth) const;
};

/// The first hand shown as `id`, fully evaluated; the only hand if `id` is empty. Says why if there is none.
std::optional<Evaluation> findHand(Pass pass, const std::string& id, Console& console);

/// Trouble if any input was unreadable or, after saying so, if there was none.
Exit exitFor(const PassResult& result, Console& console, Exit otherwise = Exit::Done);

} // namespace cascade::cli
