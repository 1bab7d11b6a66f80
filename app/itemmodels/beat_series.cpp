#include "app/itemmodels/beat_series.h"

#include "model/reference/completed_track.h"

namespace cascade::gui {
namespace {

/// Reads one lane's numbers, row by row.
class LaneValues {
public:
    LaneValues(const Timeline& timeline, size_t lane, const CompareContext& context)
        : own_(timeline.lanes[lane]),
          track_(own_.id && own_.against ? completed(own_.track, context.spec, context.conventions)
                                         : own_.track),
          reading_(own_.against && !own_.track.beats.empty()
                       ? readingOf(timeline.lanes[*own_.against].track, own_.track, own_.comparison.alignment,
                                   context.animator.shownRounding)
                       : Reading::DecimalPoint) {}

    std::optional<double> at(const TimelineCell& cell, Measure measure, bool finalScore) const {
        if (measure == Measure::Chips) {
            return valueIn(cell, Field::Chips, Field::ShownChips);
        }
        if (measure == Measure::Mult) {
            return valueIn(cell, Field::Mult, Field::ShownMult);
        }
        if (finalScore) {
            const auto score = valueIn(cell, Field::Score, Field::ShownScore);
            return !score && track_.score ? std::optional(static_cast<double>(*track_.score)) : score;
        }
        const auto chips = at(cell, Measure::Chips, false);
        const auto mult = at(cell, Measure::Mult, false);
        return chips && mult ? std::optional(*chips * *mult) : std::nullopt;
    }

private:
    std::optional<double> valueIn(const TimelineCell& cell, Field field, Field shown) const {
        if (cell.position < 0) {
            return std::nullopt;
        }
        const auto position = static_cast<size_t>(cell.position);
        const RecordedEvent& event = track_.events[position];
        const bool shownWrong = std::ranges::any_of(
            cell.findings, [&](size_t index) { return own_.comparison.divergences[index].field == shown; });
        if (event.has(field) && !shownWrong) {
            return field == Field::Mult
                       ? event.values.mult
                       : static_cast<double>(field == Field::Chips ? event.values.chips : event.values.score);
        }
        const auto number =
            event.has(shown)
                ? ShownText(track_.beats[position].shown(shown), reading_, track_.locale.text()).number()
                : std::nullopt;
        return number ? std::optional(number->approximate()) : std::nullopt;
    }

    const Lane& own_;
    Track track_;
    Reading reading_;
};

} // namespace

std::optional<double> BeatSeries::valueAt(int row) const {
    for (const auto& stretch : stretches) {
        if (row >= stretch.front().row && row <= stretch.back().row) {
            return stretch[static_cast<size_t>(row - stretch.front().row)].value;
        }
    }
    return std::nullopt;
}

BeatSeries beatSeries(const Timeline& timeline, size_t lane, Measure measure, const CompareContext& context) {
    const Lane& own = timeline.lanes[lane];
    const LaneValues values(timeline, lane, context);
    BeatSeries series;
    for (int row = 0; row < std::ssize(timeline.rows); ++row) {
        const TimelineRow& step = timeline.rows[static_cast<size_t>(row)];
        const TimelineCell& cell = step.cells[lane];
        const BeatPoint last = series.stretches.empty() ? BeatPoint{-2, 0} : series.stretches.back().back();
        const bool finalScore = step.event.is(EventType::FinalScore);
        std::optional<double> value = values.at(cell, measure, finalScore);
        if (!value && cell.position < 0) {
            const bool owed = own.id && own.against && step.cells[*own.against].position >= 0;
            if (owed && std::ranges::any_of(cell.findings, [&](size_t index) {
                    return own.comparison.divergences[index].kind == DivergenceKind::Missing;
                })) {
                series.missing.push_back({row, last.value});
            } else if (!owed && !finalScore && last.row == row - 1) {
                // Another lane's event, over which this one's totals stand still.
                value = last.value;
            }
        }
        // An axis needs room above its largest value.
        constexpr double largestPlotted = 1e300;
        if (value && std::abs(*value) < largestPlotted) {
            (last.row == row - 1 ? series.stretches.back() : series.stretches.emplace_back())
                .push_back({row, *value});
        }
    }
    return series;
}

} // namespace cascade::gui
