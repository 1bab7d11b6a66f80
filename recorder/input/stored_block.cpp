#include "recorder/input/stored_block.h"

#include <cstring>
#include <utility>

namespace cascade {
namespace {

constexpr size_t spanColumns = 5;

/// Column by column and as steps from the span before, which leaves little but the lengths.
QByteArray packSpans(const std::vector<RecordSpan>& spans) {
    const size_t count = spans.size();
    std::vector<uint64_t> columns(count * spanColumns);
    RecordSpan before;
    for (size_t i = 0; i < count; ++i) {
        columns[i] = spans[i].offset - before.offset - before.length;
        columns[count + i] = spans[i].length;
        columns[2 * count + i] = spans[i].line - before.line;
        columns[3 * count + i] = spans[i].column;
        columns[4 * count + i] = static_cast<uint64_t>(spans[i].fault);
        before = spans[i];
    }
    QByteArray packed = qCompress(reinterpret_cast<const uchar*>(columns.data()),
                                  std::ssize(columns) * qsizetype{sizeof(uint64_t)}, 1);
    packed.squeeze();
    return packed;
}

std::vector<RecordSpan> unpackSpans(const QByteArray& packed, size_t count) {
    std::vector<uint64_t> columns(count * spanColumns);
    std::memcpy(columns.data(), qUncompress(packed).constData(), columns.size() * sizeof(uint64_t));
    std::vector<RecordSpan> spans(count);
    RecordSpan before;
    for (size_t i = 0; i < count; ++i) {
        before = spans[i] = {before.offset + before.length + static_cast<uint32_t>(columns[i]),
                             static_cast<uint32_t>(columns[count + i]), before.line + columns[2 * count + i],
                             static_cast<uint32_t>(columns[3 * count + i]),
                             static_cast<SpanFault>(columns[4 * count + i])};
    }
    return spans;
}

class StoredBlocks : public BlockSource {
public:
    explicit StoredBlocks(std::vector<BlockPtr> blocks) : blocks_(std::move(blocks)) {}

    bool next(Block& block) override {
        if (given_ == blocks_.size()) {
            return false;
        }
        if (const auto loaded = blocks_[given_++]->load(block); !loaded) {
            block = Block{.file = block.file, .problems = {loaded.error()}};
        }
        return true;
    }

private:
    std::vector<BlockPtr> blocks_;
    size_t given_ = 0;
};

} // namespace

StoredBlock::StoredBlock(const Block& block)
    : outline_(block), packedSpans_(block.spans.empty() ? QByteArray() : packSpans(block.spans)) {
    std::vector<RecordSpan>().swap(outline_.spans);
    outline_.unload();
}

OrProblem<void> StoredBlock::load(Block& block, std::optional<size_t> only) const {
    block = outline_;
    if (!packedSpans_.isEmpty()) {
        block.spans = unpackSpans(packedSpans_, block.count);
    }
    if (only) {
        RecordSpan span = block.spans[*only];
        block.offset += std::exchange(span.offset, 0);
        block.length = span.length;
        block.firstOrdinal += *only;
        block.count = 1;
        block.spans = {span};
    }
    return block.reload();
}

std::shared_ptr<BlockSource> sourceOf(std::vector<BlockPtr> blocks) {
    return std::make_shared<StoredBlocks>(std::move(blocks));
}

} // namespace cascade
