#include "app/tasks/check/explanation_json.h"

#include "model/words/verdict_words.h"
#include "recorder/json/hand_json.h"

namespace cascade {
namespace {

/// A reference denies the engine moment on every event, where a record has it only on a ×mult.
Track withOwnFields(Track track, const Evaluation& evaluation) {
    for (RecordedEvent& event : track.events) {
        const bool mayCarry =
            event.is(EventType::ArcanumMultiplicative) ||
            (event.is(EventType::HouseRuleScore) && evaluation.conventions.engineCountsHouseRule);
        if (!mayCarry && !event.values.engineMoment) {
            event.fields.remove(Field::EngineMoment);
        }
    }
    return track;
}

} // namespace

std::string explanationJson(const Evaluation& evaluation, const Explanation& why) {
    std::string line;
    JsonWriter json(line);
    const auto list = [&](std::string_view name, const auto& items, const auto& write) {
        json.key(name).beginArray();
        std::for_each(items.begin(), items.end(), write);
        json.endArray();
    };
    const auto plainly = [&](const auto& item) { json.value(item); };
    const auto contribution = [&](const TotalPart& part) {
        json.beginObject().member("event", part.event).member("change", part.change).endObject();
    };
    json.beginObject().member("id", evaluation.hand.displayName()).member("score", why.score);
    json.member("verdict", nameOf(evaluation.verdict.status)).member("sentence", sentenceOf(evaluation));
    writeEvents(json.key("events"), withOwnFields(why.track, evaluation));
    list("reasons", why.reasons, [&](const Reason& reason) {
        json.beginObject().member("rule", reason.rule);
        list("arithmetic", reason.arithmetic, plainly);
        json.endObject();
    });
    list("chipsFrom", partsOf(Total::Chips, why.events, why.events.size()), contribution);
    list("multFrom", partsOf(Total::Mult, why.events, why.events.size()), contribution);
    list("nearMisses", why.nearMisses, [&](const NearMiss& miss) {
        json.beginObject().member("kind", nameOf(miss.kind)).member("text", miss.text);
        json.member("event", miss.event).endObject();
    });
    list("shares", why.shares.parts, [&](const Share& share) {
        json.beginObject()
            .member("kind", nameOf(share.kind))
            .member("slot", share.slot)
            .member("label", share.label);
        json.member("points", share.points).member("scoreWithout", share.scoreWithout);
        if (share.assumedWithout) {
            json.member("assumedWithout", share.assumedWithout);
        }
        list("events", share.events, plainly);
        json.endObject();
    });
    json.member("method", why.shares.method).endObject();
    return line;
}

} // namespace cascade
