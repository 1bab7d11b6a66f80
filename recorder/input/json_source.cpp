#include "recorder/input/json_source.h"

#include "recorder/input/file_head.h"
#include "recorder/json/ruleset_text.h"

namespace cascade {
namespace {

/// Small enough to stay in a core's cache between splitting and parsing.
constexpr size_t readBytes = size_t{256} << 10U;
constexpr size_t mostRecordsInBlock = 1024;

} // namespace

JsonSource::JsonSource(std::unique_ptr<QIODevice> device, Name file, bool rereadable)
    : device_(std::move(device)), file_(file), rereadable_(rereadable) {}

bool JsonSource::next(Block& block) {
    block.file = file_;
    block.format = HandFormat::JsonLines;
    block.rereadable = rereadable_;
    block.firstOrdinal = ordinal_;
    block.embeddedRules = rules_;
    block.spans.clear();
    block.problems.clear();
    block.bytes = pending_;

    size_t used = 0;
    while (block.spans.size() < mostRecordsInBlock) {
        if (const auto span = splitter_.next(block.bytes, used, atEnd_)) {
            if (!take(block, *span)) {
                break;
            }
        } else if (atEnd_ || (!block.spans.empty() && block.bytes.size() >= fillBytes_)) {
            break;
        } else if (!block.spans.empty()) {
            readMore(block, used);
        } else {
            block.bytes.erase(0, used);
            pendingOffset_ += used;
            used = 0;
            readMore(block, used);
        }
    }
    pending_.assign(block.bytes, used);
    block.bytes.resize(used);
    // Whoever keeps the blocks of many small files must not keep a whole buffer for each.
    if (used < readBytes / 2) {
        block.bytes.shrink_to_fit();
    }
    block.offset = pendingOffset_;
    block.length = used;
    block.count = block.spans.size();
    pendingOffset_ += used;
    ordinal_ += block.count;
    if (atEnd_ && ordinal_ == 0 && !rules_ && block.problems.empty() && rereadable_ &&
        !std::exchange(calledEmpty_, true)) {
        block.problems.push_back(noHandsIn(file_));
    }
    return block.count > 0 || !block.problems.empty();
}

void JsonSource::fillBlocks() { fillBytes_ = size_t{8} << 20U; }

void JsonSource::readMore(Block& block, size_t used) {
    const size_t had = block.bytes.size();
    // Doubling keeps the rescans of one long record linear.
    const size_t wanted = std::max(readBytes, had - used);
    block.bytes.resize(had + wanted);
    const qint64 got = device_->read(block.bytes.data() + had, static_cast<qint64>(wanted));
    block.bytes.resize(had + static_cast<size_t>(std::max<qint64>(got, 0)));
    atEnd_ = got <= 0;
    if (got < 0 && !device_->atEnd()) {
        block.problems.push_back({.place = std::string(file_.text()),
                                  .cause = "cannot be read: " + device_->errorString().toStdString()});
    }
}

bool JsonSource::take(Block& block, RecordSpan span) {
    const std::string_view text = std::string_view(block.bytes).substr(span.offset, span.length);
    const auto place = [&] { return Origin{file_, span.line, span.column}.text(); };
    if (span.fault == SpanFault::OpenArray) {
        block.problems.push_back({.place = place(), .cause = describe(span.fault)});
        return true;
    }
    const auto rules =
        couldEmbedRuleset(text) ? parseEmbeddedRuleset(text, place(), block.problems) : std::nullopt;
    if (!rules) {
        block.spans.push_back(span);
        return true;
    }
    // A game that repeats its ruleset before each hand still gets full blocks.
    if (rules_ && *rules && embeddedText(*rules_) == embeddedText(**rules)) {
        return true;
    }
    rules_ = *rules;
    if (block.spans.empty()) {
        block.embeddedRules = rules_;
    }
    return block.spans.empty();
}

} // namespace cascade
