#include "app/tasks/goldens/run_json.h"

#include "model/text/numbers.h"

namespace cascade {
namespace {

template <class Number>
void writeEstimate(JsonWriter& json, std::string_view name, Estimate<Number> estimate) {
    json.member(name, estimate.value).member("low", estimate.low).member("high", estimate.high);
}

void writeRates(JsonWriter& json, std::string_view name, const std::vector<RunRate>& rates) {
    json.key(name).beginObject();
    for (const RunRate& rate : rates) {
        json.key(rate.key).beginObject().member("count", rate.count).member("of", rate.outOf);
        writeEstimate(json, "rate", rate.rate());
        json.endObject();
    }
    json.endObject();
}

void writeScores(JsonWriter& json, const ScoreDistribution& scores) {
    json.beginObject().member("hands", scores.count());
    writeEstimate(json, "mean", scores.mean());
    json.member("standardDeviation", scores.standardDeviation());
    json.member("min", scores.least()).member("max", scores.most());
    json.key("percentiles").beginObject();
    for (const double share : reportedPercentiles) {
        writeEstimate(json.key(readable(share)).beginObject(), "score", scores.percentile(share));
        json.endObject();
    }
    json.endObject().key("histogram").beginArray();
    for (const ScoreBand& band : bandsOf(scores)) {
        json.beginObject()
            .member("from", band.low)
            .member("to", band.high)
            .member("count", band.hands)
            .endObject();
    }
    json.endArray().endObject();
}

} // namespace

void writeStatistics(JsonWriter& json, const RunStatistics& statistics) {
    constexpr std::array placeKeys{"sticker", "archetype", "houseRule", "arcanum"};
    json.member("hands", statistics.hands()).key("score");
    if (statistics.scores().count() > 0) {
        writeScores(json, statistics.scores());
    } else {
        json.raw("null");
    }
    writeRates(json, "outcomes", statistics.outcomes());
    writeRates(json, "rates", statistics.highlights());
    writeRates(json, "events", statistics.events());
    json.key("effects").beginArray();
    for (const EffectTally& effect : statistics.effects()) {
        json.beginObject().member("kind", placeKeys[static_cast<size_t>(effect.place)]);
        json.member("id", effect.id.text()).member("held", effect.held).member("count", effect.fired);
        writeEstimate(json, "rate", effect.firingRate());
        json.member("meanScore", effect.scored > 0 ? std::optional(effect.meanScore()) : std::nullopt);
        json.endObject();
    }
    json.endArray();
}

std::string changeJsonLine(const std::string& name, const HandChange& change,
                           const std::vector<std::string>& causes) {
    std::string line;
    JsonWriter json(line);
    json.beginObject().member("id", name).member("change", nameOf(change.change));
    json.member("scoreA", change.scoreA).member("scoreB", change.scoreB).member("index", change.index);
    json.member("specChanged", change.specChanged).key("causes").array(causes).endObject();
    return line + "\n";
}

std::string causeJsonLine(const ChangeCause& cause, const std::optional<std::string>& rejection) {
    std::string line;
    JsonWriter json(line);
    json.beginObject().member("key", cause.key).member("cause", cause.title);
    json.member("subject", cause.subject ? std::optional(cause.subject->id.text()) : std::nullopt);
    json.member("count", cause.hands).member("explained", cause.explained);
    json.member("gain", cause.shift.gains).member("lose", cause.shift.losses).member("rejected", rejection);
    json.key("examples").array(cause.examples).endObject();
    return line + "\n";
}

} // namespace cascade
