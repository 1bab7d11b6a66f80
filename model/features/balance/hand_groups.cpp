#include "model/features/balance/hand_groups.h"

#include "model/text/numbers.h"
#include "model/text/spelling.h"

namespace cascade {
namespace {

HandGroup byScore(std::string title, std::function<bool(int64_t)> wanted) {
    return {std::move(title), [wanted = std::move(wanted)](const RunStatistics& hand) {
                return hand.scores().count() > 0 && wanted(hand.scores().least());
            }};
}

HandGroup scoringAtLeast(int64_t least) {
    return byScore("Score " + grouped(least) + " or more", [least](int64_t score) { return score >= least; });
}

} // namespace

HandGroup groupOf(const ScoreBand& band) {
    return byScore("Score " + band.label(),
                   [band](int64_t score) { return score >= band.low && score <= band.high; });
}

HandGroup groupOf(const RunRate& rate) {
    return {capitalised(std::string(rate.label)), [key = rate.key](const RunStatistics& hand) {
                return std::ranges::any_of(
                    ratesInWords(hand), [&](const RunRate& own) { return own.key == key && own.count > 0; });
            }};
}

HandGroup groupOf(const EffectTally& effect, bool fired) {
    return {std::string(effect.id.text()) + (fired ? " fired" : " is held"),
            [effect, fired](const RunStatistics& hand) {
                return std::ranges::any_of(hand.effects(), [&](const EffectTally& own) {
                    return own.place == effect.place && own.id == effect.id && (!fired || own.fired > 0);
                });
            }};
}

std::vector<HandGroup> groupsOf(const ScoreDistribution& scores) {
    const double mean = scores.mean().value;
    const double high = mean + scores.standardDeviation();
    std::vector groups{byScore("Score at or above the mean",
                               [mean](int64_t score) { return static_cast<double>(score) >= mean; }),
                       byScore("Score a standard deviation or more above the mean",
                               [high](int64_t score) { return static_cast<double>(score) >= high; }),
                       groupOf(ScoreBand{scores.least(), scores.least()})};
    for (const double share : reportedPercentiles) {
        groups.push_back(scoringAtLeast(scores.percentile(share).value));
    }
    groups.push_back(groupOf(ScoreBand{scores.most(), scores.most()}));
    return groups;
}

std::vector<RunRate> ratesInWords(const RunStatistics& statistics) {
    static constexpr std::array<std::string_view, eventKinds.size()> eventWords{
        "pips score",         "a sticker scores", "the archetype scores", "the Long Game applies",
        "a house rule fires", "a charm adds",     "a ×mult fires",        "the mercy cap fires",
        "Death's Hesitation", "a final score"};
    std::vector<RunRate> rates = statistics.outcomes();
    std::ranges::copy(statistics.highlights(), std::back_inserter(rates));
    const std::vector<RunRate> events = statistics.events();
    for (size_t type = 0; type < events.size(); ++type) {
        rates.emplace_back(events[type]).label = eventWords[type];
    }
    return rates;
}

} // namespace cascade
