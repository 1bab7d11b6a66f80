#include "app/cli/replays/standard_input_feed.h"
#include "app/cli/replays/write_hands.h"
#include "model/text/numbers.h"
#include "model/text/spelling.h"
#include "recorder/input/input_files.h"
#include "recorder/live/listener.h"
#include "recorder/replay/frame.h"

#include <fmt/format.h>

#include <csignal>

namespace cascade::cli {
namespace {

std::atomic<bool> stopRequested = false;

/// Ctrl-C is how a recording normally ends; a second one ends the process at once. A reader of the
/// passed-through log that goes away is no reason to lose hands.
void stopOnSignals() {
    const auto request = [](int number) {
        stopRequested = true;
        std::ignore = std::signal(number, SIG_DFL);
    };
    std::ignore = std::signal(SIGINT, request);
    std::ignore = std::signal(SIGTERM, request);
    std::ignore = std::signal(SIGPIPE, SIG_IGN);
    treatSizeLimitAsFullDisk();
}

class Record : public Command {
public:
    Usage declare() override {
        Usage usage{"record", "Record hands from standard input, or from running games"};
        usage.require("OUT", "A replay; JSON Lines if it ends in .jsonl", textInto(path_));
        usage.add("--listen", "PORT",
                  "Take games on this port of 127.0.0.1, until Ctrl-C; 0 picks a free one",
                  wholeNumberOf(0, 65535, [this](uint64_t port) { port_ = static_cast<uint16_t>(port); }));
        usage.addFlag("-f,--force", "Replace OUT if it exists", force_);
        usage.addFlag("-a,--append", "Add to OUT if it exists", append_).excludes = "--force";
        options_.rulesOnlyFilter = true;
        options_.fit.declare(usage, FitOption::Rules,
                             "Embed this ruleset, or each hand's own from this folder");
        options_.fit.declare(usage, {FitOption::Map});
        usage.footer =
            R"(Standard input may be JSON Lines, or a log with the tagged lines of the Dart package's LogSink.
Other lines pass through to standard output. Each hand is in OUT as soon as it arrives.

Examples:
  cascade record run.cascade --listen 7421
  flutter run | cascade record run.cascade --append
  adb logcat -T 1 -s flutter | cascade record run.cascade)";
        return usage;
    }

    Exit run(Console& console) override {
        const auto pass = options_.makePass(console, Depth::Decode);
        if (!pass) {
            return Exit::Trouble;
        }
        stopOnSignals();
        Listener listener;
        // The port comes first, so that failing to get it replaces no file.
        const OrProblem<uint16_t> port = port_ ? listener.listen(*port_) : 0;
        auto file = port.and_then([&](uint16_t) { return openFile(console); });
        if (!console.accepts(file)) {
            return Exit::Trouble;
        }
        Recording recording(std::move(*file), pass->settings,
                            {.onStored = [](const Block&) {},
                             .onProblem = pass->onProblem,
                             .onFailed = [] { stopRequested = true; }});
        if (port_) {
            listener.feed(recording, [](size_t) {});
            console.remark(fmt::format("Listening on 127.0.0.1:{}. Press Ctrl-C to stop.", *port));
            runUntil(stopRequested, loop_);
            listener.stop();
        } else {
            recordStandardInput(recording, console);
        }
        recording.close();
        summarise(recording, console);
        return recording.errors() > 0 ? Exit::Trouble : Exit::Done;
    }

private:
    OrProblem<std::unique_ptr<RecordingFile>> openFile(Console& console) const {
        if (path_ == "-") {
            return problemWith(
                "", "record needs a file; to write hands to standard output, use cascade convert - -");
        }
        if (!port_ && isAmongInputs(path_, {std::string(standardInput)})) {
            return problemWith(path_, "is standard input too, so it would be recorded to itself");
        }
        std::vector<Problem> warnings;
        const OnExisting existing =
            append_ ? OnExisting::Append : (force_ ? OnExisting::Replace : OnExisting::Refuse);
        auto file = RecordingFile::open(path_, existing, formatForName(path_), warnings);
        console.reportAll(warnings);
        return file;
    }

    void recordStandardInput(Recording& recording, Console& console) {
        std::string passing;
        Recording::Sender sender(recording, "stdin", [&](std::string_view line) { passing += line; });
        // After the hands are stored, since whoever reads our output may keep us waiting.
        const auto passOn = [&] {
            console.print(std::exchange(passing, {}));
            console.flush();
        };
        QTimer silence;
        silence.setSingleShot(true);
        silence.callOnTimeout([&] {
            sender.passOnPrompt();
            passOn();
        });
        bool first = true;
        const StandardInputFeed input([&](std::string_view bytes) {
            const bool isReplay = std::exchange(first, false) && bytes.starts_with(replay::magic);
            if (isReplay) {
                sender.complain("this is a replay already; join replays with cascade merge");
            }
            if (isReplay || bytes.empty()) {
                return loop_.quit();
            }
            sender.feed(bytes);
            silence.start(std::chrono::milliseconds(50));
            passOn();
        });
        runUntil(stopRequested, loop_);
        sender.finish();
        passOn();
    }

    void summarise(const Recording& recording, Console& console) const {
        console.remark(
            fmt::format("Recorded {} to {}{}{}.", counted(recording.stored(), "hand"), printable(path_),
                        recording.handsInFile() > recording.stored()
                            ? ", which now holds " + counted(recording.handsInFile(), "hand")
                            : "",
                        recording.errors() > 0 ? ", with " + counted(recording.errors(), "error") : ""));
    }

    std::string path_;
    std::optional<uint16_t> port_;
    bool append_ = false;
    bool force_ = false;
    HandOptions options_;
    QEventLoop loop_;
};

} // namespace

std::unique_ptr<Command> makeRecord() { return std::make_unique<Record>(); }

} // namespace cascade::cli
