#include "recorder/input/block_decoder.h"

#include "model/text/numbers.h"
#include "recorder/input/report_block.h"
#include "recorder/json/field_map.h"
#include "recorder/replay/frame.h"

#include <utility>

namespace cascade {

void BlockDecoder::open(const Block& block, bool needsFrames) {
    block_ = &block;
    parser_.forgetWarnings();
    if (block.format == HandFormat::Replay && block.count > 0) {
        const replay::ChunkPayloads payloads = replay::payloadsIn(block.bytes);
        chunk_.open({payloads.columns, needsFrames ? payloads.pictures : ""}, block.count);
        if (needsFrames && chunk_.lacksPictures()) {
            warnings_.push_back({.place = Origin{.file = block.file, .ordinal = block.firstOrdinal}.text(),
                                 .cause = "the frames of " + counted(block.count, "hand") +
                                          " from here on are damaged; all else of them is whole",
                                 .severity = Problem::Severity::Warning});
        }
    }
}

void BlockDecoder::decode(size_t index, ReadHand& into) {
    Hand& hand = into.hand;
    into.error.reset();
    if (auto decoded =
            block_->format == HandFormat::Replay ? decodeReplay(index, hand) : decodeJson(index, hand);
        !decoded) {
        into.error = std::move(decoded.error());
    }
    const auto keep = [&](std::vector<Problem> warnings) {
        for (Problem& warning : warnings) {
            warning.place = hand.origin.text();
            warnings_.push_back(std::move(warning));
        }
    };
    if (parser_.hasWarnings() || chunk_.hasWarnings()) {
        keep(parser_.takeWarnings());
        keep(chunk_.takeWarnings());
    }
}

tl::expected<void, HandError> BlockDecoder::decodeJson(size_t index, Hand& hand) {
    const RecordSpan& span = block_->spans[index];
    if (span.fault != SpanFault::None) {
        hand = {};
    }
    hand.origin = {block_->file, span.line, span.column, block_->firstOrdinal + index};
    if (hand.embeddedRules != block_->embeddedRules) {
        hand.embeddedRules = block_->embeddedRules;
    }
    if (span.fault != SpanFault::None) {
        return tl::unexpected(HandError{"", describe(span.fault)});
    }
    const std::string_view record = std::string_view(block_->bytes).substr(span.offset, span.length);
    auto parsed = parser_.parse(block_->fieldMap ? block_->fieldMap->apply(record, mapped_) : record, hand,
                                std::max<uint64_t>(span.line, 1));
    if (!parsed && parsed.error().field.empty() && record.find(reportBegin) != std::string_view::npos) {
        parsed.error().cause += "; a report is quoted in it, as in a chat's export, so save or paste that "
                                "message's text on its own";
    }
    return parsed;
}

tl::expected<void, HandError> BlockDecoder::decodeReplay(size_t index, Hand& hand) {
    auto decoded = chunk_.decode(index, hand);
    hand.origin = {block_->file, 0, 0, block_->firstOrdinal + index};
    return decoded;
}

std::vector<Problem> BlockDecoder::takeWarnings() { return std::exchange(warnings_, {}); }

} // namespace cascade
