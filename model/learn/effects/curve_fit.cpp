#include "model/learn/effects/curve_fit.h"

#include "model/learn/effects/rule_size.h"

#include "model/learn/effects/sighting.h"
#include <set>

#include <cmath>
#include <utility>

namespace cascade {
namespace {

/// For each x, the y that most rows have.
std::vector<CurvePoint> majorityPoints(std::span<const CurvePoint> points) {
    std::vector<CurvePoint> majority;
    for (const CurvePoint& point : points) {
        if (majority.empty() || majority.back().x != point.x) {
            majority.push_back(point);
        } else if (point.rows > majority.back().rows) {
            majority.back() = point;
        }
    }
    return majority;
}

size_t rowsIn(std::span<const CurvePoint> points) {
    size_t rows = 0;
    for (const CurvePoint& point : points) {
        rows += point.rows;
    }
    return rows;
}

class CurveFitter {
public:
    CurveFitter(std::span<const CurvePoint> points, Gift gift) : points_(points), gift_(gift) {}

    FittedAmount best;

    /// `points` are in terms of `per`, which is the quantity with any step applied.
    void tryCurves(const Quantity& per, std::span<const CurvePoint> points, bool thorough) {
        constexpr size_t heaviest = 5;
        const std::vector<CurvePoint> majority = majorityPoints(points);
        if (majority.size() < 2) {
            return;
        }
        per_ = &per;
        points_ = points;
        ends_ = {majority.front(), majority.back()};
        std::vector<std::pair<CurvePoint, CurvePoint>> pairs;
        for (size_t i = 0; i + 1 < majority.size(); ++i) {
            if (!nearlyEqual(majority[i].y, majority[i + 1].y)) {
                pairs.emplace_back(majority[i], majority[i + 1]);
            }
        }
        std::ranges::stable_sort(pairs, [](const auto& a, const auto& b) {
            return std::min(a.first.rows, a.second.rows) > std::min(b.first.rows, b.second.rows);
        });
        pairs.resize(std::min<size_t>(pairs.size(), 4));
        // Two branches may share each x, so that the majority wavers between them.
        std::vector<CurvePoint> heavy(thorough ? std::min(heaviest, points.size()) : 0);
        std::partial_sort_copy(points.begin(), points.end(), heavy.begin(), heavy.end(),
                               [](const auto& a, const auto& b) { return a.rows > b.rows; });
        for (size_t a = 0; a < heavy.size(); ++a) {
            for (size_t b = a + 1; b < heavy.size(); ++b) {
                if (heavy[a].x != heavy[b].x && !nearlyEqual(heavy[a].y, heavy[b].y)) {
                    pairs.emplace_back(heavy[a], heavy[b]);
                }
            }
        }
        for (const auto& [a, b] : pairs) {
            tryLine(a, b);
            tryPower(a, b);
        }
        if (gift_ == Gift::Chips && ends_[1].x != 0) {
            for (const double half : {0.0, 0.5}) {
                consider({half, {}, std::round(ends_[1].y / ends_[1].x * 20) / 20});
            }
        }
    }

private:
    void tryLine(const CurvePoint& a, const CurvePoint& b) {
        const double slope = (b.y - a.y) / (b.x - a.x);
        Amount line{.base = tidied(a.y - slope * a.x), .rate = tidied(slope)};
        if (const double thirds = slope * 3;
            nearlyEqual(thirds, std::round(thirds)) && line.rate != std::round(slope)) {
            line.rate = std::round(thirds);
            line.divisor = 3;
        }
        tryBounds(line);
    }

    void tryPower(const CurvePoint& a, const CurvePoint& b) {
        if (a.y / b.y > 0 && std::abs(a.x) < 64 && gift_ != Gift::Repeats) {
            const double rate = tidied(std::pow(b.y / a.y, 1 / (b.x - a.x)));
            tryBounds({.base = tidied(a.y / std::pow(rate, a.x)), .rate = rate, .growth = Growth::Power});
        }
    }

    /// Where the curve overshoots the first or last point, that point may be its floor or ceiling.
    void tryBounds(const Amount& curve) {
        if (!std::isfinite(curve.base) || !std::isfinite(curve.rate) || sizeOf(curve.rate) > 20) {
            return;
        }
        consider(curve);
        const auto [low, high] = std::minmax(ends_[0].y, ends_[1].y);
        const auto [lowest, highest] = std::minmax({curve.at(ends_[0].x), curve.at(ends_[1].x)});
        Amount bounded = curve;
        if (lowest < low && !nearlyEqual(lowest, low)) {
            bounded.least = low;
            consider(bounded);
        }
        if (highest > high && !nearlyEqual(highest, high)) {
            bounded.most = high;
            consider(bounded);
            bounded.least = -unbounded;
            consider(bounded);
        }
    }

    void consider(Amount curve) {
        size_t rows = 0;
        size_t values = 0;
        double previous = unbounded;
        for (const CurvePoint& point : points_) {
            if (nearlyEqual(asGiven(gift_, curve.at(point.x)), point.y)) {
                rows += point.rows;
                values += nearlyEqual(std::exchange(previous, point.y), point.y) ? 0 : 1;
            }
        }
        // Any two amounts lie on a line, so two prove one only if it starts from nothing or reads run state.
        const bool unbent = std::isinf(curve.least) && std::isinf(curve.most);
        const bool fromNothing =
            curve.base == neutralAmount(gift_) && (curve.growth == Growth::Power) <= (gift_ == Gift::XMult);
        const bool readsState =
            per_->feature.kind == FeatureKind::State && per_->isPlain() && curve.growth == Growth::Linear;
        if ((values >= 3 || (values == 2 && unbent && (fromNothing || readsState))) &&
            rows + 8 >= best.rows) {
            curve.per = *per_;
            const FittedAmount fitted = weighed(std::move(curve), rows);
            best = fitted.worth > best.worth ? fitted : best;
        }
    }

    std::span<const CurvePoint> points_;
    Gift gift_;
    const Quantity* per_ = nullptr;
    std::array<CurvePoint, 2> ends_;
};

/// Whether the amount stays the same within each step, nearly always.
bool keepsToSteps(const Quantity& stepped, std::span<const CurvePoint> majority) {
    size_t broken = 0;
    size_t changes = 0;
    for (size_t i = 0; i + 1 < majority.size(); ++i) {
        if (!nearlyEqual(majority[i].y, majority[i + 1].y)) {
            ++changes;
            broken += stepped.from(majority[i].x) == stepped.from(majority[i + 1].x) ? 1 : 0;
        }
    }
    return broken * 5 <= changes;
}

} // namespace

double asGiven(Gift gift, double amount) {
    return gift == Gift::Chips || gift == Gift::Repeats ? std::trunc(amount) : amount;
}

double tidied(double number) {
    return std::abs(number) < 1e6 ? std::round(number * 1e9) / 1e9 + 0.0 : number;
}

FittedAmount weighed(Amount amount, size_t rows) {
    const double worth = exceptionBits * static_cast<double>(rows) - sizeOf(amount);
    return {std::move(amount), rows, worth};
}

void gatherPoints(std::vector<CurvePoint>& points) {
    std::ranges::sort(points,
                      [](const auto& a, const auto& b) { return a.x != b.x ? a.x < b.x : a.y < b.y; });
    size_t kept = 0;
    for (const CurvePoint& point : points) {
        if (kept > 0 && points[kept - 1].x == point.x && nearlyEqual(points[kept - 1].y, point.y)) {
            points[kept - 1].rows += point.rows;
        } else {
            points[kept++] = point;
        }
    }
    points.resize(kept);
}

FittedAmount fitCurve(const Quantity& per, std::span<const CurvePoint> points, Gift gift) {
    CurveFitter fitter(points, gift);
    fitter.tryCurves(per, points, true);
    const std::vector<CurvePoint> majority = majorityPoints(points);
    const size_t explicable = rowsIn(majority);
    if (fitter.best.rows >= explicable || explicable * 4 < rowsIn(points) * 3 || per.modulo > 0) {
        return fitter.best;
    }
    std::vector<CurvePoint> moved;
    for (const int32_t step : {2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 25, 30, 40, 50, 100, 250, 500, 1000}) {
        for (int32_t offset = 0; offset < step; offset = step <= 10 || offset > 0 ? offset + 1 : step - 1) {
            const Quantity alone{.offset = double(offset), .step = step};
            if (step > majority.back().x - majority.front().x || !keepsToSteps(alone, majority)) {
                continue;
            }
            moved.clear();
            for (const CurvePoint& point : points) {
                moved.push_back({alone.from(point.x), point.y, point.rows});
            }
            gatherPoints(moved);
            Quantity stepped = per;
            stepped.offset = offset;
            stepped.step = step;
            fitter.tryCurves(stepped, moved, false);
        }
    }
    return fitter.best;
}

FittedAmount fitTable(const Quantity& per, std::span<const CurvePoint> points) {
    // Any amounts at all are a table of something, so each entry has to be seen several times, on the whole.
    constexpr size_t rowsForAnEntry = 4;
    Amount amount{.per = per, .tableStart = points.empty() ? 0 : std::round(points[0].x)};
    for (const CurvePoint& point : points) {
        if (point.x != amount.tableStart + static_cast<double>(amount.table.size())) {
            return {};
        }
        amount.table.push_back(tidied(point.y));
    }
    while (amount.table.size() > 1 && amount.table.back() == amount.table.end()[-2]) {
        amount.table.pop_back();
    }
    const bool isATable =
        std::set(amount.table.begin(), amount.table.end()).size() > 2 && amount.table.size() <= rankCount;
    return isATable && rowsIn(points) >= rowsForAnEntry * amount.table.size()
               ? weighed(amount, rowsIn(points))
               : FittedAmount();
}

Amount withGamesBits(const Amount& amount, std::span<const CurvePoint> points, Gift gift) {
    const Quantity& per = *amount.per;
    const double neutral = neutralAmount(gift);
    const bool linear = amount.growth == Growth::Linear;
    // In the order of their likelihood: counted from where it is nothing, from its default, from 0 and
    // from 1.
    const double zero = tidied(linear ? (neutral - amount.base) * amount.divisor / amount.rate
                                      : -std::log(amount.base) / std::log(amount.rate));
    const bool rises = linear ? amount.rate > 0 : amount.rate > 1;
    std::vector<double> origins{per.feature.absent, 0, 1};
    if (zero == std::round(zero) && zero > 0 && zero < 1000 && rises) {
        origins.insert(origins.begin(), zero);
    }
    std::vector<Amount> forms;
    for (const double origin : per.step == 0 && per.modulo == 0 ? origins : std::vector{0.0}) {
        Amount form = amount;
        form.least = -unbounded;
        form.most = unbounded;
        form.base = tidied(form.at(origin));
        form.least = amount.least;
        form.most = amount.most;
        form.per->offset -= origin;
        forms.push_back(form);
        if (const double divisor = tidied(1 / std::abs(form.rate));
            linear && divisor > 1 && divisor == std::round(divisor)) {
            form.rate = std::copysign(1, form.rate);
            form.divisor = divisor;
            forms.push_back(form);
        } else if (!linear) {
            form.growth = Growth::Compound;
            forms.push_back(form);
        }
    }
    const auto fitOf = [&](const Amount& form) {
        std::pair<size_t, size_t> fit;
        for (const CurvePoint& point : points) {
            const double value = asGiven(gift, form.at(point.x + form.per->offset - per.offset));
            fit.first += nearlyEqual(value, point.y) ? 1 : 0;
            fit.second += value == point.y ? 1 : 0;
        }
        return fit;
    };
    forms.push_back(amount);
    return *std::ranges::max_element(forms,
                                     [&](const auto& a, const auto& b) { return fitOf(a) < fitOf(b); });
}

} // namespace cascade
