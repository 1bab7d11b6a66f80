#include "app/cli/frame/check_outcome.h"

#include "model/text/spelling.h"
#include "recorder/files/atomic_file.h"
#include "recorder/input/input_files.h"

#include <QFileInfo>

namespace cascade::cli {

void printCoverage(const CheckTally& tally, const CheckSettings& settings, const std::string& nextStep,
                   const HandOptions& options, Console& console) {
    const Paint paint = options.json ? Paint{} : console.paint();
    std::vector<std::string> lines =
        options.verbose ? tally.coverage(settings) : std::vector{tally.notChecked(settings)};
    lines.insert(lines.begin(), tally.goldenGaps(settings));
    lines.push_back(nextStep.empty() ? "" : "Next: " + nextStep);
    std::erase(lines, "");
    for (const std::string& line : lines) {
        console.summarise(options.json, paint(Tone::Quiet, printable(line)));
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

void declareMarkdown(Usage& usage, std::string& path) {
    usage.add("--markdown", "F.md", "Also write the causes as a summary for a pull request", textInto(path));
}

bool savesMarkdown(const std::string& path, const std::function<std::string()>& make, Console& console) {
    return path.empty() || console.accepts(saveFile(path, make(), Existing::Replace));
}

} // namespace cascade::cli
