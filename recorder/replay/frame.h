#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// The bytes around a replay's messages, which replay.capnp describes:
///
///     header | pictures | chunk | … | index | end
///
/// Integers are little-endian, and checksums are 64-bit XXH3. The payload of a chunk, of pictures or of the
/// index is one zstd frame that states its size and holds that message, in Cap'n Proto's stream framing. The
/// end's payload is the index's offset in 8 bytes, so the last 48 bytes of a file lead to any chunk. Pictures
/// come before their chunk, so that a killed recorder leaves no hand without them.
///
/// A file is closed if it ends with an end frame. A live one is intact if it ends after any whole frame, and
/// torn otherwise. One that is neither closed nor live was cut short. Appending to a closed file leaves its
/// old index and end in place, and readers pass over them.
namespace cascade::replay {

/// The newest format that we read, and the one that we write. A field that an old reader can ignore without
/// changing a hand needs no new version.
///
///     2  Columns for the game's own values. Version 1 stored such records verbatim.
///     3  The steps of `meta.hand`.
///     4  `speed`, `preview`, `shown.label` and pictures.
constexpr uint16_t formatVersion = 4;

/// As in PNG, a transfer that changes line ends or high bits shows at once.
constexpr std::string_view magic = "\x89"
                                   "CASCADE\r\n\x1A\n";
/// Never part of UTF-8 text.
constexpr std::string_view syncMarker = "\xFF\xC0\xCA\x5C\xAD\xE1\xF5\xFE";
constexpr size_t fileHeaderBytes = 32;
constexpr size_t frameHeaderBytes = 40;
constexpr size_t endFrameBytes = frameHeaderBytes + sizeof(uint64_t);

///     Offset  Bytes
///     0       12     `magic`
///     12      2      The oldest format version that can read the file
///     14      2      Flags: bit 0 is `live`
///     16      8      `hands`, in front so that a cut file can say what is missing
///     24      8      Checksum of the bytes before, so that a flipped bit does not pass for a newer version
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

///     Offset  Bytes
///     0       8      `syncMarker`, which a reader looks for after damage
///     8       1      `kind`; a reader skips those that it does not know
///     9       1      The oldest format version that can read the frame
///     10      2      `hands`, at most 1,024
///     12      4      `payloadBytes`, at most 64 MiB
///     16      8      `handsBefore`, which numbers the missing ones after damage
///     24      8      `payloadChecksum`
///     32      8      Checksum of the bytes before, so that a damaged length is never followed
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
