#pragma once

#include "app/tasks/pipeline/problem_gate.h"
#include "model/verdict/evaluation.h"
#include "recorder/input/block.h"

#include <atomic>
#include <functional>

namespace cascade {

class StreamCopy;

/// One pass over many hands. Every command and the window go through it.
struct Pass {
    /// Files, folders, or "-".
    std::vector<std::string> paths;
    /// Read before `paths`: hands that are not in a file.
    std::shared_ptr<BlockSource> source;
    CheckSettings settings;
    Depth depth = Depth::Judge;
    /// 0 for one a core.
    unsigned threads = 0;
    /// Hands that fail it are left out. Called side by side.
    std::function<bool(const Evaluation&)> where;
    /// Set it to stop after the blocks in flight.
    const std::atomic<bool>* cancelled = nullptr;

    /// These are called in input order, one at a time, from any of the threads. A warning comes once
    /// a file. `total` is 0 if the size is unknown.
    std::function<void(const Problem&)> onProblem;
    std::function<void(uint64_t bytesDone, uint64_t total)> onProgress;

    /// Set it when the hands go to a replay: see `BlockSource::fillBlocks`.
    bool fillBlocks = false;
    /// Clear it if no hand is shown or written. A replay's frames are then not read, and events lack them.
    bool needsFrames = true;
    /// By path: what is read in place of those that are streams, once an earlier pass has used them up.
    std::map<std::string, std::shared_ptr<const StreamCopy>> streams;
};

/// One of the files that the pass's paths stand for.
OrProblem<std::unique_ptr<BlockSource>> openInput(const Pass& pass, const std::string& path);

inline bool isCancelled(const Pass& pass) { return pass.cancelled != nullptr && *pass.cancelled; }

struct PassResult {
    /// Records met, unreadable and filtered ones included.
    uint64_t records = 0;
    uint64_t errors = 0;
};

/// What a pass gathers from one block. See `runPass` for the usual way to write one.
struct BlockSteps {
    std::function<void(Evaluation&)> each;
    std::function<void(Block&)> finish;
};

PassResult runBlocks(const Pass& pass, const std::function<BlockSteps()>& makeSteps);

/// `each(evaluation, part)` runs side by side and adds to the fresh `Part` of its block; it also sees
/// hands with an `error`. `collect(part, block)` then runs in input order, one at a time.
template <class Part, class Each, class Collect>
PassResult runPass(const Pass& pass, const Each& each, const Collect& collect) {
    return runBlocks(pass, [&] {
        const auto part = std::make_shared<Part>();
        return BlockSteps{[&each, part](Evaluation& evaluation) { each(evaluation, *part); },
                          [&collect, part](Block& block) {
                              collect(*part, block);
                              *part = Part();
                          }};
    });
}

} // namespace cascade
