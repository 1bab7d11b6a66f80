#include "app/tasks/goldens/golden_file.h"

#include "recorder/json/field_map.h"
#include "recorder/output/golden_splice.h"
#include "recorder/output/hand_writer.h"

namespace cascade {
namespace {

/// A project's map is given for every file, also for those that are in our names already.
bool mapWouldRename(const Block& block, std::span<const NewGolden> goldens) {
    std::string buffer;
    return block.fieldMap && block.format == HandFormat::JsonLines &&
           std::ranges::any_of(goldens, [&](const NewGolden& golden) {
               const RecordSpan& span = block.spans[golden.index];
               const std::string record =
                   withGolden(std::string_view(block.bytes).substr(span.offset, span.length),
                              golden.track.value_or(Track()));
               return block.fieldMap->apply(record, buffer) != record;
           });
}

struct RecordsMet {
    size_t unreadable = 0;
    bool otherGolden = false;
};

} // namespace

Problem cannotBeRewritten(const std::string& path) {
    return {.place = path,
            .cause = "is a stream, gzip or a report, and goldens are rewritten in place; convert it first, "
                     "or give --out"};
}

OrProblem<void> GoldenFile::take(const Block& block, const std::vector<NewGolden>& goldens, bool damaged) {
    if (!block.rereadable) {
        return tl::unexpected(cannotBeRewritten(path_));
    }
    if (contains(block.spans, SpanFault::MergeConflict, &RecordSpan::fault)) {
        return problemWith(path_,
                           "has a merge conflict, so it was left alone; keep either side, then bless it");
    }
    if (mapWouldRename(block, goldens)) {
        return problemWith(path_, "is in the game's own field names; convert it with --map first");
    }
    if (!rewriter_ && block.count > 0 && !dryRun_) {
        rewriter_ = GoldenRewriter::forFormat(block.format, path_, asRead_, reshapes_);
    }
    return rewriter_ ? rewriter_->take(block, goldens, damaged) : OrProblem<void>();
}

void GoldenFile::edit(const Edits& edits, const Source& source, const Pass& pass) {
    if (asRead_ == FileStamp()) {
        return;
    }
    const Pass own{.paths = {path_},
                   .settings = {.fieldMap = pass.settings.fieldMap},
                   .depth = Depth::Decode,
                   .threads = 1,
                   .cancelled = pass.cancelled};
    const auto meet = [&](const Evaluation& record, RecordsMet& met) {
        met.unreadable += record.error ? 1 : 0;
        if (const auto edit = edits.find(record.hand.origin.ordinal);
            edit != edits.end() && edit->second.was != nullptr) {
            const Track* golden = record.error ? nullptr : record.hand.track(TrackId::Golden);
            met.otherGolden |= golden == nullptr ||
                               golden->events.size() != edit->second.was->events.size() ||
                               scoreOf(*golden) != scoreOf(*edit->second.was);
        }
    };
    bool damaged = false;
    const auto rewrite = [&](const RecordsMet& met, const Block& block) {
        const std::ranges::subrange here(edits.lower_bound(block.firstOrdinal),
                                         edits.lower_bound(block.firstOrdinal + block.count));
        std::vector<uint32_t> hands;
        for (const auto& [ordinal, edit] : here) {
            if (edit.hand) {
                hands.push_back(*edit.hand);
            }
        }
        std::vector<std::optional<Track>> tracks = source(hands);
        std::vector<NewGolden> goldens;
        for (auto next = tracks.begin(); const auto& [ordinal, edit] : here) {
            if (std::optional<Track> track = edit.hand ? std::move(*next++) : std::nullopt;
                track || !edit.hand) {
                ++(track ? written_ : dropped_);
                goldens.push_back({ordinal - block.firstOrdinal, std::move(track)});
            }
        }
        damaged |=
            static_cast<size_t>(std::ranges::count_if(block.problems, &Problem::isError)) > met.unreadable;
        if (met.otherGolden) {
            state_ = problemWith(path_, "has changed since it was read, so it was left alone");
        }
        state_ = state_.and_then([&] { return take(block, goldens, damaged); });
    };
    const PassResult read = runPass<RecordsMet>(own, meet, rewrite);
    if (state_ && (isCancelled(pass) || (read.records == 0 && read.errors > 0))) {
        state_ = problemWith(path_, "was not read to its end, so it was left alone");
    }
}

void GoldenFile::add(const Hand& hand) {
    if (!rewriter_ && !dryRun_) {
        rewriter_ = GoldenRewriter::forFormat(formatForName(path_), path_, asRead_, true);
    }
    if (rewriter_) {
        rewriter_->add(hand);
    }
    ++written_;
}

OrProblem<void> GoldenFile::save() {
    return state_.and_then([&] { return rewriter_ ? rewriter_->commit() : OrProblem<void>(); });
}

} // namespace cascade
