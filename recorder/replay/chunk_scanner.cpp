#include "recorder/replay/chunk_scanner.h"

#include "recorder/replay/chunk_format.h"

#include <algorithm>
#include <utility>

namespace cascade::replay {

ChunkScanner::ChunkScanner(QIODevice& device) : device_(device) {
    header_ = FileHeader::parse(ahead(fileHeaderBytes));
    if (header_) {
        advance(fileHeaderBytes);
    } else if (ahead(syncMarker.size()).starts_with(syncMarker)) {
        damage_.push_back({.missingHands = 0});
    }
    if (header_ && header_->minimumReader > formatVersion) {
        damage_.push_back({.kind = Damage::Kind::NeedsNewerReader});
        finished_ = true;
    }
}

std::optional<ScannedChunk> ChunkScanner::next() {
    // Of the pictures that lie just behind us.
    size_t pictureBytes = 0;
    while (!finished_) {
        const auto frame = findFrame();
        if (!frame) {
            noteEnding();
            finished_ = true;
        } else if (frame->minimumReader > formatVersion) {
            damage_.push_back({.kind = Damage::Kind::NeedsNewerReader, .offset = offset_});
            finished_ = true;
        } else {
            if (skipped_ > 0 || frame->handsBefore != handsSoFar_ || pictureBytes == 0) {
                pictureBytes = 0;
                pictureFrame_.clear();
            }
            noteGapBefore(*frame);
            const std::string_view bytes = ahead(0).substr(0, frame->frameBytes());
            const ScannedChunk chunk{offset_ - pictureBytes, pictureBytes + frame->frameBytes(), frame->hands,
                                     bytes, pictureFrame_};
            pictureBytes = frame->kind == FrameKind::Pictures ? frame->frameBytes() : 0;
            if (pictureBytes > 0 && !passesOverPictures_) {
                pictureFrame_ = bytes;
            }
            advance(frame->frameBytes());
            last_ = frame->kind;
            handsSoFar_ = frame->handsBefore + frame->hands;
            if (frame->kind == FrameKind::Chunk) {
                return chunk;
            }
        }
    }
    return std::nullopt;
}

std::string_view ChunkScanner::ahead(size_t length) {
    constexpr size_t step = size_t{256} << 10U;
    constexpr size_t shortStep = size_t{4} << 10U;
    if (buffer_.size() - used_ < length && used_ >= buffer_.size() / 2) {
        buffer_.erase(0, std::exchange(used_, 0));
    }
    while (buffer_.size() - used_ < length) {
        // What lies further on is mostly pictures, if there were any so far.
        const size_t wanted =
            metPictures_ ? std::clamp(length - (buffer_.size() - used_), shortStep, step) : step;
        const QByteArray more = device_.read(static_cast<qint64>(wanted));
        if (more.isEmpty()) {
            break;
        }
        buffer_.append(more.constData(), static_cast<size_t>(more.size()));
    }
    return std::string_view(buffer_).substr(used_);
}

void ChunkScanner::advance(size_t length) {
    used_ += length;
    offset_ += length;
    if (used_ > buffer_.size()) {
        device_.seek(device_.pos() + static_cast<qint64>(std::exchange(used_, 0) - buffer_.size()));
        buffer_.clear();
    }
}

bool ChunkScanner::intactHeaderAt(size_t distance) {
    const qint64 resumeAt = device_.pos();
    const qint64 here = resumeAt - static_cast<qint64>(buffer_.size() - used_);
    const bool intact = here + static_cast<qint64>(distance) < device_.size() &&
                        device_.seek(here + static_cast<qint64>(distance)) &&
                        FrameHeader::parse(device_.read(frameHeaderBytes).toStdString());
    device_.seek(resumeAt);
    return intact;
}

void ChunkScanner::skip(size_t length) {
    advance(length);
    skipped_ += length;
}

std::optional<FrameHeader> ChunkScanner::findFrame() {
    for (auto rest = ahead(frameHeaderBytes); !rest.empty(); rest = ahead(frameHeaderBytes)) {
        const auto frame = FrameHeader::parse(rest);
        if (!frame || frame->payloadBytes > mostChunkBytes || frame->hands > mostHandsInChunk) {
            // The last bytes at hand may be the start of a marker.
            const size_t searched = rest.size() > syncMarker.size() ? rest.size() - syncMarker.size() : 1;
            skip(std::min(rest.find(syncMarker, 1), searched));
            continue;
        }
        // If no frame follows where it should, the damage is looked into as any other.
        if (passesOverPictures_ && frame->kind == FrameKind::Pictures &&
            intactHeaderAt(frame->frameBytes())) {
            metPictures_ = true;
            return frame;
        }
        rest = ahead(frame->frameBytes());
        if (frame->payloadIsIntact(rest)) {
            return frame;
        }
        // If bytes were taken out, the next frame starts inside this one. But forged headers that
        // overlap must not have us checksum the file over and over.
        checkedInVain_ += frame->payloadBytes;
        const bool affordable = checkedInVain_ <= 4 * (offset_ + mostChunkBytes);
        skip(affordable ? frameHeaderBytes : std::min(frame->frameBytes(), rest.size()));
    }
    return std::nullopt;
}

void ChunkScanner::noteGapBefore(const FrameHeader& frame) {
    const bool indexLost = frame.kind == FrameKind::End && last_ != FrameKind::Index;
    if (frame.handsBefore < handsSoFar_) {
        damage_.push_back({Damage::Kind::OutOfOrder, offset_ - skipped_, skipped_, handsSoFar_, 0});
    } else if (skipped_ > 0 || frame.handsBefore > handsSoFar_ || indexLost) {
        damage_.push_back({Damage::Kind::Corrupt, offset_ - skipped_, skipped_, handsSoFar_,
                           frame.handsBefore - handsSoFar_});
    }
    skipped_ = 0;
}

void ChunkScanner::noteEnding() {
    Damage damage{Damage::Kind::Cut, offset_ - skipped_, skipped_, handsSoFar_};
    const uint64_t promised = header_ && header_->hands > handsSoFar_ ? header_->hands - handsSoFar_ : 0;
    const bool live = header_ && header_->live;
    if (skipped_ == 0 && promised == 0 && (live || last_ == FrameKind::End)) {
        return;
    }
    if (live && promised == 0) {
        damage.kind = Damage::Kind::TornRecording;
    } else if (header_ && !live) {
        damage.missingHands = promised;
        const bool allThere =
            last_ == FrameKind::End || (last_ == FrameKind::Index && skipped_ >= endFrameBytes);
        damage.kind = allThere ? Damage::Kind::Corrupt : Damage::Kind::Cut;
    }
    damage_.push_back(damage);
}

} // namespace cascade::replay
