#include "app/cli/replays/write_hands.h"

#include "model/text/numbers.h"
#include "model/text/spelling.h"
#include "recorder/files/other_writer.h"
#include "recorder/input/input_files.h"

#include <QFileInfo>
#include <fmt/format.h>

#include <csignal>

namespace cascade::cli {

void HandOutput::declare(Usage& usage) {
    usage.require("OUT", "JSON Lines if it ends in .jsonl or .json, or is -; else a replay", textInto(path));
    usage.addFlag("-f,--force", "Replace OUT if it exists", force);
}

std::optional<CopyResult> HandOutput::write(const Pass& pass, Console& console, bool mayLoseHands) const {
    treatSizeLimitAsFullDisk();
    const auto writer = HandWriter::create(path, replaceIf(force));
    if (!console.accepts(writer)) {
        return std::nullopt;
    }
    const CopyResult result =
        copyHands(pass, **writer, embedsRules ? pass.settings.rules : RuleBook(), dropped);
    const bool lossy = result.read.errors > 0;
    const std::vector<Problem> unmatched = result.drops.problemsWith(dropped);
    OrProblem<void> saved;
    if (result.refusal) {
        saved = tl::unexpected(*result.refusal);
    } else if (const Problem* typo = firstWhere(unmatched, std::mem_fn(&Problem::isError))) {
        saved = tl::unexpected(*typo);
    } else if (result.written == 0 && !mayLoseHands) {
        saved =
            problemWith(path, result.read.records > 0 && !lossy ? "was not written: no hand matches --where"
                                                                : "was not written: no hands could be read");
    } else if (lossy && !mayLoseHands && isAmongInputs(path, pass.paths)) {
        saved = problemWith(path, "was left as it is, since replacing it would lose what could not be read");
    } else if (const auto alone = requireNoOtherWriter(path); !alone && isAmongInputs(path, pass.paths)) {
        saved = alone;
    } else {
        saved = (*writer)->commit();
    }
    if (!console.accepts(saved)) {
        return std::nullopt;
    }
    console.reportAll(unmatched);
    return result;
}

void HandOutput::summarise(const CopyResult& result, Console& console) const {
    if (path != standardInput) {
        const auto bytes = static_cast<uint64_t>(QFileInfo(QString::fromStdString(path)).size());
        console.printLine(fmt::format("Wrote {} to {} ({}).", counted(result.written, "hand"),
                                      printable(path), counted(bytes, "byte")));
        for (const auto& [field, times] : result.drops.dropped) {
            console.printLine(fmt::format("Dropped {} in {}.", printable(field), counted(times, "place")));
        }
    }
}

void treatSizeLimitAsFullDisk() {
#ifdef SIGXFSZ
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
#endif
}

} // namespace cascade::cli
