#include "tests/support/scene.h"

#include "model/words/verdict_words.h"

#include <fmt/format.h>

namespace cascade::testing {

Scene::Scene(std::string_view json) : spec(selfContained(handFrom(json).spec)) { play(healthyHarness(spec)); }

void Scene::play(const Track& track) {
    harness = track;
    ui = animated(track);
}

void Scene::hold(size_t position, double ms) {
    const double shift = ms - (ui->beats[position + 1].atMs - ui->beats[position].atMs);
    for (size_t later = position + 1; later < ui->beats.size(); ++later) {
        ui->beats[later].atMs += shift;
    }
}

Evaluation Scene::judged() const {
    Hand hand;
    hand.spec = spec;
    const std::array tracks{&golden, &harness, &ui};
    for (const TrackId id : recordedTracks) {
        if (const auto& track = *tracks[static_cast<size_t>(id)]) {
            hand.addTrack(id) = *track;
        }
    }
    return evaluate(std::move(hand), settings);
}

std::string blameOf(const Evaluation& judged) {
    const Verdict& verdict = judged.verdict;
    return verdict.status == Status::Diverged ? blameList(verdict.blame)
                                              : std::string(nameOf(verdict.status));
}

std::string Scene::causes(TrackId track, TrackId against) const {
    const Verdict verdict = judged().verdict;
    std::string text;
    if (const Comparison* comparison = verdict.find(track, against)) {
        for (const Divergence& found : comparison->divergences) {
            text += found.echo ? ""
                               : fmt::format("{}{} {} {}", text.empty() ? "" : "; ", found.index,
                                             nameOf(found.kind), nameOf(found.field));
        }
    }
    return text;
}

void dropEvents(Track& track, size_t position, size_t count) {
    const auto drop = [&](auto& list) {
        if (!list.empty()) {
            list.erase(list.begin() + static_cast<ptrdiff_t>(position),
                       list.begin() + static_cast<ptrdiff_t>(position + count));
        }
    };
    drop(track.events);
    drop(track.beats);
}

void keepFields(Track& track, FieldSet fields) {
    for (RecordedEvent& event : track.events) {
        event.fields = event.fields & fields;
    }
}

} // namespace cascade::testing
