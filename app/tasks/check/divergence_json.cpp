#include "app/tasks/check/divergence_json.h"

#include "recorder/json/json_writer.h"

namespace cascade {

void appendDivergenceLines(std::string& out, const Evaluation& evaluation, std::string_view cause) {
    const std::string id = evaluation.hand.displayName();
    for (const PairResult& pair : evaluation.verdict.pairs) {
        for (const Divergence& found : pair.comparison.divergences) {
            JsonWriter json(out);
            json.beginObject().member("id", id).key("blame").beginArray();
            for (const Culprit culprit : allCulprits) {
                if (evaluation.verdict.blame.has(culprit)) {
                    json.value(nameOf(culprit));
                }
            }
            json.endArray()
                .member("track", nameOf(pair.track))
                .member("against", nameOf(pair.against))
                .member("index", found.index)
                .member("kind", nameOf(found.kind))
                .member("field", nameOf(found.field))
                .member("expected", found.expected)
                .member("actual", found.actual)
                .member("echo", found.echo);
            if (!cause.empty()) {
                json.member("cause", cause);
            }
            json.endObject();
            out += '\n';
        }
    }
}

} // namespace cascade
