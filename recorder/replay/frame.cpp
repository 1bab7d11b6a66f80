#include "recorder/replay/frame.h"

#include "recorder/replay/compression.h"

#include <QtEndian>

#include <algorithm>

namespace cascade::replay {
namespace {

template <class... Integers> void appendLittleEndian(std::string& out, Integers... values) {
    ((out.resize(out.size() + sizeof(values)), qToLittleEndian(values, &out[out.size() - sizeof(values)])),
     ...);
}

template <class Integer> Integer integerAt(std::string_view bytes, size_t offset) {
    return qFromLittleEndian<Integer>(bytes.data() + offset);
}

/// Both headers start with a fixed text and end with the checksum of all before it.
bool isIntactHeader(std::string_view bytes, std::string_view start, size_t length) {
    const size_t checked = length - sizeof(uint64_t);
    return bytes.size() >= length && bytes.starts_with(start) &&
           integerAt<uint64_t>(bytes, checked) == checksumOf(bytes.substr(0, checked));
}

} // namespace

std::string FileHeader::bytes() const {
    std::string out(magic);
    appendLittleEndian(out, minimumReader, static_cast<uint16_t>(live), hands);
    appendLittleEndian(out, checksumOf(out));
    return out;
}

std::optional<FileHeader> FileHeader::parse(std::string_view bytes) {
    if (!isIntactHeader(bytes, magic, fileHeaderBytes)) {
        return std::nullopt;
    }
    return FileHeader{integerAt<uint16_t>(bytes, 12), (integerAt<uint16_t>(bytes, 14) & 1U) != 0,
                      integerAt<uint64_t>(bytes, 16)};
}

bool FrameHeader::payloadIsIntact(std::string_view bytes) const {
    return bytes.size() >= frameBytes() &&
           checksumOf(bytes.substr(frameHeaderBytes, payloadBytes)) == payloadChecksum;
}

std::optional<FrameHeader> FrameHeader::parse(std::string_view bytes) {
    if (!isIntactHeader(bytes, syncMarker, frameHeaderBytes)) {
        return std::nullopt;
    }
    return FrameHeader{static_cast<FrameKind>(bytes[8]), static_cast<uint8_t>(bytes[9]),
                       integerAt<uint16_t>(bytes, 10),   integerAt<uint32_t>(bytes, 12),
                       integerAt<uint64_t>(bytes, 16),   integerAt<uint64_t>(bytes, 24)};
}

std::string frameOf(FrameKind kind, std::string_view payload, uint64_t handsBefore, size_t hands) {
    std::string out(syncMarker);
    appendLittleEndian(out, static_cast<uint8_t>(kind), static_cast<uint8_t>(formatVersion),
                       static_cast<uint16_t>(hands), static_cast<uint32_t>(payload.size()), handsBefore,
                       checksumOf(payload));
    appendLittleEndian(out, checksumOf(out));
    out += payload;
    return out;
}

std::string framesOf(const ChunkPayloads& payloads, uint64_t handsBefore, size_t hands) {
    // The pictures go first, so that a recorder that is killed never leaves hands without theirs.
    return (payloads.pictures.empty() ? "" : frameOf(FrameKind::Pictures, payloads.pictures, handsBefore)) +
           frameOf(FrameKind::Chunk, payloads.columns, handsBefore, hands);
}

size_t pictureBytesIn(std::string_view frames) {
    const auto first = FrameHeader::parse(frames);
    return first && first->kind == FrameKind::Pictures ? std::min(first->frameBytes(), frames.size()) : 0;
}

ChunkPayloads payloadsIn(std::string_view frames) {
    const size_t pictureBytes = pictureBytesIn(frames);
    return {frames.substr(pictureBytes + frameHeaderBytes),
            pictureBytes > 0 ? frames.substr(frameHeaderBytes, pictureBytes - frameHeaderBytes) : ""};
}

bool looksLikeReplay(std::string_view head) {
    return (!head.empty() && magic.starts_with(head.substr(0, magic.size()))) ||
           head.find(syncMarker) != std::string_view::npos;
}

} // namespace cascade::replay
