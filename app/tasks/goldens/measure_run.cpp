#include "app/tasks/goldens/measure_run.h"

#include "app/tasks/pipeline/settle_profile.h"
#include "model/features/runs/run_side.h"
#include "model/text/numbers.h"

#include <fmt/format.h>

namespace cascade {

std::string MeasuredRun::sentence() const {
    const uint64_t hands = statistics.hands();
    std::string text =
        fmt::format("{}, measured by the {} track.", counted(hands, "hand"), trackList(tracks));
    const auto except = [&](uint64_t count, std::string_view what) {
        if (count > 0) {
            text += fmt::format(" {} {}.", counted(count, "has", "have"), what);
        }
    };
    except(hands - statistics.scores().count(), "no score");
    except(hands - statistics.handsWithEvents(), "no whole list of events");
    if (withoutTrack > 0) {
        text += fmt::format(" Left out: {} without that track.", counted(withoutTrack, "hand"));
    }
    return text;
}

MeasuredRun measureRun(Pass pass, std::optional<TrackId> track) {
    struct MeasuredPart {
        MeasuredRun run;
        HandProblems problems;
    };
    if (track == TrackId::Resolver && !pass.settings.gameResolver) {
        settleProfile(pass);
    }
    const RunSide side{pass.settings, track};
    if (pass.settings.gameResolver && track == TrackId::Resolver) {
        // The pass asks it for many hands at once.
        pass.depth = std::max(pass.depth, Depth::Resolve);
    }
    const auto measure = [&](Evaluation& evaluation, MeasuredPart& part) {
        if (!evaluation.error && pass.depth < Depth::Resolve) {
            prepareForRun(std::span(&evaluation, 1), side);
            part.problems.note(evaluation);
        }
        if (evaluation.error) {
            return;
        }
        Track resolved;
        if (const Track* chosen = trackInRun(evaluation, side, resolved)) {
            part.run.statistics.add(evaluation.hand.spec, *chosen);
            part.run.tracks.add(side.trackFor(evaluation.hand));
        } else {
            ++part.run.withoutTrack;
        }
    };
    MeasuredRun all;
    ProblemGate problems(pass.onProblem);
    all.pass = runPass<MeasuredPart>(pass, measure, [&](const MeasuredPart& part, const Block&) {
        all.statistics.add(part.run.statistics);
        all.tracks |= part.run.tracks;
        all.withoutTrack += part.run.withoutTrack;
        problems.admit(part.problems.found);
    });
    all.pass.errors += problems.errors();
    return all;
}

} // namespace cascade
