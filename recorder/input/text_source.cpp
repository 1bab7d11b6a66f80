#include "recorder/input/text_source.h"

#include "recorder/input/file_head.h"
#include "recorder/input/report_block.h"

namespace cascade {

TextSource::TextSource(std::unique_ptr<QIODevice> device, Name file, std::string_view head)
    : device_(std::move(device)), file_(file), quotedPrintable_(isQuotedPrintable(head)),
      lines_(std::string(file.text()),
             {.onRecord = [this](std::string_view json, const RulesetPtr& rules) { add(json, rules); },
              .onOther = [](std::string_view) {},
              .onProblem = [this](const Problem& problem) { note(problem); }}) {
    // It may be a copy of one that can be read, so this is no error.
    if (holdsReportInBase64(head)) {
        startBlock().problems.push_back(
            {std::string(file.text()), "", encodedReportCause("base64"), Problem::Severity::Warning});
    }
}

bool TextSource::suits(std::string_view head) {
    const auto holds = [&](std::string_view fence) { return head.find(fence) != std::string_view::npos; };
    return holdsReportOrLog(head) || (!startsLikeJson(head) && (holds("```") || holds("~~~")));
}

bool TextSource::holdsReportOrLog(std::string_view head) {
    const std::string lead = startsLikeJson(head) ? "\n" : "";
    const std::string plain = withPlainMarkers(head);
    const auto holds = [&](std::string_view mark) {
        return plain.find(lead + std::string(mark)) != std::string::npos;
    };
    return holds(reportBegin) || holds(logTag);
}

bool TextSource::next(Block& block) {
    while (blocks_.size() < 2 && !atEnd_) {
        const std::string more = device_->read(1 << 16).toStdString();
        atEnd_ = more.empty();
        atEnd_ ? lines_.finish() : lines_.feed(more);
        if (atEnd_ && blocks_.empty()) {
            startBlock().problems.push_back(noHandsIn(file_));
        }
    }
    if (blocks_.empty()) {
        return false;
    }
    block = std::move(blocks_.front());
    blocks_.pop_front();
    return true;
}

void TextSource::add(std::string_view json, const RulesetPtr& rules) {
    constexpr size_t mostBytes = size_t{1} << 20U;
    constexpr size_t mostRecords = 1024;
    const bool fits = !blocks_.empty() && blocks_.back().embeddedRules == rules &&
                      blocks_.back().length < mostBytes && blocks_.back().count < mostRecords;
    Block& block = fits ? blocks_.back() : startBlock();
    block.embeddedRules = rules;
    // These records have no lines of their own, so they go by their position.
    block.spans.push_back({static_cast<uint32_t>(block.length), static_cast<uint32_t>(json.size()), 0});
    block.bytes += json;
    block.length = block.bytes.size();
    ++block.count;
    ++ordinal_;
}

void TextSource::note(Problem problem) {
    if (quotedPrintable_) {
        problem.cause += ". It may be that " + encodedReportCause("quoted-printable");
    }
    startBlock().problems.push_back(std::move(problem));
}

Block& TextSource::startBlock() {
    return blocks_.emplace_back(Block{.file = file_, .rereadable = false, .firstOrdinal = ordinal_});
}

} // namespace cascade
