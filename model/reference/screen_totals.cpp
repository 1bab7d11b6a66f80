#include "model/reference/screen_totals.h"

#include "model/compare/comparison.h"
#include "model/scoring/tally.h"

namespace cascade {
namespace {

/// A few dozen units in a double's last place: what a cascade's arithmetic can be off by.
constexpr double lastBits = 1e-14;
/// The share of a range by which its open end is drawn in. Any that is small and survives rounding will do.
constexpr double justInside = 1e-6;
/// Halving loses up to a point, either way. This is enough to cross a rounding, and less than a point.
constexpr double halvingLoss = 0.75;

/// Beats over which a counter's true value cannot change.
struct Plateau {
    EventType start = EventType::PipScore;
    size_t first = 0;
    /// None if no beat of it has readable text.
    std::optional<Range> range;
    double value = 0;

    void moveTowards(double wanted) { value = std::clamp(wanted, range->low, range->high); }
};

class ScreenReader {
public:
    ScreenReader(Track& ui, const HandSpec& spec, const Conventions& conventions, Rounding rounding)
        : ui_(ui), spec_(spec), conventions_(conventions), rounding_(rounding),
          reading_(readingOf(ui, rounding)), chips_(plateausOf(Field::ShownChips)),
          mult_(plateausOf(Field::ShownMult)) {}

    void run() {
        fitCap();
        fitScore();
        fitLongGame();
        write(chips_, Field::Chips);
        write(mult_, Field::Mult);
    }

private:
    std::optional<ShownNumber> shownAt(size_t position, Field text) const {
        const bool settled = ui_.events[position].has(text) && !ui_.beats[position].interrupted;
        return settled ? ShownText(ui_.beats[position].shown(text), reading_, ui_.locale.text()).number()
                       : std::nullopt;
    }

    bool mayChange(const RecordedEvent& event, Field text) const {
        const FieldSet carries = kindOf(event.values.type).carries;
        if (event.is(EventType::FinalScore)) {
            return ui_.mayStopEarly();
        }
        if (text == Field::ShownChips) {
            return carries.has(Field::AddChips);
        }
        return carries.has(Field::AddMult) || carries.has(Field::XMult) ||
               event.is(EventType::MercyCapFire) ||
               (event.is(EventType::LongGameApplied) && conventions_.longGameBeat == LongGameBeat::Applies);
    }

    std::vector<Plateau> plateausOf(Field text) const {
        std::vector<Plateau> plateaus;
        for (size_t position = 0; position < ui_.events.size(); ++position) {
            if (plateaus.empty() || mayChange(ui_.events[position], text)) {
                plateaus.push_back({ui_.events[position].values.type, position});
            }
            Plateau& plateau = plateaus.back();
            const auto number = shownAt(position, text);
            if (!number || !std::isfinite(number->approximate())) {
                continue;
            }
            Range seen = number->range(rounding_);
            // A floored range does not hold its upper end. A tie may be shown either way, and then decides
            // the score.
            const double slack = lastBits * std::abs(seen.high);
            seen = {seen.low - slack,
                    seen.high +
                        (rounding_ == Rounding::Nearest ? slack : -justInside * (seen.high - seen.low))};
            const Range both{std::max(seen.low, plateau.range.value_or(seen).low),
                             std::min(seen.high, plateau.range.value_or(seen).high)};
            if (both.high - both.low > 4 * slack) {
                plateau.range = both;
                plateau.value = std::clamp(number->approximate(), both.low, both.high);
            }
        }
        return plateaus;
    }

    void fitCap() {
        for (size_t i = 1; i < mult_.size() && spec_.mercyCap != noMercyCap; ++i) {
            const bool caps = mult_[i].start == EventType::MercyCapFire;
            if (caps && mult_[i - 1].range && mult_[i - 1].value <= spec_.mercyCap) {
                mult_[i - 1].moveTowards(noMercyCap);
            }
            if (mult_[i].range && (caps || (i + 1 == mult_.size() && mult_[i].value > spec_.mercyCap))) {
                mult_[i].moveTowards(spec_.mercyCap);
            }
        }
    }

    void fitScore() {
        const auto last = finalScoreAt(ui_);
        const auto shown = last ? shownAt(*last, Field::ShownScore) : std::nullopt;
        const auto score = scoreOf(ui_);
        if ((!shown && !score) || mult_.empty() || !mult_.back().range || !chips_.back().range) {
            return;
        }
        const bool halved = spec_.outcome == Outcome::Bust;
        const double wanted = (score ? static_cast<double>(*score) : shown->approximate()) * (halved ? 2 : 1);
        Plateau& chips = chips_.back();
        Plateau& mult = mult_.back();
        const double asShown = mult.value;
        const auto fits = [&] {
            const double product = std::round(chips.value) * mult.value;
            const int64_t given = std::isfinite(product) ? scoreOf(product, halved, conventions_) : 0;
            return score ? given == *score : shown->shows(given, rounding_);
        };
        for (const double nudge : {0.0, halvingLoss, -halvingLoss}) {
            const bool capped = mult.start == EventType::MercyCapFire && spec_.mercyCap != noMercyCap;
            if (!fits() && chips.value != 0 && !capped) {
                mult.moveTowards(std::min((wanted + nudge) / chips.value, spec_.mercyCap));
            }
            if (!fits() && mult.value != 0 && chips.range->high - chips.range->low > 1) {
                chips.moveTowards((wanted + nudge) / mult.value);
            }
        }
        // A ×1 stays one, since it may not count towards the engine moment.
        for (auto later = mult_.rbegin();
             later + 1 != mult_.rend() && kindOf(later->start).carries.has(Field::XMult) && later[1].range &&
             later[1].value == asShown;
             ++later) {
            later[1].moveTowards(later->value);
        }
    }

    void fitLongGame() {
        const auto beat = std::ranges::find_if(
            mult_, [](const Plateau& own) { return own.start == EventType::LongGameApplied; });
        const double factor = longGameFactor(spec_);
        if (beat - mult_.begin() < 2 || beat == mult_.end() || factor == 1 ||
            !std::all_of(beat - 2, beat + 1, [](const Plateau& own) { return own.range.has_value(); })) {
            return;
        }
        Plateau& before = beat[-2];
        Plateau& archetype = beat[-1];
        const auto scaled = [&] {
            return multAfterLongGame(before.value, archetype.value - before.value, archetype.value, factor,
                                     conventions_.longGameSum);
        };
        if (beat + 1 != mult_.end()) {
            beat->moveTowards(scaled());
        }
        archetype.moveTowards((beat->value + before.value * (factor - 1)) / factor);
        if (before.start == EventType::StickerScore) {
            before.moveTowards((archetype.value * factor - beat->value) / (factor - 1));
        }
        beat->moveTowards(scaled());
    }

    void write(const std::vector<Plateau>& plateaus, Field field) {
        for (size_t i = 0; i < plateaus.size(); ++i) {
            const size_t end = i + 1 < plateaus.size() ? plateaus[i + 1].first : ui_.events.size();
            const bool isCap = plateaus[i].start == EventType::MercyCapFire && spec_.mercyCap != noMercyCap;
            for (size_t position = plateaus[i].first; position < end && plateaus[i].range; ++position) {
                RecordedEvent& event = ui_.events[position];
                if (event.has(field)) {
                    continue;
                }
                event.fields.add(field);
                if (field == Field::Chips) {
                    event.values.chips = toInt(plateaus[i].value, Rounding::Nearest);
                } else {
                    event.values.mult = isCap ? spec_.mercyCap : plateaus[i].value;
                }
            }
        }
    }

    Track& ui_;
    const HandSpec& spec_;
    const Conventions& conventions_;
    Rounding rounding_;
    Reading reading_;
    std::vector<Plateau> chips_;
    std::vector<Plateau> mult_;
};

} // namespace

Track withTotalsFromScreen(Track ui, const HandSpec& spec, const Conventions& conventions,
                           Rounding rounding) {
    if (!ui.beats.empty()) {
        ScreenReader(ui, spec, conventions, rounding).run();
    }
    return ui;
}

} // namespace cascade
