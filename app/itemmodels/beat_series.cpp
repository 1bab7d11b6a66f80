#include "app/itemmodels/beat_series.h"

namespace cascade::gui {

std::vector<BeatPoint> beatSeries(const Timeline& timeline, size_t lane, Measure measure,
                                  const Animator& animator) {
    const Lane& own = timeline.lanes[lane];
    const Reading reading = own.against && !own.track.beats.empty()
                                ? readingOf(timeline.lanes[*own.against].track, own.track,
                                            own.comparison.alignment, animator.shownRounding)
                                : Reading::DecimalPoint;
    std::vector<BeatPoint> points;
    for (size_t row = 0; row < timeline.rows.size(); ++row) {
        const TimelineCell& cell = timeline.rows[row].cells[lane];
        const auto valueIn = [&](Field field, Field shown) -> std::optional<double> {
            if (cell.position < 0) {
                return std::nullopt;
            }
            const auto position = static_cast<size_t>(cell.position);
            const RecordedEvent& event = own.track.events[position];
            const bool shownWrong =
                std::any_of(cell.findings.begin(), cell.findings.end(),
                            [&](size_t index) { return own.comparison.divergences[index].field == shown; });
            if (event.has(field) && !shownWrong) {
                return field == Field::Mult ? event.values.mult
                                            : static_cast<double>(field == Field::Chips ? event.values.chips
                                                                                        : event.values.score);
            }
            const auto number = event.has(shown) ? ShownText(own.track.beats[position].shown(shown), reading,
                                                             own.track.locale.text())
                                                       .number()
                                                 : std::nullopt;
            return number ? std::optional(number->approximate()) : std::nullopt;
        };
        const auto chips = valueIn(Field::Chips, Field::ShownChips);
        const auto mult = valueIn(Field::Mult, Field::ShownMult);
        std::optional<double> value = measure == Measure::Chips ? chips : mult;
        if (measure == Measure::Score && timeline.rows[row].event.is(EventType::FinalScore)) {
            value = valueIn(Field::Score, Field::ShownScore);
            value = !value && own.track.score ? std::optional(static_cast<double>(*own.track.score)) : value;
        } else if (measure == Measure::Score) {
            value = chips && mult ? std::optional(*chips * *mult) : std::nullopt;
        }
        // An axis needs room above its largest value.
        constexpr double largestPlotted = 1e300;
        if (value && std::abs(*value) < largestPlotted) {
            points.push_back({static_cast<int>(row), *value});
        }
    }
    return points;
}

QString compactNumber(double value) {
    for (const auto& [unit, suffix] : {std::pair{1e9, "B"}, {1e6, "M"}, {1e3, "K"}}) {
        if (std::abs(value) >= unit && std::abs(value) < 1000 * unit) {
            return QString::number(value / unit, 'g', 3) + suffix;
        }
    }
    return QString::number(value, 'g', 3);
}

} // namespace cascade::gui
