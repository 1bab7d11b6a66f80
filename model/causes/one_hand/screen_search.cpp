#include "model/causes/faults/catalog.h"
#include "model/causes/one_hand/screen_faults.h"

#include <fmt/format.h>

#include <algorithm>

namespace cascade {
namespace {

/// Steps, text, gaps and voice are independent, so each wrong aspect gets its own fault, and each fault
/// must leave its aspect without a finding.
class ScreenSearch {
public:
    ScreenSearch(const Track& reference, const Track& subject, const CompareContext& context,
                 bool presentation)
        : staged_(reference), subject_(subject), context_(context), presentation_(presentation) {}

    Hypothesis run() {
        left_ = compare(staged_, subject_, context_, presentation_);
        const bool explained = explainSteps() && findings(left_, DivergenceKind::Value).empty() &&
                               explainText() && explainGaps();
        explainVoice();
        return explained && found_.size() <= 2 ? found_ : Hypothesis();
    }

private:
    static std::vector<Divergence> findings(const Comparison& comparison, DivergenceKind kind) {
        return filtered(comparison.divergences, [&](const Divergence& found) { return found.kind == kind; });
    }

    bool blame(ScreenFault kind, int victim = 0) {
        found_.push_back(shared(screenFault(kind, static_cast<size_t>(victim), presentation_)));
        return true;
    }

    /// Restages the reference in the subject's order, so that what is left can be compared.
    bool explainSteps() {
        const auto missing = findings(left_, DivergenceKind::Missing);
        const auto extra = findings(left_, DivergenceKind::Extra);
        const auto order = findings(left_, DivergenceKind::Order);
        if (missing.empty() && extra.empty() && order.empty()) {
            return true;
        }
        std::vector<int> indices;
        for (size_t position = 0; position < subject_.events.size(); ++position) {
            const auto twin = std::ranges::find_if(staged_.events, [&](const auto& event) {
                return sameStep(event, subject_.events[position]);
            });
            const int linked = left_.alignment.link(position).reference;
            if (linked == Alignment::none && twin == staged_.events.end()) {
                return false;
            }
            indices.push_back(linked != Alignment::none ? linked
                                                        : static_cast<int>(twin - staged_.events.begin()));
        }
        if (!missing.empty()) {
            const bool tail = missing.size() > 1 &&
                              missing.size() + static_cast<size_t>(missing[0].index) == staged_.events.size();
            blame(tail ? ScreenFault::StopsEarly : ScreenFault::Dropped, missing[0].index);
        }
        if (!extra.empty()) {
            blame(ScreenFault::Doubled, indices[static_cast<size_t>(extra[0].position)]);
        }
        std::vector<int> sorted = indices;
        std::ranges::sort(sorted);
        if (!order.empty()) {
            size_t displaced = 0;
            for (size_t i = 0; i < indices.size(); ++i) {
                displaced += indices[i] != sorted[i] ? 1 : 0;
            }
            blame(displaced <= 2 * order.size() + extra.size() ? ScreenFault::Swapped
                                                               : ScreenFault::Reordered,
                  order[0].index);
        }
        const Track reference = staged_;
        restage(indices, sorted);
        addedUp_ = presentation_ ? std::optional(addedUp(reference, indices)) : std::nullopt;
        return std::ranges::none_of(left_.divergences, [](const auto& d) { return d.structural(); });
    }

    /// The staged beats, as counters show them that add up just what each brings.
    Track addedUp(const Track& reference, const std::vector<int>& indices) const {
        const Event start{.mult = static_cast<double>(context_.conventions.startMult)};
        Track shown = staged_;
        Event before = start;
        for (size_t i = 0; i < indices.size(); ++i) {
            const auto index = static_cast<size_t>(indices[i]);
            const Event& own = reference.events[index].values;
            const Event& previous = index > 0 ? reference.events[index - 1].values : start;
            Event& event = shown.events[i].values;
            event.chips = wrappingAdd(before.chips, wrappingAdd(own.chips, -previous.chips));
            event.mult = kindOf(own.type).carries.has(Field::XMult)
                             ? before.mult * own.xMult
                             : before.mult + (own.mult - previous.mult);
            event.mult = own.type == EventType::MercyCapFire ? own.mult : event.mult;
            before = event;
        }
        return shown;
    }

    /// A moved beat may take its counters and its engine hold along, or leave either in its place.
    void restage(const std::vector<int>& indices, const std::vector<int>& sorted) {
        const Track reference = staged_;
        std::optional<size_t> fewest;
        for (const bool totalsStay : {false, true}) {
            for (const bool holdStays : {false, true}) {
                Track staged = reference;
                staged.events.clear();
                staged.beats.clear();
                for (size_t i = 0; i < indices.size(); ++i) {
                    Event& event =
                        staged.events.emplace_back(reference.events[static_cast<size_t>(indices[i])]).values;
                    const Event& inPlace = reference.events[static_cast<size_t>(sorted[i])].values;
                    event.chips = totalsStay ? inPlace.chips : event.chips;
                    event.mult = totalsStay ? inPlace.mult : event.mult;
                    // A doubled engine beat may be held and voiced only once.
                    const bool again = i > 0 && indices[i] == indices[i - 1];
                    event.engineMoment = holdStays ? inPlace.engineMoment && !again : event.engineMoment;
                }
                Comparison left = compare(staged, subject_, context_, presentation_);
                if (!fewest || left.divergences.size() < *fewest) {
                    fewest = left.divergences.size();
                    left_ = std::move(left);
                    staged_ = std::move(staged);
                }
            }
        }
    }

    /// Whether every counter with a wrong text is right throughout when held to `shown`.
    bool textFits(const Track& shown, Rounding rounding, const std::vector<Divergence>& wrong) const {

        const auto still = findings(
            compare(shown, subject_,
                    {context_.spec, context_.conventions, {.shownRounding = rounding}, context_.options}),
            DivergenceKind::Shown);
        return std::ranges::none_of(
            still, [&](const Divergence& found) { return contains(wrong, found.field, &Divergence::field); });
    }

    Track shifted(int beats, bool catchesUp) const {
        Track shown = staged_;
        const auto count = std::ssize(shown.events);
        for (ptrdiff_t i = 0; i < count - (catchesUp ? 1 : 0); ++i) {
            const Event from =
                i < beats ? Event{.mult = static_cast<double>(context_.conventions.startMult)}
                          : staged_.events[static_cast<size_t>(std::min(i - beats, count - 1))].values;
            Event& event = shown.events[static_cast<size_t>(i)].values;
            event.chips = from.chips;
            event.mult = from.mult;
        }
        return shown;
    }

    bool explainText() {
        const auto wrong = findings(left_, DivergenceKind::Shown);
        if (wrong.empty()) {
            return true;
        }
        const Rounding rounding = context_.animator.shownRounding;
        if (addedUp_ && textFits(*addedUp_, rounding, wrong)) {
            return true;
        }
        for (const int beats : {1, 2, -1}) {
            if (textFits(shifted(beats, false), rounding, wrong) ||
                textFits(shifted(beats, true), rounding, wrong)) {
                return blame(beats > 0 ? ScreenFault::CountersLag : ScreenFault::CountersLead);
            }
        }
        if (rounding == Rounding::Nearest && textFits(staged_, Rounding::Floor, wrong)) {
            return blame(ScreenFault::CountersTruncate);
        }
        const bool stuck = std::ranges::all_of(wrong, [&](const Divergence& found) {
            return found.position > 0 &&
                   found.actual == valueOf(subject_, static_cast<size_t>(found.position) - 1, found.field);
        });
        return stuck && blame(ScreenFault::CounterStuck, wrong[0].index);
    }

    bool gapsFit(const Animator& animator) const {

        return findings(compare(staged_, subject_, {context_.spec, context_.conventions, animator}),
                        DivergenceKind::Timing)
            .empty();
    }

    bool explainGaps() {
        const auto wrong = findings(left_, DivergenceKind::Timing);
        if (wrong.empty()) {
            return true;
        }
        std::vector<double> ratios = mapped(wrong, [&](const Divergence& found) {
            return std::get<double>(found.actual) / std::get<double>(found.expected);
        });
        std::ranges::sort(ratios);
        const Animator& right = context_.animator;
        const auto with = [&](double beat, double slowBeat, std::optional<double> slowdown) {
            return gapsFit({beat, slowBeat, slowdown, right.toleranceMs});
        };
        const bool engineOnly = std::ranges::all_of(wrong, [&](const Divergence& found) {
            return staged_.events[static_cast<size_t>(found.index)].values.engineMoment;
        });
        const bool most = wrong.size() * 2 >= subject_.events.size() - 1;
        const double tempo = ratios[ratios.size() / 2];
        const auto heldAsIfNotSlow = [&](const Divergence& found) {
            return std::abs(std::get<double>(found.actual) - right.beatMs * right.playbackSlowdown()) <=
                   right.toleranceMs;
        };
        const bool slowEngine = engineOnly && right.engineSlowdown && subject_.slowMode.value_or(false) &&
                                heldAsIfNotSlow(wrong[0]);
        if (engineOnly && ratios.back() < 1 && with(right.beatMs, right.slowBeatMs, 1) &&
            !heldPartly(wrong[0])) {
            return blame(ScreenFault::NoSlowdown);
        }
        if (slowEngine) {
            return blame(ScreenFault::EngineIgnoresSlowMode);
        }
        if (most && tempo < 1 && with(right.beatMs, right.beatMs, right.engineSlowdown)) {
            return blame(ScreenFault::SlowModeIgnored);
        }
        if (most && tempo > 1 && with(right.slowBeatMs, right.slowBeatMs, right.engineSlowdown)) {
            return blame(ScreenFault::SlowModeStuck);
        }
        if (most && wrong.size() > 2 && tempo > 0 &&
            with(right.beatMs * tempo, right.slowBeatMs * tempo, right.engineSlowdown)) {
            return blame(ScreenFault::WrongTempo);
        }
        if (ratios.front() >= 0 && ratios.back() < 1 && (!most || wrong.size() == 1)) {
            return blame(ScreenFault::CutShort, wrong[0].index);
        }
        return ratios.front() > 1 && !most && blame(ScreenFault::HeldLong, wrong[0].index);
    }

    /// Longer than a plain beat, so the slowdown was there.
    bool heldPartly(const Divergence& found) const {
        const Animator& animator = context_.animator;
        return std::get<double>(found.actual) >
               std::get<double>(found.expected) / animator.playbackSlowdown() + animator.toleranceMs;
    }

    void explainVoice() {
        const auto wrong = findings(left_, DivergenceKind::Voice);
        const auto stray = std::ranges::find_if(wrong, [](const Divergence& found) {
            return std::holds_alternative<std::monostate>(found.expected);
        });
        if (stray != wrong.end()) {
            blame(ScreenFault::VoiceMisplaced, stray->index);
        } else if (!wrong.empty()) {
            blame(ScreenFault::VoiceMissing);
        }
    }

    Track staged_;
    std::optional<Track> addedUp_;
    const Track& subject_;
    const CompareContext& context_;
    bool presentation_;
    Comparison left_;
    Hypothesis found_;
};

} // namespace

Hypothesis findScreenFaults(const Track& reference, const Track& subject, const CompareContext& context,
                            bool presentation) {
    return ScreenSearch(reference, subject, context, presentation).run();
}

} // namespace cascade
