#include "app/tasks/check/divergence_json.h"

#include "recorder/json/json_writer.h"

namespace cascade {

void appendDivergenceLines(std::string& out, const Evaluation& evaluation, std::string_view cause) {
    const std::string id = evaluation.hand.displayName();
    const auto addLine = [&](const auto& addMembers) {
        JsonWriter json(out);
        json.beginObject().member("id", id).key("blame").array(membersOf(evaluation.verdict.blame),
                                                               [](Culprit own) { return nameOf(own); });
        addMembers(json);
        if (!cause.empty()) {
            json.member("cause", cause);
        }
        json.endObject();
        out += '\n';
    };
    for (const PairResult& pair : evaluation.verdict.pairs) {
        for (const Divergence& found : pair.comparison.divergences) {
            addLine([&](JsonWriter& json) {
                json.member("track", nameOf(pair.track))
                    .member("against", nameOf(pair.against))
                    .member("index", found.index)
                    .member("kind", nameOf(found.kind))
                    .member("field", nameOf(found.field))
                    .member("expected", found.expected)
                    .member("actual", found.actual)
                    .member("echo", found.echo);
            });
        }
    }
    for (const Ruling& breach : evaluation.verdict.breaches) {
        addLine([&](JsonWriter& json) {
            const Name subject = breach.subject();
            json.member("track", nameOf(Culprit::Engine))
                .member("against", nameOf(TrackId::Rules))
                .member("index", 0)
                .member("kind", nameOf(DivergenceKind::State))
                .member("field", breach.law->state.text())
                .member("expected", breach.expected)
                .member("actual", breach.actual)
                .member("echo", false)
                .member("subject", subject.empty() ? std::nullopt : std::optional(subject.text()))
                .member("from", breach.from)
                .member("earlier",
                        breach.earlier ? std::optional(breach.earlier->displayName()) : std::nullopt);
        });
    }
}

} // namespace cascade
