#include "app/tasks/goldens/blessing.h"

#include "model/text/numbers.h"
#include "model/words/verdict_words.h"
#include "recorder/game/command_resolver.h"
#include "recorder/input/input_files.h"
#include "recorder/json/field_map.h"
#include "recorder/output/golden_rewriter.h"
#include "recorder/output/golden_splice.h"

#include <fmt/format.h>

#include <list>

namespace cascade {
namespace {

/// What blessing makes of one block.
struct BlessedPart {
    std::vector<NewGolden> goldens;
    std::vector<std::pair<std::string, HandChange>> changes;
    size_t seen = 0;
    size_t failed = 0;
    uint64_t withoutSource = 0;
    uint64_t refused = 0;
    std::optional<std::string> firstRefusal;
};

/// A project's map is given for every file, also for those that are in our names already.
bool mapWouldRename(const Block& block, std::span<const NewGolden> goldens) {
    std::string buffer;
    return block.fieldMap && block.format == HandFormat::JsonLines &&
           std::ranges::any_of(goldens, [&](const NewGolden& golden) {
               const RecordSpan& span = block.spans[golden.index];
               const std::string record =
                   withGolden(std::string_view(block.bytes).substr(span.offset, span.length), golden.track);
               return block.fieldMap->apply(record, buffer) != record;
           });
}

class FileBlesser {
public:
    FileBlesser(const std::string& path, const Pass& pass, const BlessOptions& options, BlessResult& result)
        : path_(path), pass_(pass), options_(options),
          result_(result), sides_{{pass.settings, TrackId::Golden}, {pass.settings, options.from}} {}

    void read() {
        Pass own = pass_;
        own.paths = {path_};
        own.source = nullptr;
        own.where = nullptr;
        own.settings.goldens = nullptr;
        own.depth = std::max(own.depth, options_.from == TrackId::Resolver ? Depth::Judge : Depth::Decode);
        const PassResult hands = runPass<BlessedPart>(
            own, [&](Evaluation& evaluation, BlessedPart& part) { consider(evaluation, part); },
            [&](const BlessedPart& part, const Block& block) { collect(part, block); });
        result_.pass.records += hands.records;
        result_.pass.errors += hands.errors;
    }

    void save(const OrProblem<void>& answersHold) {
        if (isCancelled(pass_)) {
            return;
        }
        if (state_ && !answersHold && blessed_ > 0) {
            state_ = problemWith(path_, "was left alone, since the resolver's answers cannot be trusted");
        }
        if (state_ && rewriter_) {
            state_ = rewriter_->commit();
        }
        if (!state_) {
            fail(state_.error());
        } else if (blessed_ > 0) {
            result_.files.push_back({path_, blessed_});
        }
        result_.refused += refused_;
        if (firstRefusal_) {
            fail({.place = path_,
                  .cause = fmt::format("{} not blessed. {} If that is meant, name the change with --cause "
                                       "KEY, as triage --json gives it, or --cause all",
                                       counted(refused_, "hand was", "hands were"), *firstRefusal_)});
        }
    }

private:
    void consider(Evaluation& evaluation, BlessedPart& part) const {
        const size_t index = part.seen++;
        part.failed += evaluation.error ? 1 : 0;
        if (evaluation.error || (pass_.where && !pass_.where(evaluation))) {
            return;
        }
        if (options_.from != TrackId::Resolver) {
            prepareForRun(std::span(&evaluation, 1), sides_.b);
        }
        Track resolved;
        const Track* source = trackInRun(evaluation, sides_.b, resolved);
        if (source == nullptr || source->mayStopEarly() || (!source->hasEvents && !source->score)) {
            ++part.withoutSource;
            return;
        }
        HandChange change = changeBetween(&evaluation, &evaluation, sides_);
        if (change.change == Change::NotCompared) {
            change.change = Change::Changed;
            change.causes = {"the golden track: it had nothing to compare"};
        }
        if (change.differs() && options_.isApproved && !options_.isApproved(evaluation)) {
            return;
        }
        const bool departs = options_.from == TrackId::Resolver && evaluation.verdict.resolverDeparts();
        if (change.differs() && departs && !options_.isApproved) {
            ++part.refused;
            part.firstRefusal =
                part.firstRefusal.value_or(evaluation.hand.displayName() + ": " + sentenceOf(evaluation));
            return;
        }
        if (change.differs()) {
            part.goldens.push_back(
                {index,
                 valuesOf(options_.from == TrackId::Resolver ? evaluation.resolverRecord() : *source)});
        }
        part.changes.emplace_back(change.differs() ? evaluation.hand.displayName() : "", std::move(change));
    }

    static Track valuesOf(const Track& source) {
        Track golden{.hasEvents = source.hasEvents, .events = source.events, .score = source.score};
        for (RecordedEvent& event : golden.events) {
            event.fields = event.fields - beatFields;
        }
        return golden;
    }

    void collect(const BlessedPart& part, const Block& block) {
        if (state_ && !part.goldens.empty() && !block.rereadable) {
            state_ = problemWith(
                path_, "is a stream, gzip or a report, and goldens are rewritten in place; convert it first");
        } else if (std::ranges::count(block.spans, SpanFault::MergeConflict, &RecordSpan::fault) > 0) {
            state_ = problemWith(
                path_, "has a merge conflict, so it was left alone; keep either side, then bless it");
        } else if (state_ && mapWouldRename(block, part.goldens)) {
            state_ = problemWith(path_, "is in the game's own field names; convert it with --map first");
        }
        if (!rewriter_ && block.count > 0 && !options_.dryRun) {
            rewriter_ = GoldenRewriter::forFormat(block.format, path_, asRead_);
        }
        const auto errors = std::count_if(block.problems.begin(), block.problems.end(),
                                          [](const Problem& problem) { return problem.isError(); });
        damaged_ |= static_cast<size_t>(errors) > part.failed;
        if (state_ && rewriter_) {
            state_ = rewriter_->take(block, part.goldens, damaged_);
        }
        for (const auto& [name, change] : part.changes) {
            result_.tally.add(change, name);
            if (change.differs() && options_.onHand) {
                options_.onHand(name, change);
            }
        }
        blessed_ += part.goldens.size();
        result_.withoutSource += part.withoutSource;
        refused_ += part.refused;
        firstRefusal_ = firstRefusal_ ? firstRefusal_ : part.firstRefusal;
    }

    void fail(const Problem& problem) {
        ++result_.pass.errors;
        if (pass_.onProblem) {
            pass_.onProblem(problem);
        }
    }

    const std::string& path_;
    const Pass& pass_;
    const BlessOptions& options_;
    BlessResult& result_;
    RunSides sides_;
    FileStamp asRead_ =
        options_.asFirstRead.contains(path_) ? options_.asFirstRead.at(path_) : FileStamp::of(path_);
    std::unique_ptr<GoldenRewriter> rewriter_;
    OrProblem<void> state_;
    bool damaged_ = false;
    uint64_t blessed_ = 0;
    uint64_t refused_ = 0;
    std::optional<std::string> firstRefusal_;
};

} // namespace

uint64_t BlessResult::blessed() const {
    uint64_t hands = 0;
    for (const BlessedFile& file : files) {
        hands += file.hands;
    }
    return hands;
}

std::map<std::string, FileStamp> stampsOf(const std::vector<std::string>& paths) {
    std::map<std::string, FileStamp> stamps;
    std::vector<Problem> reportedLater;
    for (const std::string& path : expandFolders(paths, reportedLater)) {
        stamps[path] = FileStamp::of(path);
    }
    return stamps;
}

BlessResult bless(const Pass& pass, const BlessOptions& options) {
    BlessResult result;
    std::vector<Problem> unlisted;
    const std::vector<std::string> paths = expandFolders(pass.paths, unlisted);
    ProblemGate problems(pass.onProblem);
    problems.admit(unlisted);
    // Nothing is saved before the resolver's answers are confirmed, which ends its process; and each file
    // that waits is open.
    const size_t mostWaiting = pass.settings.gameResolver ? 100 : 1;
    std::list<FileBlesser> waiting;
    for (const std::string& path : paths) {
        waiting.emplace_back(path, pass, options, result).read();
        if (waiting.size() < mostWaiting && &path != &paths.back()) {
            continue;
        }
        const OrProblem<void> answersHold = confirmAnswers(pass.settings);
        if (!answersHold) {
            problems.admit({answersHold.error()});
        }
        for (FileBlesser& file : waiting) {
            file.save(answersHold);
        }
        waiting.clear();
    }
    result.pass.errors += problems.errors();
    return result;
}

} // namespace cascade
