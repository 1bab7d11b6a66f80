#include "model/rules/rule_words.h"

#include "model/rules/feature_words.h"
#include "model/rules/firing.h"
#include "model/rules/modifier_words.h"
#include "model/text/numbers.h"
#include "model/text/spelling.h"

#include <fmt/format.h>

#include <cmath>

namespace cascade {
namespace {

std::string signedNumber(double value) { return (value < 0 ? "−" : "+") + readable(std::abs(value)); }

std::string giftWords(Gift gift, double value) {
    switch (gift) {
    case Gift::Chips: return signedNumber(value) + (std::abs(value) == 1 ? " chip" : " chips");
    case Gift::Mult: return signedNumber(value) + " mult";
    case Gift::XMult: return "×" + readable(value);
    case Gift::Repeats: break;
    }
    return value == 1 ? "once" : (value == 2 ? "twice" : readable(value) + " times");
}

/// "+10, +25 or +60 chips where the number of cards is 2, 3 or 4"
std::string tableWords(Gift gift, const Amount& amount) {
    std::vector<std::string> entries;
    std::vector<std::string> counts;
    for (const double entry : amount.table) {
        const bool last = entries.size() + 1 == amount.table.size();
        counts.push_back(readable(amount.tableStart + static_cast<double>(entries.size())) +
                         (last ? "+" : ""));
        entries.push_back(last || gift > Gift::Mult ? giftWords(gift, entry) : signedNumber(entry));
    }
    return fmt::format("{} where {} is {}", listed(entries, "or"), subjectWords(*amount.per),
                       listed(counts, "or"));
}

std::string actionWords(const Clause& clause) {
    if (clause.modifies) {
        return modifierWords(*clause.modifies);
    }
    if (clause.copies) {
        return fmt::format("copies {}", copyTargetWords(clause.copies->target));
    }
    const CardSet cards = clause.each.value_or(CardSet());
    const std::string which = isDefinite(cards) ? oneCardWords(cards) : "each " + cardWords(cards);
    if (const auto& times = clause[Gift::Repeats]) {
        return "retriggers " + which + (times == Amount{1} ? "" : " " + amountWords(Gift::Repeats, *times));
    }
    std::vector<std::string> amounts;
    for (const Gift gift : allGifts) {
        if (clause[gift]) {
            amounts.push_back(amountWords(gift, *clause[gift]));
        }
    }
    return (amounts.empty() ? "does nothing" : listed(amounts)) + (clause.each ? " for " + which : "");
}

std::string whyClauseIsSilent(const Clause& clause, Viewpoint view) {
    view.multiplying = clause[Gift::XMult].has_value();
    if (clause.modifies) {
        return {};
    }
    if (clause.each) {
        std::vector<ChosenCard> cards;
        chooseCards(*clause.each, view, cards);
        if (cards.empty()) {
            return fmt::format("needs {}; the hand has none", oneCardWords(*clause.each));
        }
        view.card = cards[0].position;
    }
    if (!holds(clause.when, view)) {
        if (clause.when.ways.size() > 1) {
            return "fires only if " + conditionWords(clause.when);
        }
        const auto& way = clause.when.ways[0];
        return shortfallWords(*std::ranges::find_if(way, [&](const auto& one) { return !holds(one, view); }),
                              view);
    }
    if (clause.copies) {
        const auto seat = copiedSeat(clause.copies->target, *view.spec, view.seat);
        return fmt::format(
            "copies {}; {}", copyTargetWords(clause.copies->target),
            seat ? fmt::format("{} gave it nothing", Viewpoint(*view.spec, *seat).effect()->id.text())
                 : "there is no other charm there");
    }
    std::string reason;
    for (const Gift gift : allGifts) {
        if (const auto& amount = clause[gift]; amount && valueOf(*amount, view) != neutralAmount(gift)) {
            return {};
        } else if (amount && amount->per) {
            Quantity counted = *amount->per;
            counted.step = 0;
            counted.offset = 0;
            reason = fmt::format("comes to {}; {} is {}", giftWords(gift, neutralAmount(gift)),
                                 subjectWords(counted), readable(valueOf(counted, view)));
        }
    }
    return reason;
}

} // namespace

std::string_view copyTargetWords(CopyTarget target) {
    constexpr std::array words{"its left neighbour", "its right neighbour", "the leftmost charm",
                               "the rightmost charm"};
    return words[static_cast<size_t>(target)];
}

std::string amountWords(Gift gift, const Amount& amount) {
    if (!amount.per) {
        return giftWords(gift, amount.base);
    }
    if (!amount.table.empty()) {
        return tableWords(gift, amount);
    }
    const bool linear = amount.growth == Growth::Linear;
    const double rate = amount.rate / amount.divisor;
    std::string words;
    if (linear && amount.base == 0 && rate == 1 && gift == Gift::XMult) {
        words = "× " + subjectWords(*amount.per);
    } else if (linear && amount.base == 0 && gift == Gift::XMult) {
        words = fmt::format("× {} {}", subjectWords(*amount.per),
                            rate > 0 && rate < 1 ? "÷ " + readable(1 / rate) : "× " + readable(rate));
    } else if (linear && gift == Gift::XMult) {
        words = fmt::format("{}, {} {} per {}", giftWords(gift, amount.base), rate < 0 ? "loses" : "gains",
                            giftWords(gift, std::abs(rate)), unitWords(*amount.per));
    } else if (linear ? amount.base == 0 && gift != Gift::XMult : amount.base == 1 && gift == Gift::XMult) {
        words = fmt::format("{} per {}", giftWords(gift, rate), unitWords(*amount.per));
    } else {
        // Brackets keep an archetype's two amounts apart.
        words = fmt::format(fmt::runtime(gift == Gift::XMult ? "{}, {} per {}" : "{} ({} per {})"),
                            giftWords(gift, amount.base), linear ? signedNumber(rate) : "×" + readable(rate),
                            unitWords(*amount.per));
    }
    const bool floorGoesWithoutSaying = amount.least == 0 && amount.base == 0 && rate > 0;
    words += std::isinf(amount.least) || floorGoesWithoutSaying
                 ? ""
                 : ", at least " + giftWords(gift, amount.least);
    return words + (std::isinf(amount.most) ? "" : ", at most " + giftWords(gift, amount.most));
}

std::string clauseWords(const Clause& clause) {
    return (clause.otherwise ? "otherwise " : "") + actionWords(clause) +
           (clause.when.always() ? "" : " if " + conditionWords(clause.when));
}

std::string sentenceOf(const Rule& rule) {
    std::string own;
    std::string toOthers;
    const auto last = std::find_if(rule.clauses.rbegin(), rule.clauses.rend(),
                                   [](const Clause& clause) { return !clause.modifies; });
    for (const Clause& clause : rule.clauses) {
        const bool idle =
            !clause.modifies && &clause == &*last && !clause.copies && clause.gives == Clause().gives;
        if (std::string& part = clause.modifies ? toOthers : own; !idle && !onlyAlters(clause)) {
            part += (part.empty() ? "" : "; ") + clauseWords(clause);
        }
    }
    if (rule.alwaysRecorded()) {
        own = own.empty() ? "as recorded" : own + ", not enforced";
    } else if (own.empty() && toOthers.empty()) {
        own = std::ranges::any_of(rule.clauses, onlyAlters) ? "adds nothing of its own" : "does nothing";
    }
    return own + (own.empty() || toOthers.empty() ? "" : "; ") + toOthers +
           (rule.recorded && !rule.alwaysRecorded() ? "; as recorded if " + conditionWords(*rule.recorded)
                                                    : "");
}

std::vector<std::string> finePrintOf(const Rule& rule) {
    static constexpr std::array skipped{"it does not copy chips or added mult", "it does not copy ×mults",
                                        "it does not copy retriggers", "it does not copy a copier"};
    std::vector<std::string> remarks;
    const auto remark = [&](bool applies, const char* text) {
        if (applies && !contains(remarks, text)) {
            remarks.emplace_back(text);
        }
    };
    for (const Clause& clause : rule.clauses) {
        if (onlyAlters(clause)) {
            addOnce(remarks, clauseWords(clause));
        }
        remark(clause.again, "it fires again for a retriggered card");
        remark(clause.showsZero == true, "+0 or ×1 has an event too");
        remark(clause.showsZero == false, "+0 or ×1 has no event");
        const Copying copy = clause.copies.value_or(Copying());
        remark(copy.reads == CopyReads::OwnSlot, "the copy counts from its own slot");
        remark(copy.reads == CopyReads::Own, "the copy reads its own run state");
        remark(copy.credit == CopyCredit::Copied, "its events bear the copied charm's name");
        remark(copy.credit == CopyCredit::CopiedSlot, "its events bear the copied charm's name and slot");
        for (const Copied part : membersOf(copy.skips)) {
            remark(true, skipped[static_cast<size_t>(part)]);
        }
    }
    remark(rule.oneEvent, "its parts are summed into one event");
    remark(rule.repeating.order == RepeatOrder::AfterByCard, "repeats follow all the cards, in card order");
    remark(rule.repeating.order == RepeatOrder::AfterByArcanum,
           "repeats follow all the cards, in tray order");
    remark(!rule.repeating.sticker, "a sticker's chips and mult do not repeat");
    remark(!rule.repeating.stickerXMult, "a sticker's ×mult does not repeat");
    return remarks;
}

std::string whySilent(const Rule& rule, const Viewpoint& view) {
    if (rule.recorded && holds(*rule.recorded, view)) {
        return {};
    }
    std::string reasons;
    for (const Clause& clause : rule.clauses) {
        const std::string reason = whyClauseIsSilent(clause, view);
        if (!reason.empty() && reasons.find(reason) == std::string::npos) {
            reasons += (reasons.empty() ? "" : ", and ") + reason;
        }
    }
    return reasons;
}

} // namespace cascade
