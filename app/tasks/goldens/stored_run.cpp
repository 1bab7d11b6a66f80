#include "app/tasks/goldens/stored_run.h"

#include "model/features/runs/pairing.h"
#include "recorder/input/input_files.h"
#include "recorder/input/store_reader.h"

#include <numeric>

namespace cascade {

StoredRun::StoredRun(const Pass& pass, ProblemGate& problems) {
    std::vector<Problem> emptyFolders;
    const std::vector<std::string> files = expandFolders(pass.paths, emptyFolders);
    problems.admit(emptyFolders);
    if (pass.source) {
        take(*pass.source, pass, problems);
    }
    for (const std::string& file : files) {
        stamps_.emplace(file, FileStamp::of(file));
        if (const auto source = openInput(pass, file)) {
            take(**source, pass, problems);
        } else {
            problems.admit({source.error()});
        }
    }
}

void StoredRun::take(BlockSource& source, const Pass& pass, ProblemGate& problems) {
    for (Block block; !isCancelled(pass) && source.next(block);) {
        problems.admit(std::exchange(block.problems, {}));
        if (block.count >= noHand - size()) {
            return problems.admit({{.place = std::string(block.file.text()),
                                    .cause = "takes the run past the limit of 4,294,967,294 hands"}});
        }
        block.fieldMap = pass.settings.fieldMap;
        append(std::make_shared<const StoredBlock>(block));
    }
}

void StoredRun::read(std::span<const HandIndex> hands, std::span<Evaluation> into,
                     StoreReader& reader) const {
    constexpr size_t worthTheWholeBlock = 8;
    std::vector<uint32_t> order(hands.size());
    std::iota(order.begin(), order.end(), 0U);
    std::sort(order.begin(), order.end(), [&](uint32_t a, uint32_t b) { return hands[a] < hands[b]; });
    for (size_t i = 0; i < order.size(); ++i) {
        const HandIndex hand = hands[order[i]];
        const Location where = locate(hand);
        const size_t end = hand - where.offset + where.block->outline().count;
        const size_t ahead = i + worthTheWholeBlock;
        reader.read(where, into[order[i]], ahead >= order.size() || hands[order[ahead]] >= end);
    }
}

FileStamp StoredRun::stampOf(const std::string& path) const { return stamps_.at(path); }

std::optional<std::string> StoredRun::changedFile() const {
    for (const auto& [path, stamp] : stamps_) {
        if (stamp != FileStamp::of(path)) {
            return path;
        }
    }
    return std::nullopt;
}

} // namespace cascade
