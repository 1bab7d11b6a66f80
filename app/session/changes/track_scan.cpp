#include "app/session/changes/track_scan.h"

#include "recorder/input/input_files.h"

#include <atomic>
#include <map>
#include <string>
#include <vector>

namespace cascade::gui {

bool anyHasHarness(Pass pass) {
    const Pass asked = pass;
    std::atomic<bool> enough = false;
    bool found = false;
    pass.cancelled = &enough;
    pass.depth = Depth::Decode;
    runPass<bool>(
        pass,
        [](const Evaluation& own, bool& inBlock) {
            inBlock |= !own.error && own.hand.track(TrackId::Harness) != nullptr;
        },
        [&](bool inBlock, const Block&) {
            found |= inBlock;
            enough = found || isCancelled(asked);
        });
    return found;
}

size_t leaveOutFilesWithoutGoldens(Pass& pass) {
    std::vector<Problem> emptyFolders;
    std::vector<std::string> files = expandFolders(pass.paths, emptyFolders);
    if (files.size() + (pass.source ? 1 : 0) < 2) {
        return 0;
    }
    std::map<std::string, bool> mayHaveGoldens;
    runPass<bool>(
        {.paths = files, .settings = pass.settings, .depth = Depth::Decode, .cancelled = pass.cancelled},
        [](const Evaluation& own, bool& inBlock) {
            inBlock |= own.error || own.hand.track(TrackId::Golden) != nullptr;
        },
        [&](bool inBlock, const Block& block) {
            mayHaveGoldens[std::string(block.file.text())] |=
                inBlock || block.count == 0 || !block.problems.empty();
        });
    const size_t leftOut = std::erase_if(files, [&](const std::string& file) {
        return mayHaveGoldens.contains(file) && !mayHaveGoldens[file];
    });
    if (leftOut > 0) {
        pass.paths = std::move(files);
    }
    return leftOut;
}

} // namespace cascade::gui
