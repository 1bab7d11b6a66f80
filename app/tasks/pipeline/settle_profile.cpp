#include "app/tasks/pipeline/settle_profile.h"

#include "recorder/input/stream_copy.h"

namespace cascade {
namespace {

/// Enough to meet a game's usual conventions, in a few hundredths of a second. No verdict depends on it.
constexpr uint64_t firstHands = 2000;

} // namespace

ProfileSettler::ProfileSettler(Pass& pass) : pass_(pass) {
    for (const std::string& path : pass.paths) {
        if (isStream(path) && !pass.streams.contains(path)) {
            pass.streams[path] = std::make_shared<const StreamCopy>(path);
        }
    }
    for (Block block; pass.source && pass.source->next(block);) {
        held_.push_back(std::make_shared<const StoredBlock>(block));
    }
    pass.source = pass.source ? sourceOf(held_) : nullptr;
    metAll_ = goRound(firstHands);
}

bool ProfileSettler::goRound(uint64_t enoughHands) {
    std::atomic<bool> stop = false;
    Pass round{.paths = pass_.paths,
               .source = sourceOf(held_),
               .settings = pass_.settings,
               .depth = Depth::Ask,
               .threads = pass_.threads,
               .cancelled = &stop,
               .onProgress = pass_.onProgress,
               .needsFrames = false,
               .streams = pass_.streams};
    const Survey blank = survey_.again();
    survey_ = blank;
    const Profile unsettled;
    uint64_t hands = 0;
    runs_ = RunFollower(keepsAllEnds_);
    struct SurveyedPart {
        std::optional<Survey> survey;
        RunFollower runs;
    };
    runPass<SurveyedPart>(
        round,
        [&](const Evaluation& evaluation, SurveyedPart& part) {
            if (evaluation.error) {
                return;
            }
            part.runs.add(evaluation.hand, evaluation.rules());
            if (const Track* track = trustedTrack(evaluation)) {
                (part.survey ? *part.survey : part.survey.emplace(blank))
                    .add(evaluation.hand.spec, *track, termsFor(evaluation, unsettled));
            }
        },
        [&](SurveyedPart& part, const Block& block) {
            runs_.add(std::move(part.runs));
            if (part.survey) {
                survey_.add(std::move(*part.survey));
            }
            hands += block.count;
            stop = hands > enoughHands || isCancelled(pass_);
        });
    keepsAllEnds_ |= !runs_.conclusive();
    return !stop;
}

std::optional<Profile> ProfileSettler::strictGuess() const {
    if (metAll_) {
        return std::nullopt;
    }
    Profile guess{.settled = true, .conventions = survey_.profile().conventions};
    for (auto& [stated, byOutcome] : guess.conventions) {
        for (AllowedConventions& allowed : byOutcome) {
            allowed = AllowedConventions::opening(allowed.open() & lastBitConventions(), allowed.likeliest);
        }
    }
    return guess;
}

void ProfileSettler::finish() {
    while (!(metAll_ && survey_.conclusive() && runs_.conclusive()) && !isCancelled(pass_)) {
        metAll_ = goRound(std::numeric_limits<uint64_t>::max());
    }
    pass_.settings.profile = survey_.profile();
    pass_.settings.profile.runs = std::make_shared<const FollowedRuns>(runs_.result());
}

void settleProfile(Pass& pass) {
    if (!pass.settings.profile.settled) {
        ProfileSettler(pass).finish();
    }
}

} // namespace cascade
