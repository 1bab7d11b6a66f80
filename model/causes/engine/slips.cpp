#include "model/causes/engine/slips.h"

#include "model/laws/law_words.h"
#include "model/rules/feature_words.h"
#include "model/text/numbers.h"
#include "model/text/spelling.h"

#include <fmt/format.h>

#include <cmath>

namespace cascade {
namespace {

using SlipKind = Slip::Kind;

std::optional<double> numberOf(const FieldValue& value) {
    if (const auto* whole = std::get_if<int64_t>(&value)) {
        return static_cast<double>(*whole);
    }
    const auto* real = std::get_if<double>(&value);
    return real != nullptr ? std::optional(*real) : std::nullopt;
}

void addSlipsOfAStep(const Ruling& breach, std::vector<Slip>& into) {
    const Law& law = *breach.law;
    const StepView step(*breach.earlier, *breach.later, breach.owner);
    const Viewpoint view = step.earlier();
    const double from = *law.numberIn(view);
    const auto offer = [&](SlipKind kind, double gives, std::string detail = {}) {
        if (Slip slip{kind, std::move(detail)}; isSameState(gives, *law.numberIn(step.later()))) {
            addOnce(into, std::move(slip));
        }
    };
    const bool resetWasDue = breach.move != nullptr && breach.move->keeps == 0;
    offer(resetWasDue ? SlipKind::NotReset : SlipKind::Stuck, from);
    if (law.starts && !resetWasDue) {
        // State may be lost after the hand's move, or before it.
        offer(SlipKind::StartsAgain, *law.starts);
        offer(SlipKind::StartsAgain, law.after(breach.move, *law.starts, view));
    }
    offer(SlipKind::Twice, law.after(breach.move, law.after(breach.move, from, view), view));
    for (size_t i = 0; i < law.moves.size(); ++i) {
        const Move& other = law.moves[i];
        // Those are the two slips above.
        const bool isSaid =
            !into.empty() && ((other.keeps == 0 && other.amount == Amount{law.starts.value_or(0)}) ||
                              law.after(&other, from, view) == from);
        if (!isSaid) {
            offer(SlipKind::OtherMove, law.after(&other, from, view), std::to_string(i));
        }
    }
    std::ranges::sort(into);
}

std::string afterWords(std::string_view preposition, EnumSet<Outcome> outcomes) {
    return membersOf(outcomes).size() == outcomeNames.size()
               ? ""
               : fmt::format(" {} {}", preposition, outcomeWords(outcomes));
}

} // namespace

std::string Slip::key() const {
    constexpr std::array names{"not-reset", "starts-again", "twice", "stuck", "other-move",
                               "off-by",    "starts",       "is",    "jumps"};
    return names[static_cast<size_t>(kind)] + (detail.empty() ? "" : "/" + detail);
}

std::vector<Slip> slipsIn(const Ruling& breach) {
    std::vector<Slip> slips;
    const auto expected = numberOf(breach.expected);
    const auto actual = numberOf(breach.actual);
    if (breach.arrival) {
        slips.push_back({SlipKind::OtherStart, readable(breach.actual)});
    } else if (breach.earlier) {
        addSlipsOfAStep(breach, slips);
    } else if (!actual) {
        slips.push_back({SlipKind::OtherClass, readable(breach.actual) + "/" + readable(breach.expected)});
    }
    if (slips.empty() && expected && actual) {
        slips.push_back({SlipKind::OffBy, readable(*actual - *expected)});
    }
    slips.push_back({});
    return slips;
}

std::string slipWords(const Slip& slip, const Ruling& example, EnumSet<Outcome> outcomes) {
    const Law& law = *example.law;
    const std::string name = stateName(example.owner, law);
    const Condition due = example.move != nullptr ? example.move->when : Condition();
    const bool byOutcome = !outcomesOf(due).empty();
    switch (slip.kind) {
    case SlipKind::NotReset:
        return fmt::format("{} is not reset{}", name,
                           byOutcome ? afterWords("by", outcomes)
                                     : (due.always() ? "" : " when " + conditionWords(due)));
    case SlipKind::StartsAgain:
        return fmt::format("{} starts again at {}", name, readable(law.valueOf(*law.starts)));
    case SlipKind::Twice:
        return fmt::format("{} moves twice where it {}", name, moveWords(law, *example.move));
    case SlipKind::Stuck:
        return fmt::format("{} does not move{}", name, byOutcome ? afterWords("after", outcomes) : "");
    case SlipKind::OtherMove:
        return fmt::format("{} follows “{}” also{}", name, moveWords(law, law.moves[std::stoul(slip.detail)]),
                           afterWords("after", outcomes).empty() ? " where that is not due"
                                                                 : afterWords("after", outcomes));
    case SlipKind::OffBy:
        return fmt::format("{} comes out {} too {}", name,
                           slip.detail.substr(slip.detail.starts_with('-') ? 1 : 0),
                           slip.detail.starts_with('-') ? "low" : "high");
    case SlipKind::OtherStart:
        return fmt::format("{} starts at {}, not at {}", name, slip.detail, readable(example.expected));
    case SlipKind::OtherClass: return describe(example);
    case SlipKind::Jumps: break;
    }
    return fmt::format("unexplained: {} breaks its law", name);
}

} // namespace cascade
