#include "model/laws/law_words.h"

#include "model/rules/feature_words.h"
#include "model/rules/rule_words.h"
#include "model/text/numbers.h"
#include "model/text/spelling.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cctype>
#include <cmath>

namespace cascade {
namespace {

/// A spec's own members are never run state, so no path is one of these.
bool isOfAHand(const Law& law) { return contains(handFactNames, law.state.text()); }

std::string namesWords(std::span<const Name> names, std::string_view conjunction) {
    return listed(mapped(names, [](Name name) { return std::string(name.text()); }), conjunction);
}

/// "4", "3 per hit", "the number of cards − 2"
std::string numberWords(const Amount& amount, bool becomes = false) {
    if (!amount.per) {
        return readable(amount.base);
    }
    const bool isALine = amount == Amount{amount.base, amount.per, amount.rate, amount.divisor};
    if (becomes && isALine && amount.base == 0 && amount.rate == amount.divisor) {
        return subjectWords(*amount.per);
    }
    if (isALine && amount.base != 0 && amount.rate == amount.divisor) {
        Quantity shifted = *amount.per;
        shifted.offset += amount.base;
        return shifted.step == 0 && shifted.modulo == 0
                   ? subjectWords(shifted)
                   : readable(amount.base) + " + " + subjectWords(*amount.per);
    }
    // The same words as for a mult, which is any number too.
    std::string words = amountWords(Gift::Mult, amount);
    constexpr std::string_view unit = " mult";
    for (size_t at = words.find(unit); at != std::string::npos; at = words.find(unit, at + 1)) {
        words.erase(at, std::isdigit(static_cast<unsigned char>(words[at - 1])) != 0 ? unit.size() : 0);
    }
    return words.starts_with('+') && amount.table.empty() ? words.substr(1) : words;
}

std::string changeWords(const Law& law, const Move& move) {
    Amount amount = move.amount;
    if (!law.cycle.empty() && move.keeps == 1 && amount == Amount{1}) {
        return "turns";
    }
    if (move.keeps == 0 && law.isFlag && !amount.per) {
        return amount.base != 0 ? "is set" : "is cleared";
    }
    if (move.keeps == 0) {
        return "becomes " + (amount.per ? numberWords(amount, true) : readable(law.valueOf(amount.base)));
    }
    if (law.isFlag && move.keeps == -1 && amount == Amount{1}) {
        return "flips";
    }
    if (move.keeps != 1) {
        return fmt::format("is multiplied by {}{}", readable(move.keeps),
                           amount == Amount() ? "" : ", plus " + numberWords(amount));
    }
    if (amount == Amount()) {
        return "stays";
    }
    const bool loses =
        amount.growth == Growth::Linear && amount.table.empty() && amount.base <= 0 && amount.rate <= 0;
    if (loses) {
        amount = {std::abs(amount.base), amount.per,   -amount.rate, amount.divisor,
                  Growth::Linear,        -amount.most, -amount.least};
    }
    return (loses ? "loses " : "gains ") + numberWords(amount);
}

std::string whenWords(const Condition& when) {
    bool ofAChange = false;
    forEachQuantityIn(when, [&](const Quantity& quantity) { ofAChange |= quantity.feature.change; });
    const EnumSet<Outcome> outcomes = outcomesOf(when);
    return !outcomes.empty() ? "after " + outcomeWords(outcomes)
                             : (ofAChange ? "when " : "if ") + conditionWords(when);
}

} // namespace

std::string outcomeWords(EnumSet<Outcome> outcomes) {
    const auto inOrder = filtered(std::array{Outcome::Win, Outcome::Push, Outcome::Loss, Outcome::Bust},
                                  [&](Outcome own) { return outcomes.has(own); });
    return listed(mapped(inOrder, [](Outcome own) { return fmt::format("a {}", nameOf(own)); }), "or");
}

std::string moveWords(const Law& law, const Move& move) {
    const std::string otherwise = &move != law.moves.data() && move.when.always() ? "otherwise " : "";
    if (isOfAHand(law)) {
        return otherwise + (move.oneOf.empty() ? numberWords(move.amount) : namesWords(move.oneOf, "or")) +
               (move.when.always() ? "" : " if " + conditionWords(move.when));
    }
    const bool resets = move.keeps == 0 && move.amount == Amount{law.starts.value_or(0)} &&
                        (!move.when.always() || !otherwise.empty());
    if (resets && !outcomesOf(move.when).empty()) {
        return outcomeWords(outcomesOf(move.when)) + " resets it";
    }
    const std::string change = resets ? "resets" : changeWords(law, move);
    if (!move.when.always()) {
        return change + " " + whenWords(move.when);
    }
    if (!otherwise.empty()) {
        return otherwise + change;
    }
    const bool counts = move.keeps == 1 && law.cycle.empty();
    return change + (move.amount.per ? "" : (counts ? " a hand" : " with each hand"));
}

std::string movesWords(const Law& law) {
    std::vector<std::string> parts =
        mapped(law.moves, [&](const Move& move) { return moveWords(law, move); });
    if (parts.empty()) {
        parts.emplace_back("stays as it is");
    }
    if (!law.cycle.empty() && !law.moves.empty()) {
        parts.push_back("its order is " + namesWords(law.cycle, "and"));
    }
    if (law.starts) {
        parts.push_back(law.isFlag ? (*law.starts != 0 ? "starts set" : "starts cleared")
                                   : "starts at " + readable(law.valueOf(*law.starts)));
    }
    return fmt::format("{}{}", fmt::join(parts, "; "), law.enforced() ? "" : ", not enforced");
}

std::string sentenceOf(const Law& law) {
    const std::string moves = movesWords(law);
    // A sentence that opens with an outcome has no verb for the state.
    return isOfAHand(law) ? fmt::format("{} is {}", stateName(ofTheHand(), law), moves)
                          : fmt::format("{}{} {}", pathWords(law.state.text()),
                                        moves.starts_with("a ") ? ":" : "", moves);
}

std::string sentenceOf(std::span<const LawPtr> laws) {
    return fmt::format(
        "{}", fmt::join(mapped(laws, [](const LawPtr& law) { return sentenceOf(*law); }), ". Also, "));
}

std::vector<std::string> finePrintOf(const Law& law) {
    std::vector<std::string> remarks;
    if (law.unchecked && law.enforced()) {
        remarks.push_back("not checked if " + conditionWords(*law.unchecked));
    }
    if (law.rebought) {
        remarks.push_back("it may have been bought again " +
                          (law.rebought->always() ? "in any step" : whenWords(*law.rebought)));
    }
    return remarks;
}

std::string finePrintOf(std::span<const LawPtr> laws) {
    std::vector<std::string> remarks;
    for (const LawPtr& law : laws) {
        append(remarks, finePrintOf(*law));
    }
    return fmt::format("{}", fmt::join(remarks, "; "));
}

std::string stateName(Name owner, const Law& law) {
    if (owner == ofTheHand()) {
        return law.state.text() == "hitCount" ? "the number of hits"
                                              : fmt::format("the {}", law.state.text());
    }
    const std::string words = pathWords(law.state.text());
    constexpr std::string_view its = "its ";
    return owner == ofTheRun() ? words
                               : fmt::format("the {}'s {}", owner.text(),
                                             words.substr(words.starts_with(its) ? its.size() : 0));
}

std::string describe(const Ruling& ruling) {
    const std::string name = stateName(ruling.owner, *ruling.law);
    const auto [expected, actual] = readablePair(ruling.expected, ruling.actual);
    if (ruling.owner == ofTheHand()) {
        const Move& due = *ruling.move;
        return fmt::format("{} is {}, not {}{}", name, actual,
                           due.oneOf.empty() ? expected : namesWords(due.oneOf, "or"),
                           due.when.always() ? "" : ", though " + conditionWords(due.when));
    }
    if (ruling.arrival) {
        return fmt::format("{} started at {}, not at {}", name, actual, expected);
    }
    const std::string after =
        ruling.earlier ? fmt::format(" after a {}", nameOf(ruling.earlier->spec.outcome)) : "";
    return ruling.from == ruling.actual
               ? fmt::format("{} stayed at {}{}, and should have gone to {}", name, actual, after, expected)
               : fmt::format("{} went from {} to {}{}, and should have {} {}", name, readable(ruling.from),
                             actual, after, ruling.from == ruling.expected ? "stayed at" : "gone to",
                             expected);
}

} // namespace cascade
