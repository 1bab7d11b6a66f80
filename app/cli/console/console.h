#pragma once

#include "recorder/files/problem.h"

#include <chrono>
#include <functional>
#include <vector>

namespace cascade::cli {

enum class Tone : uint8_t { Plain, Strong, Quiet, Good, Bad, Caution, Chips, Mult };

/// Colours text for one stream, or leaves it alone. Safe to share between threads.
struct Paint {
    bool enabled = false;
    std::string operator()(Tone tone, std::string_view text) const;
};

/// Results go to standard output; warnings, errors and progress to standard error.
/// Only `report` makes text `printable`; other callers do that themselves.
class Console {
public:
    Console();
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;
    ~Console();

    Paint paint() const { return outPaint_; }

    void print(std::string_view text);
    void printLine(std::string_view text) { print(std::string(text) + "\n"); }
    /// A line on standard error.
    void remark(std::string_view text);
    /// A line of a closing summary: a result, unless standard output is for programs.
    void summarise(bool json, std::string_view text) { json ? remark(text) : printLine(text); }
    void report(const Problem& problem);
    void reportAll(const std::vector<Problem>& problems);
    /// False, after reporting it, if `result` is a problem.
    template <class Value> bool accepts(const OrProblem<Value>& result) {
        if (!result) {
            report(result.error());
        }
        return result.has_value();
    }
    /// Draws a bar on a terminal, once the work has taken long enough to need one.
    void progress(uint64_t done, uint64_t total);

    /// For what can be known only once the command has done all its work.
    void confirmAtEnd(std::function<OrProblem<void>()> confirm) { toConfirm_.push_back(std::move(confirm)); }
    /// False, after reporting it, if one of those fails.
    bool confirm();

    /// False if some output was lost, to a full disk say.
    bool flush();

private:
    void clearProgress();

    std::vector<std::function<OrProblem<void>()>> toConfirm_;
    Paint outPaint_;
    Paint errorPaint_;
    bool errorIsTerminal_;
    bool progressShown_ = false;
    std::chrono::steady_clock::time_point nextProgress_;
};

} // namespace cascade::cli
