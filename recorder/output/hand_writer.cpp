#include "recorder/output/hand_writer.h"

#include "recorder/output/json_lines.h"
#include "recorder/output/replay_writer.h"

#include <QFileInfo>

#include <cstdio>

namespace cascade {
namespace {

struct JsonBatch : HandBatch::Content {
    std::string lines;
    /// Whether the first needs a line of its own is known only once the batch before is in.
    RulesetPtr firstRules;
    RulesetPtr lastRules;
};

class JsonLinesWriter : public HandWriter {
public:
    /// To standard output if there is no file.
    explicit JsonLinesWriter(std::optional<AtomicFile> file) : file_(std::move(file)) {}

    void encode(const Hand& hand, HandBatch& batch) const override {
        auto& content = batch.get<JsonBatch>();
        if (content.lines.empty()) {
            content.firstRules = content.lastRules = hand.embeddedRules;
        }
        appendHandLine(content.lines, content.lastRules, hand);
    }

    OrProblem<void> append(HandBatch& batch) override {
        if (const auto* content = batch.find<JsonBatch>()) {
            switchRuleset(pending_, rules_, content->firstRules);
            writePending();
            write(content->lines);
            rules_ = content->lastRules;
        }
        batch.clear();
        return state_;
    }

    OrProblem<void> add(const Hand& hand) override {
        constexpr size_t worthAWrite = size_t{64} << 10U;
        appendHandLine(pending_, rules_, hand);
        if (pending_.size() >= worthAWrite) {
            writePending();
        }
        return state_;
    }

    OrProblem<void> commit() override {
        writePending();
        return state_ && file_ ? file_->commit() : state_;
    }

private:
    void writePending() {
        write(pending_);
        pending_.clear();
    }

    void write(std::string_view text) {
        if (file_) {
            state_ = file_->write(text);
        } else if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) {
            state_ = problemWith("stdout", "cannot be written");
        }
    }

    std::optional<AtomicFile> file_;
    OrProblem<void> state_;
    std::string pending_;
    RulesetPtr rules_;
};

} // namespace

HandFormat formatForName(const std::string& path) {
    const QString suffix = QFileInfo(QString::fromStdString(path)).suffix().toLower();
    const bool json = path == "-" || suffix == "jsonl" || suffix == "json" || suffix == "ndjson";
    return json ? HandFormat::JsonLines : HandFormat::Replay;
}

OrProblem<std::unique_ptr<HandWriter>> HandWriter::create(const std::string& path, Existing existing,
                                                          std::optional<HandFormat> format,
                                                          std::optional<FileStamp> asRead) {
    if (path == "-") {
        return std::make_unique<JsonLinesWriter>(std::nullopt);
    }
    auto file = AtomicFile::create(path, existing, asRead);
    if (!file) {
        return tl::unexpected(file.error());
    }
    if (format.value_or(formatForName(path)) == HandFormat::JsonLines) {
        return std::make_unique<JsonLinesWriter>(std::move(*file));
    }
    return std::make_unique<ReplayWriter>(std::move(*file), path);
}

OrProblem<void> saveHands(std::span<const Hand> hands, const std::string& path, Existing existing) {
    return HandWriter::create(path, existing).and_then([&](const std::unique_ptr<HandWriter>& writer) {
        for (const Hand& hand : hands) {
            std::ignore = writer->add(hand);
        }
        return writer->commit();
    });
}

} // namespace cascade
