#include "app/tasks/options/wrong_file.h"

#include "app/tasks/pipeline/pipeline.h"
#include "recorder/input/input_files.h"
#include "recorder/input/json_file_kind.h"
#include "recorder/input/report_block.h"
#include "recorder/json/field_map.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMimeDatabase>

namespace cascade {
namespace {

/// Whether any of the first records is a hand, or would be but for a fault in its spec or tracks.
/// Sets `refusal` to what the reader has against the file as a whole.
bool startsWithHands(const std::string& path, const GameFit& fit, std::optional<Problem>& refusal) {
    constexpr uint64_t mostTried = 10'000;
    std::vector<Problem> warnings;
    const auto settings = loadSettings({.mapPath = fit.mapPath}, warnings);
    if (!settings) {
        return true;
    }
    std::atomic<bool> enough = false;
    std::atomic<bool> found = false;
    uint64_t tried = 0;
    const auto note = [&](const Problem& problem) {
        if (problem.isError() && problem.place == path) {
            refusal = problem;
        }
    };
    runPass<int>(
        {.paths = {path},
         .settings = *settings,
         .depth = Depth::Decode,
         .threads = 1,
         .cancelled = &enough,
         .onProblem = note},
        [&](const Evaluation& record, int&) {
            if (!record.error || record.error->field.find_first_of(".[") != std::string::npos) {
                found = true;
            }
        },
        [&](int, const Block& block) { enough = found || (tried += block.count) >= mostTried; });
    return found;
}

std::string whatItIs(const QFileInfo& file, const QByteArray& head) {
    const QJsonObject object = QJsonDocument::fromJson(head).object();
    if (head.trimmed().isEmpty()) {
        return "is empty";
    }
    if (kindOfJsonFile(file.filePath().toStdString()) == JsonFileKind::Ruleset) {
        return "is a ruleset, not hands; choose it with --rules";
    }
    if (file.suffix() == "cascade-notes") {
        return "holds triage notes, not hands; open the hands beside it, and the notes come with them";
    }
    if (file.suffix() == "mustache") {
        return "is a template for exported tests, not hands; choose it with --template";
    }
    if (!object.isEmpty() && FieldMap::parse(head.toStdString(), {})) {
        return "is a field map, not hands; choose it with --map";
    }
    if (head.trimmed().startsWith('{') || head.trimmed().startsWith('[')) {
        return "holds JSON, but no hands; if your game has its own names for their fields, see --map";
    }
    const QMimeType type = QMimeDatabase().mimeTypeForFileNameAndData(file.fileName(), head);
    return type.isDefault() ? "holds no hands: it is neither a replay nor text"
                            : "holds no hands: its type is " + type.comment().toStdString();
}

} // namespace

std::optional<Problem> whyNotHands(const std::string& path, const GameFit& fit) {
    constexpr qint64 headSize = qint64{1} << 20U;
    const QFileInfo file(QString::fromStdString(path));
    if (file.isDir()) {
        std::vector<Problem> problems;
        return expandFolders({path}, problems).empty() ? std::optional(problems.back()) : std::nullopt;
    }
    if (path == standardInput || (file.exists() && !file.isFile())) {
        return std::nullopt;
    }
    const auto opened = openForReading(path);
    if (!opened) {
        return opened.error();
    }
    const QByteArray head = (*opened)->peek(headSize);
    const bool damagedHands =
        head.contains("\"spec\"") && head.contains("\"cards\"") && !head.contains("\"$schema\"");
    // The summary says best what is wrong with a report.
    const bool damagedReport = namesReport(head.toStdString());
    std::optional<Problem> refusal;
    if (holdsReplay(**opened) || startsWithHands(path, fit, refusal) ||
        (damagedHands && head.trimmed().startsWith('{'))) {
        return std::nullopt;
    }
    return refusal || damagedReport ? refusal : Problem{.place = path, .cause = whatItIs(file, head)};
}

} // namespace cascade
