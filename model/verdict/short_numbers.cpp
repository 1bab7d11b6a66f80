#include "model/verdict/short_numbers.h"

#include "model/text/numbers.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace cascade {
namespace {

constexpr int fewestDecimals = 4;
constexpr int mostDecimals = 9;

template <class Visit> void forEachDouble(Timeline& timeline, const Visit& visit) {
    const auto inEvent = [&](RecordedEvent& event) {
        for (double Event::*member : {&Event::addMult, &Event::factor, &Event::xMult, &Event::mult}) {
            visit(event.values.*member);
        }
    };
    for (Lane& lane : timeline.lanes) {
        std::ranges::for_each(lane.track.events, inEvent);
        for (Divergence& found : lane.comparison.divergences) {
            for (FieldValue* side : {&found.expected, &found.actual}) {
                if (auto* number = std::get_if<double>(side)) {
                    visit(*number);
                }
            }
        }
    }
    for (TimelineRow& row : timeline.rows) {
        inEvent(row.event);
    }
}

/// A difference in the last bits, or in a long text on screen, is not among the doubles to be told apart.
bool needsEveryDigit(const Divergence& found) {
    if (const auto* shown = std::get_if<std::string>(&found.actual)) {
        const auto isDigit = [](char letter) { return letter >= '0' && letter <= '9'; };
        return found.field == Field::ShownMult && std::ranges::count_if(*shown, isDigit) > fewestDecimals;
    }
    return std::holds_alternative<double>(found.actual) && readable(found.expected) == readable(found.actual);
}

double roundedTo(double value, int decimals) {
    const double scale = std::pow(10.0, decimals);
    return std::round(value * scale) / scale;
}

double shortened(double value, const std::set<double>& all) {
    // From here on `readable` has no more decimals to drop.
    constexpr double large = 1e6;
    if (std::isnan(value) || std::abs(value) >= large || roundedTo(value, fewestDecimals) == value) {
        return value;
    }
    const std::string own = readable(value);
    const auto differs = [&](double other) { return readable(other) != own; };
    const auto at = all.find(value);
    const auto above = std::find_if(at, all.end(), differs);
    const auto below = std::find_if(std::make_reverse_iterator(at), all.rend(), differs);
    for (int decimals = fewestDecimals; decimals <= mostDecimals; ++decimals) {
        const double rounded = roundedTo(value, decimals);
        if ((above == all.end() || roundedTo(*above, decimals) != rounded) &&
            (below == all.rend() || roundedTo(*below, decimals) != rounded)) {
            return rounded;
        }
    }
    return value;
}

} // namespace

Timeline withShortNumbers(Timeline timeline) {
    if (std::ranges::any_of(timeline.lanes, [](const Lane& lane) {
            return std::ranges::any_of(lane.comparison.divergences, needsEveryDigit);
        })) {
        return timeline;
    }
    // An amount must not come to read as none.
    std::set<double> all{0, 1};
    forEachDouble(timeline, [&](double value) {
        if (!std::isnan(value)) {
            all.insert(value);
        }
    });
    forEachDouble(timeline, [&](double& value) { value = shortened(value, all); });
    return timeline;
}

} // namespace cascade
