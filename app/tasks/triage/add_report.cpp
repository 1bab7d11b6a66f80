#include "app/tasks/triage/add_report.h"

#include "app/tasks/pipeline/pipeline.h"
#include "recorder/files/atomic_file.h"
#include "recorder/input/input_files.h"
#include "recorder/json/hand_parser.h"
#include "recorder/json/json_writer.h"
#include "recorder/output/json_lines.h"

#include <QDir>

namespace cascade {
namespace {

/// Ends what it copies with a line break.
OrProblem<void> copyLines(const std::string& path, AtomicFile& into) {
    const auto opened = openForReading(path);
    if (!opened) {
        return tl::unexpected(opened.error());
    }
    QFile& file = **opened;
    if (holdsReplay(file)) {
        return problemWith(path, "is a replay, and reports are added only to JSON Lines");
    }
    constexpr qint64 chunkSize = 1 << 20;
    bool endsLine = true;
    for (QByteArray chunk = file.read(chunkSize); !chunk.isEmpty(); chunk = file.read(chunkSize)) {
        std::ignore = into.write({chunk.constData(), static_cast<size_t>(chunk.size())});
        endsLine = chunk.endsWith('\n');
    }
    if (file.error() != QFile::NoError) {
        return problemWith(path, "cannot be read: " + file.errorString().toStdString());
    }
    return into.write(endsLine ? "" : "\n");
}

} // namespace

OrProblem<std::string> reportRecord(Hand hand, const ReportDetails& details) {
    std::string meta;
    JsonWriter json(meta);
    json.beginObject();
    for (const auto& [key, text] :
         {std::pair{"note", &details.comment}, {"build", &details.build}, {"platform", &details.platform}}) {
        if (!text->empty()) {
            json.member(key, *text);
        }
    }
    json.endObject();
    const auto parsed = HandParser().parseMeta(meta);
    if (!parsed) {
        return problemWith("the report", parsed.error().cause);
    }
    hand.id = details.name.empty() ? std::nullopt : std::optional(details.name);
    hand.meta = *parsed;
    hand.original.clear();
    return standaloneRecord(hand);
}

OrProblem<std::vector<std::string>> idsOfReports(const std::string& text, const CheckSettings& settings) {
    constexpr auto name = "the report";
    std::optional<Problem> firstError;
    Pass pass{.source = openHandsInText(text, name), .settings = settings, .depth = Depth::Decode};
    pass.onProblem = [&](const Problem& problem) {
        if (problem.isError() && !firstError) {
            firstError = problem;
        }
    };
    std::vector<std::string> ids;
    runPass<std::vector<std::string>>(
        pass,
        [](const Evaluation& evaluation, std::vector<std::string>& part) {
            part.push_back(evaluation.hand.id.value_or(""));
        },
        [&](const std::vector<std::string>& part, const Block&) {
            ids.insert(ids.end(), part.begin(), part.end());
        });
    if (firstError) {
        return tl::unexpected(*firstError);
    }
    if (ids.empty()) {
        return problemWith(name, "holds no hand");
    }
    return ids;
}

std::string inboxFileAmong(const std::vector<std::string>& inputs) {
    for (const std::string& input : inputs) {
        const QFileInfo place(QString::fromStdString(input));
        if (!place.isNativePath() || !place.isWritable()) {
            continue;
        }
        if (place.isDir()) {
            return QDir(place.filePath()).filePath("added-reports.jsonl").toStdString();
        }
        if (place.isFile() && place.suffix().toLower() == "jsonl") {
            return input;
        }
    }
    return {};
}

OrProblem<void> appendReports(const std::string& path, std::string_view text) {
    auto file = AtomicFile::create(path, Existing::Replace);
    if (!file) {
        return tl::unexpected(file.error());
    }
    return (QFileInfo::exists(QString::fromStdString(path)) ? copyLines(path, *file) : OrProblem<void>())
        .and_then([&] { return file->write(text); })
        .and_then([&] { return file->write(text.ends_with('\n') ? "" : "\n"); })
        .and_then([&] { return file->commit(); });
}

} // namespace cascade
