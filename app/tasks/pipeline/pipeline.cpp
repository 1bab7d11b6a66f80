#include "app/tasks/pipeline/pipeline.h"

#include "app/tasks/pipeline/ordered_work.h"
#include "model/check/input_survey.h"
#include "recorder/game/command_resolver.h"
#include "recorder/input/block_decoder.h"
#include "recorder/input/input_files.h"

#include <algorithm>
#include <deque>
#include <unordered_set>

namespace cascade {
namespace {

std::string impossibleHand(std::string_view reason) {
    return "blackjack could not have dealt this hand: " + std::string(reason);
}

/// The blocks of all inputs, one file after another.
class InputChain {
public:
    InputChain(const Pass& pass, std::vector<std::string> files)
        : pass_(pass), source_(pass.source), files_(std::move(files)) {
        if (source_ && pass.fillBlocks) {
            source_->fillBlocks();
        }
    }

    /// Shows the first hands to the settings' survey. Their blocks are still to come from `next`.
    void survey() {
        std::vector<Hand> hands;
        BlockDecoder decoder;
        ReadHand read;
        size_t records = 0;
        for (Block block; records < InputSurvey::handsWanted && !isCancelled() && readNext(block);
             block = {}) {
            block.fieldMap = pass_.settings.fieldMap;
            decoder.open(block);
            for (size_t i = 0; i < block.count && records < InputSurvey::handsWanted; ++i, ++records) {
                decoder.decode(i, read);
                if (!read.error) {
                    hands.push_back(read.hand);
                }
            }
            ahead_.push_back(std::move(block));
        }
        pass_.settings.survey->take(std::move(hands), pass_.settings.rules);
    }

    bool next(Block& block) {
        if (ahead_.empty()) {
            return readNext(block);
        }
        block = std::move(ahead_.front());
        ahead_.pop_front();
        return true;
    }

private:
    bool isCancelled() const { return pass_.cancelled != nullptr && *pass_.cancelled; }

    bool readNext(Block& block) {
        while (!source_ || !source_->next(block)) {
            source_.reset();
            if (opened_ == files_.size()) {
                return false;
            }
            auto source = openHands(files_[opened_++]);
            if (!source) {
                block = Block{.problems = {source.error()}};
                return true;
            }
            source_ = std::move(*source);
            if (pass_.fillBlocks) {
                source_->fillBlocks();
            }
        }
        return true;
    }

    const Pass& pass_;
    std::deque<Block> ahead_;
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
        noted_.clear();
        impossible_.clear();
        block_.fieldMap = pass_.settings.fieldMap;
        decoder_.open(block_);
        for (size_t first = 0; first < block_.count; first += hands_.size()) {
            const auto batch = std::span(hands_).first(std::min(hands_.size(), block_.count - first));
            for (size_t i = 0; i < batch.size(); ++i) {
                decoder_.decode(first + i, batch[i]);
            }
            evaluate(batch, pass_.settings, pass_.depth);
            if (decoder_.hasWarnings()) {
                std::ranges::move(decoder_.takeWarnings(), std::back_inserter(block_.problems));
            }
            for (Evaluation& evaluation : batch) {
                noteProblems(evaluation);
                if (!pass_.where || pass_.where(evaluation)) {
                    steps_.each(evaluation);
                }
            }
        }
    }

    void finish() { steps_.finish(block_); }

private:
    template <class Item> static bool isNew(std::vector<Item>& seen, const Item& item) {
        constexpr size_t mostRemembered = 64;
        if (seen.size() == mostRemembered || std::find(seen.begin(), seen.end(), item) != seen.end()) {
            return false;
        }
        seen.push_back(item);
        return true;
    }

    void noteProblems(const Evaluation& evaluation) {
        if (evaluation.error) {
            block_.problems.push_back(problemOf(evaluation));
            return;
        }
        const auto warn = [&](std::string cause) {
            block_.problems.push_back(
                {evaluation.hand.origin.text(), "", std::move(cause), Problem::Severity::Warning});
        };
        for (const BindingNote& note : evaluation.notes) {
            // The game's resolver gets no number from the demo ruleset.
            if (!evaluation.gameTrack && isNew(noted_, note)) {
                warn(describe(note));
            }
        }
        const std::string_view reason =
            pass_.depth >= Depth::Resolve ? impossibility(evaluation.hand.spec) : "";
        if (!reason.empty() && isNew(impossible_, reason)) {
            warn(impossibleHand(reason));
        }
    }

    const Pass& pass_;
    BlockSteps steps_;
    Block block_;
    BlockDecoder decoder_;
    std::vector<Evaluation> hands_;
    std::vector<BindingNote> noted_;
    std::vector<std::string_view> impossible_;
};

/// Passes problems on, each warning once a file and the end of the game's resolver once.
class ProblemGate {
public:
    explicit ProblemGate(const Pass& pass) : pass_(pass) {}

    void admit(Name file, const std::vector<Problem>& problems) {
        constexpr size_t mostWarningsInFile = 100;
        if (file != file_) {
            file_ = file;
            warned_.clear();
        }
        for (const Problem& problem : problems) {
            errors_ += problem.isError() ? 1 : 0;
            if (problem.field == resolverFailure && std::exchange(resolverFailed_, true)) {
                continue;
            }
            const bool fresh = problem.isError() ||
                               (warned_.size() < mostWarningsInFile && warned_.insert(problem.cause).second);
            if (fresh && pass_.onProblem) {
                pass_.onProblem(problem);
            }
        }
    }
    uint64_t errors() const { return errors_; }

private:
    const Pass& pass_;
    Name file_;
    std::unordered_set<std::string> warned_;
    uint64_t errors_ = 0;
    bool resolverFailed_ = false;
};

} // namespace

PassResult runBlocks(const Pass& pass, const std::function<BlockSteps()>& makeSteps) {
    std::vector<Problem> emptyFolders;
    std::vector<std::string> files = expandFolders(pass.paths, emptyFolders);
    const uint64_t total = totalSize(files);
    InputChain inputs(pass, std::move(files));
    if (pass.settings.survey->wanted(pass.settings.rules)) {
        inputs.survey();
    }
    ProblemGate gate(pass);
    gate.admit({}, emptyFolders);
    uint64_t records = 0;
    uint64_t bytesDone = 0;
    runOrdered(pass.threads, [&] {
        const auto worker = std::make_shared<BlockWorker>(pass, makeSteps());
        return WorkerSteps{[&, worker] {
                               return (pass.cancelled == nullptr || !*pass.cancelled) &&
                                      inputs.next(worker->block());
                           },
                           [worker] { worker->work(); },
                           [&, worker] {
                               const Block& block = worker->block();
                               gate.admit(block.file, block.problems);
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

Problem problemOf(const Evaluation& evaluation) {
    const Hand& hand = evaluation.hand;
    const HandError& error = evaluation.error.value();
    return {hand.origin.text() + (hand.id ? " (" + hand.id->substr(0, 80) + ")" : ""), error.field,
            error.cause};
}

std::vector<std::string> warningsAbout(const Evaluation& evaluation) {
    std::vector<std::string> warnings;
    for (const BindingNote& note : evaluation.notes) {
        if (!evaluation.gameTrack) {
            warnings.push_back(describe(note));
        }
    }
    if (const std::string_view reason = impossibility(evaluation.hand.spec);
        !evaluation.error && !reason.empty()) {
        warnings.push_back(impossibleHand(reason));
    }
    return warnings;
}

} // namespace cascade
