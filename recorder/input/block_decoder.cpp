#include "recorder/input/block_decoder.h"

#include <utility>

namespace cascade {

void BlockDecoder::open(const Block& block) {
    block_ = &block;
    parser_.forgetWarnings();
}

void BlockDecoder::decode(size_t index, Evaluation& into) {
    const RecordSpan& span = block_->spans[index];
    Hand& hand = into.hand;
    into.error.reset();
    if (span.fault != SpanFault::None) {
        hand = {};
        into.error = HandError{"", describe(span.fault)};
    } else if (auto parsed = parser_.parse(std::string_view(block_->bytes).substr(span.offset, span.length),
                                           hand, span.line);
               !parsed) {
        into.error = std::move(parsed.error());
    }
    hand.origin = {block_->file, span.line, span.column, block_->firstOrdinal + index};
    if (hand.embeddedRules != block_->embeddedRules) {
        hand.embeddedRules = block_->embeddedRules;
    }
    for (Problem& warning : parser_.takeWarnings()) {
        warning.place = hand.origin.text();
        warnings_.push_back(std::move(warning));
    }
}

std::vector<Problem> BlockDecoder::takeWarnings() { return std::exchange(warnings_, {}); }

} // namespace cascade
