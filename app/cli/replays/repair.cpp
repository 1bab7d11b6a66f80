#include "app/cli/replays/write_hands.h"
#include "recorder/input/input_files.h"
#include "recorder/json/json_writer.h"
#include "recorder/replay/damage.h"
#include "recorder/replay/frame.h"

#include <QFile>

namespace cascade::cli {
namespace {

class Repair : public Command {
public:
    Usage declare() override {
        Usage usage{"repair", "Save what is whole of a damaged replay"};
        usage.require("IN", "The damaged file; - for standard input", textInto(input_));
        output_.declare(usage);
        options_.declareJson(usage, "one, with hands (saved) and damaged (whether IN was)");
        options_.declareThreads(usage);
        usage.footer = R"(Says what is missing, and exits 0 once OUT is written. OUT always opens clean.

Example:
  cascade repair cut.cascade whole.cascade)";
        return usage;
    }

    Exit run(Console& console) override {
        auto pass = options_.makePass(console, Depth::Decode);
        auto file = openForReading(input_).and_then(refuseIfTooNew);
        if (!file) {
            console.report(file.error());
        }
        if (!pass || !file) {
            return Exit::Trouble;
        }
        // A replay with no whole chunk repairs to an empty one; anything else without hands is a mistake.
        const bool isReplay = holdsReplay(**file);
        pass->source = openHandsIn(std::move(*file), input_);
        pass->onProblem = [&](Problem problem) {
            problem.severity = Problem::Severity::Warning;
            console.report(problem);
        };
        const auto result = output_.write(*pass, console, isReplay);
        if (!result) {
            return Exit::Trouble;
        }
        if (options_.json) {
            std::string line;
            JsonWriter(line)
                .beginObject()
                .member("hands", result->written)
                .member("damaged", result->read.errors > 0)
                .endObject();
            console.summarise(output_.path == standardInput, line);
        } else {
            output_.summarise(*result, console);
        }
        return Exit::Done;
    }

private:
    /// What we cannot read is not damage, and must not be repaired away.
    static OrProblem<std::unique_ptr<QFile>> refuseIfTooNew(std::unique_ptr<QFile> file) {
        const auto header = replay::FileHeader::parse(file->peek(replay::fileHeaderBytes).toStdString());
        if (header && header->minimumReader > replay::formatVersion) {
            return problemWith(file->fileName().toStdString(),
                               replay::Damage{.kind = replay::Damage::Kind::NeedsNewerReader}.text());
        }
        return file;
    }

    std::string input_;
    HandOutput output_;
    HandOptions options_;
};

} // namespace

std::unique_ptr<Command> makeRepair() { return std::make_unique<Repair>(); }

} // namespace cascade::cli
