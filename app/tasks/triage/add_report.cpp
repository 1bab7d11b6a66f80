#include "app/tasks/triage/add_report.h"

#include "app/tasks/pipeline/pipeline.h"
#include "model/rules/ruleset.h"
#include "recorder/files/atomic_file.h"
#include "recorder/files/other_writer.h"
#include "recorder/input/gzip_source.h"
#include "recorder/input/input_files.h"
#include "recorder/json/hand_parser.h"
#include "recorder/json/json_writer.h"
#include "recorder/json/ruleset_text.h"
#include "recorder/output/json_lines.h"

#include <QDir>
#include <fmt/format.h>

namespace cascade {
namespace {

/// Ends what it copies with a line break.
OrProblem<void> copyLines(const std::string& path, AtomicFile& into) {
    const auto opened = openForReading(path);
    if (!opened) {
        return tl::unexpected(opened.error());
    }
    QFile& file = **opened;
    if (holdsReplay(file) || isGzip(file)) {
        return problemWith(path, "is a replay or a gzip file, and reports are added only to JSON Lines");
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

/// A ruleset on a line of its own would also hold for whatever is added to the file later.
std::string linesOf(const Block& block) {
    std::string lines;
    for (const RecordSpan& span : block.spans) {
        std::string record = block.bytes.substr(span.offset, span.length);
        if (block.embeddedRules) {
            record.insert(record.find('{') + 1,
                          fmt::format(R"("{}":{},)", ownRulesetKey, embeddableJson(*block.embeddedRules)));
        }
        std::ranges::replace_if(
            record, [](char letter) { return letter == '\n' || letter == '\r'; }, ' ');
        lines += record + '\n';
    }
    return lines;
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

OrProblem<UnpackedReports> unpackReports(const std::string& text, const CheckSettings& settings) {
    constexpr auto name = "the report";
    std::optional<Problem> firstError;
    Pass pass{.source = openHandsInText(text, name), .settings = settings, .depth = Depth::Decode};
    pass.onProblem = [&](const Problem& problem) {
        if (problem.isError() && !firstError) {
            firstError = problem;
        }
    };
    UnpackedReports reports;
    runPass<std::optional<std::string>>(
        pass,
        [](const Evaluation& evaluation, std::optional<std::string>& firstId) {
            firstId = firstId.value_or(evaluation.hand.id.value_or(""));
        },
        [&](const std::optional<std::string>& firstId, const Block& block) {
            if (reports.lines.empty()) {
                reports.firstId = firstId.value_or("");
            }
            if (!firstError) {
                reports.lines += linesOf(block);
            }
        });
    if (firstError) {
        return tl::unexpected(*firstError);
    }
    if (reports.lines.empty()) {
        return problemWith(name, "holds no hand");
    }
    return reports;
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

OrProblem<void> appendReports(const std::string& path, std::string_view lines) {
    auto file = AtomicFile::create(path, Existing::Replace);
    if (!file) {
        return tl::unexpected(file.error());
    }
    return (QFileInfo::exists(QString::fromStdString(path)) ? copyLines(path, *file) : OrProblem<void>())
        .and_then([&] { return file->write(lines); })
        .and_then([&] { return requireNoOtherWriter(path); })
        .and_then([&] { return file->commit(); });
}

} // namespace cascade
