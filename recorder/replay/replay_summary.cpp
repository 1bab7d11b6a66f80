#include "recorder/replay/replay_summary.h"

#include "recorder/files/read_file.h"
#include "recorder/replay/chunk_scanner.h"
#include "recorder/replay/replay_index.h"

namespace cascade::replay {

std::optional<uint64_t> Summary::missingHands() const {
    uint64_t total = 0;
    for (const Damage& stretch : damage) {
        if (!stretch.missingHands) {
            return std::nullopt;
        }
        total += *stretch.missingHands;
    }
    return total;
}

Summary scanReplay(QIODevice& device) {
    ChunkScanner scanner(device);
    Summary summary;
    while (const auto chunk = scanner.next()) {
        ++summary.chunks;
        summary.hands += chunk->hands;
    }
    summary.bytes = scanner.offset();
    summary.damage = scanner.takeDamage();
    if (const auto& header = scanner.header()) {
        summary.version = header->minimumReader;
        summary.live = header->live;
    }
    return summary;
}

OrProblem<Summary> summaryByIndex(const std::string& path) {
    return readIndex(path).map([&](const std::vector<IndexedChunk>& chunks) {
        return Summary{.bytes = totalSize({path}),
                       .hands = chunks.empty() ? 0 : chunks.back().firstOrdinal + chunks.back().count,
                       .chunks = chunks.size(),
                       .version = formatVersion};
    });
}

} // namespace cascade::replay
