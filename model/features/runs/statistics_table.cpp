#include "model/features/runs/statistics_table.h"

#include "model/text/numbers.h"

#include <fmt/format.h>

namespace cascade {
namespace {

std::string countText(uint64_t count) { return grouped(static_cast<int64_t>(count)); }

std::string intervalText(const Estimate<double>& rate) {
    return percent(rate.low) + " to " + percent(rate.high);
}

} // namespace

std::string headlineOf(const RunStatistics& statistics) {
    if (statistics.hands() == 0) {
        return "No hand could be measured.";
    }
    const ScoreDistribution& scores = statistics.scores();
    return fmt::format("{}: {} win{}.", counted(statistics.hands(), "hand"),
                       percent(statistics.outcomes().front().rate().value),
                       scores.count() > 0 ? ", and the mean score is " + tenths(scores.mean().value) : "");
}

StatisticsTable scoreTable(const ScoreDistribution& scores) {
    StatisticsTable table{{{"score"}, {"", true}, {"95% interval", true}}};
    if (scores.count() == 0) {
        return table;
    }
    const auto mean = scores.mean();
    table.rows = {{"mean", tenths(mean.value), tenths(mean.low) + " to " + tenths(mean.high)},
                  {"standard deviation", tenths(scores.standardDeviation()), ""},
                  {"least", grouped(scores.least()), ""}};
    for (const double share : reportedPercentiles) {
        const auto score = scores.percentile(share);
        table.rows.push_back({"percentile " + readable(share), grouped(score.value),
                              grouped(score.low) + " to " + grouped(score.high)});
    }
    table.rows.push_back({"most", grouped(scores.most()), ""});
    return table;
}

StatisticsTable rateTable(const std::string& heading, const std::vector<RunRate>& rates) {
    StatisticsTable table{{{heading}, {"hands", true}, {"rate", true}, {"95% interval", true}}};
    for (const RunRate& entry : rates) {
        table.rows.push_back({std::string(entry.label), countText(entry.count), percent(entry.rate().value),
                              intervalText(entry.rate())});
    }
    return table;
}

StatisticsTable effectTable(const RunStatistics& statistics) {
    StatisticsTable table{{{"effect"},
                           {"kind"},
                           {"held", true},
                           {"fired", true},
                           {"of held", true},
                           {"95% interval", true},
                           {"mean score", true}}};
    for (const EffectTally& effect : statistics.effects()) {
        const auto rate = effect.firingRate();
        table.rows.push_back({std::string(effect.id.text()), std::string(nameOf(effect.place)),
                              countText(effect.held), countText(effect.fired), percent(rate.value),
                              intervalText(rate), effect.scored > 0 ? tenths(effect.meanScore()) : ""});
    }
    return table;
}

} // namespace cascade
