#include "app/cli/frame/check_outcome.h"

#include "model/text/spelling.h"
#include "recorder/input/input_files.h"

#include <QFileInfo>

namespace cascade::cli {
namespace {

/// An indented line gives the details of the one above it, and may be a list of hundreds.
std::string abridged(const std::string& line) {
    constexpr size_t longestWhole = 160;
    constexpr size_t keptOfLonger = 70;
    const size_t end = line.rfind(", ", keptOfLonger);
    return line.starts_with(' ') && line.size() > longestWhole && end != std::string::npos
               ? line.substr(0, end) + ", … (--json prints this line in full)"
               : line;
}

} // namespace

void printCoverage(const CheckTally& tally, const CheckSettings& settings, bool json, Console& console) {
    const Paint paint = json ? Paint{} : console.paint();
    for (const std::string& line : tally.coverage(settings)) {
        console.summarise(json, paint(Tone::Quiet, printable(json ? line : abridged(line))));
    }
}

Exit exitForCheck(const PassResult& result, const CheckTally& tally, Console& console) {
    if (result.records > 0 && tally.checked() == 0) {
        console.report(
            {.cause = tally.hands() == 0 ? "no hand matches --where" : "nothing could be checked"});
        return Exit::Trouble;
    }
    return exitFor(result, console, tally.count(Status::Diverged) > 0 ? Exit::Diverged : Exit::Done);
}

bool overwritesInput(const std::string& output, const HandOptions& options, Console& console) {
    const QFileInfo file(QString::fromStdString(output));
    const bool holdsData =
        QStringList{"json", "jsonl", "ndjson", "cascade"}.contains(file.suffix(), Qt::CaseInsensitive);
    if (!file.exists() || !(isAmongInputs(output, options.paths) || holdsData)) {
        return false;
    }
    console.report({.place = output, .cause = "holds hands or rules, and will not be replaced by a report"});
    return true;
}

} // namespace cascade::cli
