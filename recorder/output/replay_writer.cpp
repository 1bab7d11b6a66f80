#include "recorder/output/replay_writer.h"

#include "recorder/replay/chunk_format.h"
#include "recorder/replay/frame.h"

namespace cascade {
namespace {

struct ReplayBatch : HandBatch::Content {
    std::vector<replay::PackedChunk> full;
    replay::ChunkEncoder rest;
};

} // namespace

ReplayWriter::ReplayWriter(AtomicFile file, std::string path)
    : file_(std::move(file)), path_(std::move(path)) {
    write(replay::FileHeader().bytes());
}

void ReplayWriter::encode(const Hand& hand, HandBatch& batch) const {
    auto& content = batch.get<ReplayBatch>();
    content.rest.add(hand);
    if (content.rest.full()) {
        content.full.push_back(content.rest.takeChunk());
    }
}

OrProblem<void> ReplayWriter::append(HandBatch& batch) {
    if (auto* content = batch.find<ReplayBatch>()) {
        for (const replay::PackedChunk& chunk : content->full) {
            writePool();
            writeChunk(chunk.payloads(), chunk.hands);
        }
        if (const size_t hands = content->rest.hands(); hands > 0) {
            decoder_.open(content->rest.takeMessages(), hands);
            poolDecoded(hands);
        }
    }
    batch.clear();
    return state_;
}

OrProblem<void> ReplayWriter::add(const Hand& hand) {
    pool_.add(hand);
    if (pool_.full()) {
        writePool();
    }
    return state_;
}

OrProblem<void> ReplayWriter::addChunk(const replay::ChunkPayloads& payloads, size_t hands) {
    if (hands == replay::mostHandsInChunk) {
        writePool();
        writeChunk(payloads, hands);
    } else {
        decoder_.open(payloads, hands);
        poolDecoded(hands);
    }
    return state_;
}

OrProblem<void> ReplayWriter::commit() {
    writePool();
    write(index_.closingFrames());
    file_.rewind();
    write(replay::FileHeader{.hands = index_.hands()}.bytes());
    return state_ ? file_.commit() : state_;
}

void ReplayWriter::poolDecoded(size_t hands) {
    Hand hand;
    for (size_t i = 0; i < hands && state_; ++i) {
        const auto decoded = decoder_.decode(i, hand);
        state_ =
            decoded ? add(hand) : problemWith(path_, "a hand cannot be stored: " + decoded.error().cause);
    }
    decoder_.takeWarnings();
}

void ReplayWriter::writePool() {
    if (pool_.hands() > 0) {
        const replay::PackedChunk chunk = pool_.takeChunk();
        writeChunk(chunk.payloads(), chunk.hands);
    }
}

void ReplayWriter::writeChunk(const replay::ChunkPayloads& payloads, size_t hands) {
    const std::string frames = replay::framesOf(payloads, index_.hands(), hands);
    index_.addChunk(frames.size(), hands);
    write(frames);
}

void ReplayWriter::write(std::string_view bytes) { state_ = state_ ? file_.write(bytes) : state_; }

} // namespace cascade
