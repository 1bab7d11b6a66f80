#include "app/tasks/pipeline/pipeline.h"

#include "app/tasks/pipeline/ordered_work.h"
#include "recorder/input/block_decoder.h"
#include "recorder/input/input_files.h"
#include "recorder/input/stream_copy.h"

#include <algorithm>

namespace cascade {
namespace {

/// The blocks of all inputs, one file after another.
class InputChain {
public:
    InputChain(const Pass& pass, std::vector<std::string> files)
        : pass_(pass), source_(pass.source), files_(std::move(files)) {
        if (source_) {
            tellWhatIsWanted();
        }
    }

    bool next(Block& block) {
        while (!source_ || !source_->next(block)) {
            source_.reset();
            if (opened_ == files_.size()) {
                return false;
            }
            auto source = openInput(pass_, files_[opened_++]);
            if (!source) {
                block = Block{.problems = {source.error()}};
                return true;
            }
            source_ = std::move(*source);
            tellWhatIsWanted();
        }
        return true;
    }

private:
    void tellWhatIsWanted() {
        if (pass_.fillBlocks) {
            source_->fillBlocks();
        }
        if (!pass_.needsFrames) {
            source_->passOverFrames();
        }
    }

    const Pass& pass_;
    std::shared_ptr<BlockSource> source_;
    std::vector<std::string> files_;
    size_t opened_ = 0;
};

class BlockWorker {
public:
    BlockWorker(const Pass& pass, BlockSteps steps)
        : pass_(pass), steps_(std::move(steps)), hands_(pass.settings.gameResolver ? 256 : 1) {}

    Block& block() { return block_; }

    void work() {
        HandProblems problems;
        problems.found = std::move(block_.problems);
        block_.fieldMap = pass_.settings.fieldMap;
        decoder_.open(block_, pass_.needsFrames);
        for (size_t first = 0; first < block_.count; first += hands_.size()) {
            const auto batch = std::span(hands_).first(std::min(hands_.size(), block_.count - first));
            for (size_t i = 0; i < batch.size(); ++i) {
                decoder_.decode(first + i, batch[i]);
            }
            evaluate(batch, pass_.settings, pass_.depth);
            if (decoder_.hasWarnings()) {
                std::ranges::move(decoder_.takeWarnings(), std::back_inserter(problems.found));
            }
            for (Evaluation& evaluation : batch) {
                problems.note(evaluation);
                if (pass_.depth >= Depth::Resolve) {
                    problems.noteDeal(evaluation);
                }
                if (!pass_.where || pass_.where(evaluation)) {
                    steps_.each(evaluation);
                }
            }
        }
        block_.problems = std::move(problems.found);
    }

    void finish() { steps_.finish(block_); }

private:
    const Pass& pass_;
    BlockSteps steps_;
    Block block_;
    BlockDecoder decoder_;
    std::vector<Evaluation> hands_;
};

/// Two more wait on the game's resolver, so that it never runs out of questions while its answers are read.
unsigned threadsFor(const Pass& pass) {
    return threadCount(pass.threads) + (pass.threads == 0 && pass.settings.gameResolver ? 2 : 0);
}

} // namespace

OrProblem<std::unique_ptr<BlockSource>> openInput(const Pass& pass, const std::string& path) {
    const auto copy = pass.streams.find(path);
    return copy != pass.streams.end() ? copy->second->open() : openHands(path);
}

PassResult runBlocks(const Pass& pass, const std::function<BlockSteps()>& makeSteps) {
    std::vector<Problem> emptyFolders;
    std::vector<std::string> files = expandFolders(pass.paths, emptyFolders);
    const uint64_t total = totalSize(files);
    InputChain inputs(pass, std::move(files));
    ProblemGate gate(pass.onProblem);
    gate.admit(emptyFolders);
    uint64_t records = 0;
    uint64_t bytesDone = 0;
    runOrdered(threadsFor(pass), [&] {
        const auto worker = std::make_shared<BlockWorker>(pass, makeSteps());
        return WorkerSteps{[&, worker] { return !isCancelled(pass) && inputs.next(worker->block()); },
                           [worker] { worker->work(); },
                           [&, worker] {
                               const Block& block = worker->block();
                               gate.admit(block.problems, block.file);
                               records += block.count;
                               bytesDone += block.length;
                               worker->finish();
                               if (pass.onProgress) {
                                   pass.onProgress(bytesDone, total);
                               }
                           }};
    });
    return {records, gate.errors()};
}

} // namespace cascade
