#pragma once

#include "recorder/replay/damage.h"
#include "recorder/replay/frame.h"

#include <QIODevice>

#include <vector>

namespace cascade::replay {

/// A chunk whose checksums hold.
struct ScannedChunk {
    /// Where it lies, with its pictures.
    uint64_t offset = 0;
    uint64_t length = 0;
    size_t hands = 0;
    /// Valid until the scanner moves on.
    std::string_view frame;
    /// Empty if it has none, or they were damaged or passed over.
    std::string_view pictureFrame;

    ChunkPayloads payloads() const {
        return {frame.substr(frameHeaderBytes),
                pictureFrame.empty() ? "" : pictureFrame.substr(frameHeaderBytes)};
    }
};

/// Reads a replay front to back without its index. Past damage it finds the next sync marker, so
/// damage costs only the chunks that it touches.
class ChunkScanner {
public:
    explicit ChunkScanner(QIODevice& device);

    /// From now on pictures are not read, and so damage within them goes unseen. The device has to seek.
    void passOverPictures() { passesOverPictures_ = true; }
    /// None at the end.
    std::optional<ScannedChunk> next();
    /// What was passed over since the last call.
    std::vector<Damage> takeDamage() { return std::exchange(damage_, {}); }
    /// None if it is damaged.
    const std::optional<FileHeader>& header() const { return header_; }
    uint64_t offset() const { return offset_; }

private:
    /// What lies ahead: at least `length` bytes of it, unless the file ends first.
    std::string_view ahead(size_t length);
    void advance(size_t length);
    void skip(size_t length);
    /// Moves to the next intact frame.
    std::optional<FrameHeader> findFrame();
    /// Does not read the bytes up to it.
    bool intactHeaderAt(size_t distance);
    void noteGapBefore(const FrameHeader& frame);
    void noteEnding();

    QIODevice& device_;
    std::string buffer_;
    size_t used_ = 0;
    uint64_t offset_ = 0;
    std::optional<FileHeader> header_;
    std::vector<Damage> damage_;
    /// Unreadable bytes just behind us.
    uint64_t skipped_ = 0;
    uint64_t checkedInVain_ = 0;
    uint64_t handsSoFar_ = 0;
    /// The kind of the last intact frame.
    FrameKind last_ = FrameKind::Chunk;
    bool finished_ = false;
    bool passesOverPictures_ = false;
    bool metPictures_ = false;
    std::string pictureFrame_;
};

} // namespace cascade::replay
