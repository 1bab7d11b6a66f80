#pragma once

#include "recorder/output/hand_writer.h"
#include "recorder/replay/chunk_decoder.h"
#include "recorder/replay/chunk_encoder.h"
#include "recorder/replay/replay_index.h"

namespace cascade {

/// Writes a closed replay. Full chunks go straight to the file; smaller ones are pooled.
class ReplayWriter : public HandWriter {
public:
    ReplayWriter(AtomicFile file, std::string path);

    void encode(const Hand& hand, HandBatch& batch) const override;
    OrProblem<void> append(HandBatch& batch) override;
    OrProblem<void> add(const Hand& hand) override;
    OrProblem<void> commit() override;

    /// A chunk of another replay.
    OrProblem<void> addChunk(const replay::ChunkPayloads& payloads, size_t hands);

private:
    void poolDecoded(size_t hands);
    void writePool();
    void writeChunk(const replay::ChunkPayloads& payloads, size_t hands);
    void write(std::string_view bytes);

    AtomicFile file_;
    std::string path_;
    OrProblem<void> state_;
    replay::IndexBuilder index_;
    replay::ChunkEncoder pool_;
    HandParser parser_;
    replay::ChunkDecoder decoder_{parser_};
};

} // namespace cascade
