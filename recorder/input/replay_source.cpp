#include "recorder/input/replay_source.h"

namespace cascade {

ReplaySource::ReplaySource(std::unique_ptr<QIODevice> device, Name file, bool rereadable)
    : device_(std::move(device)), scanner_(*device_), file_(file), rereadable_(rereadable) {}

void ReplaySource::passOverFrames() {
    if (rereadable_ && !device_->isSequential()) {
        scanner_.passOverPictures();
    }
}

bool ReplaySource::next(Block& block) {
    if (finished_) {
        return false;
    }
    const auto chunk = scanner_.next();
    finished_ = !chunk;
    block = {
        .file = file_, .rereadable = rereadable_, .firstOrdinal = ordinal_, .format = HandFormat::Replay};
    if (chunk) {
        block.offset = chunk->offset;
        block.length = chunk->length;
        block.bytes.assign(chunk->pictureFrame).append(chunk->frame);
        block.count = chunk->hands;
        ordinal_ += block.count;
    }
    for (const replay::Damage& damage : scanner_.takeDamage()) {
        block.problems.push_back({.place = std::string(file_.text()), .cause = damage.text()});
    }
    if (finished_ && scanner_.header() && scanner_.header()->live) {
        block.problems.push_back({.place = std::string(file_.text()),
                                  .cause = "is still being recorded, or its recorder was killed",
                                  .severity = Problem::Severity::Warning});
    }
    return chunk || !block.problems.empty();
}

} // namespace cascade
