#include "recorder/replay/replay_index.h"

#include "recorder/files/read_file.h"
#include "recorder/replay/capnp_message.h"
#include "recorder/replay/frame.h"

#include <QFile>
#include <QtEndian>

#include <numeric>

namespace cascade::replay {
namespace {

std::string bytesAt(QFile& file, uint64_t offset, uint64_t length) {
    require(length <= mostChunkBytes && file.seek(static_cast<qint64>(offset)), "it is out of bounds");
    return file.read(static_cast<qint64>(length)).toStdString();
}

std::string payloadAt(QFile& file, uint64_t offset, uint64_t length, FrameKind kind) {
    const std::string bytes = bytesAt(file, offset, length);
    const auto header = FrameHeader::parse(bytes);
    require(header && header->kind == kind && header->frameBytes() == length &&
                header->payloadIsIntact(bytes),
            "it is missing or damaged");
    return bytes.substr(frameHeaderBytes);
}

std::vector<IndexedChunk> chunksByIndex(QFile& file) {
    const auto header = FileHeader::parse(bytesAt(file, 0, fileHeaderBytes));
    require(header && header->minimumReader <= formatVersion, "its header is not one that we can read");
    require(!header->live, "the recording was never closed");
    const auto size = static_cast<uint64_t>(file.size());
    require(size >= fileHeaderBytes + endFrameBytes, "it is missing");
    const uint64_t endAt = size - endFrameBytes;
    const auto indexAt =
        qFromLittleEndian<uint64_t>(payloadAt(file, endAt, endFrameBytes, FrameKind::End).data());
    Message message;
    require(indexAt < endAt &&
                decompress(payloadAt(file, indexAt, endAt - indexAt, FrameKind::Index), message),
            "it is damaged");
    std::vector<IndexedChunk> chunks;
    uint64_t offset = fileHeaderBytes;
    uint64_t ordinal = 0;
    readMessage<wire::Index>(message, [&](wire::Index::Reader index) {
        const auto lengths = index.getFrameBytes();
        const auto hands = index.getHands();
        require(lengths.size() == hands.size(), "its lists differ in length");
        for (unsigned i = 0; i < lengths.size(); ++i) {
            require(lengths[i] > frameHeaderBytes && offset + lengths[i] <= indexAt &&
                        hands[i] <= mostHandsInChunk,
                    "a chunk is out of bounds");
            chunks.push_back({offset, lengths[i], ordinal, hands[i]});
            offset += lengths[i];
            ordinal += hands[i];
        }
    });
    require(offset == indexAt && ordinal == header->hands, "it does not match the file");
    return chunks;
}

} // namespace

void IndexBuilder::addChunk(size_t frameBytes, size_t hands) {
    frameBytes_.push_back(static_cast<uint32_t>(frameBytes));
    hands_.push_back(static_cast<uint16_t>(hands));
    totalHands_ += hands;
}

std::string IndexBuilder::closingFrames() const {
    capnp::MallocMessageBuilder builder;
    auto index = builder.initRoot<wire::Index>();
    index.setFrameBytes(asList(frameBytes_));
    index.setHands(asList(hands_));
    std::string indexAt(sizeof(uint64_t), '\0');
    qToLittleEndian(std::accumulate(frameBytes_.begin(), frameBytes_.end(), uint64_t{fileHeaderBytes}),
                    indexAt.data());
    return frameOf(FrameKind::Index, compress(flatten(builder)), totalHands_) +
           frameOf(FrameKind::End, indexAt, totalHands_);
}

OrProblem<std::vector<IndexedChunk>> readIndex(const std::string& path) {
    const auto file = openForReading(path);
    if (!file) {
        return tl::unexpected(file.error());
    }
    try {
        return chunksByIndex(**file);
    } catch (const Malformed& malformed) {
        return problemWith(path, std::string("has no usable index: ") + malformed.what());
    }
}

} // namespace cascade::replay
