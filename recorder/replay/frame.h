#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// The bytes around a replay's messages; see docs/replay-format.md.
namespace cascade::replay {

/// The newest format that we read, and the one that we write.
constexpr uint16_t formatVersion = 4;

constexpr std::string_view magic = "\x89"
                                   "CASCADE\r\n\x1A\n";
/// Never part of UTF-8 text.
constexpr std::string_view syncMarker = "\xFF\xC0\xCA\x5C\xAD\xE1\xF5\xFE";
constexpr size_t fileHeaderBytes = 32;
constexpr size_t frameHeaderBytes = 40;
constexpr size_t endFrameBytes = frameHeaderBytes + sizeof(uint64_t);

struct FileHeader {
    uint16_t minimumReader = formatVersion;
    /// A recorder was still appending, so there is no index and `hands` is only a lower bound.
    bool live = false;
    uint64_t hands = 0;

    std::string bytes() const;
    /// None unless `bytes` start with an intact header.
    static std::optional<FileHeader> parse(std::string_view bytes);
};

enum class FrameKind : uint8_t { Chunk = 1, Index = 2, End = 3, Pictures = 4 };

struct FrameHeader {
    FrameKind kind = FrameKind::Chunk;
    uint8_t minimumReader = formatVersion;
    uint16_t hands = 0;
    uint32_t payloadBytes = 0;
    /// How many hands were written before this frame.
    uint64_t handsBefore = 0;
    uint64_t payloadChecksum = 0;

    size_t frameBytes() const { return frameHeaderBytes + payloadBytes; }
    /// Whether `bytes`, which start with this header, hold all its payload unchanged.
    bool payloadIsIntact(std::string_view bytes) const;
    /// None unless `bytes` start with an intact header.
    static std::optional<FrameHeader> parse(std::string_view bytes);
};

struct ChunkPayloads {
    std::string_view columns;
    /// Empty if it has none, or they are not at hand.
    std::string_view pictures;
};

std::string frameOf(FrameKind kind, std::string_view payload, uint64_t handsBefore, size_t hands = 0);

/// A chunk as it lies in a file: the frame of its pictures, if it has any, and then its own.
std::string framesOf(const ChunkPayloads& payloads, uint64_t handsBefore, size_t hands);
/// How many bytes at the start of those are the pictures'.
size_t pictureBytesIn(std::string_view frames);
/// `frames` are intact.
ChunkPayloads payloadsIn(std::string_view frames);

/// Whether the first bytes of a file are a replay's, even a damaged one's.
bool looksLikeReplay(std::string_view head);

} // namespace cascade::replay
