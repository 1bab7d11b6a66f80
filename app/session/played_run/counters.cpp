#include "app/session/played_run/counters.h"

#include "app/session/what_if/draft_state.h"
#include "model/laws/law_words.h"
#include "model/rules/state_path.h"

#include <fmt/format.h>

namespace cascade::gui {
namespace {

/// None for a list, a map or a null.
FieldValue plainValue(const StateValue& value) {
    return std::visit(
        []<class Held>(const Held& held) -> FieldValue {
            if constexpr (std::is_arithmetic_v<Held> || std::is_same_v<Held, std::string>) {
                return held;
            } else {
                return {};
            }
        },
        value.held);
}

/// Names a counter after the law's owner. Its path may hold a slot, which changes from hand to hand.
std::string nameByLaw(Name owner, const Law& law) {
    const std::string words = pathWords(law.state.text());
    constexpr std::string_view its = "its ";
    return owner == ofTheRun()
               ? words
               : fmt::format("{}.{}", owner.text(), words.substr(words.starts_with(its) ? its.size() : 0));
}

class CounterFinder {
public:
    explicit CounterFinder(const HandSpec& spec) : spec_(spec) {}

    void addLeaves() {
        for (const StateLeaf& leaf : stateLeavesOf(spec_)) {
            const StateValue& value = stateOf(spec_, leaf);
            if (isGiven(plainValue(value)) && !isOnACard(leaf.entry)) {
                byPlace_[&value] = counters_.size();
                counters_.push_back({leaf.label, leaf.label, leaf.text, plainValue(value)});
            }
        }
    }

    void addAmounts(const Effect& effect) {
        for (const Part part : allParts) {
            if (effect.written.has(part)) {
                counters_.push_back({.name = fmt::format("{}.{}", effect.id.text(), nameOf(part)),
                                     .value = amountOf(effect.amounts, part),
                                     .owner = effect.id});
            }
        }
    }

    void addLaw(Name owner, Seat seat, const LawPtr& law) {
        const Viewpoint view(spec_, seat);
        const std::string name = nameByLaw(owner, *law);
        const auto leaf = byPlace_.find(stateAt(law->state.text(), view));
        Counter* counter = leaf != byPlace_.end()
                               ? &counters_[leaf->second]
                               : firstWhere(counters_, [&](const Counter& own) {
                                     return own.label.empty() && !own.law && own.name == name;
                                 });
        if (const auto number = law->numberIn(view); counter == nullptr && number) {
            counter = &counters_.emplace_back(Counter{.value = law->valueOf(*number)});
        }
        if (counter != nullptr) {
            counter->name = name;
            counter->owner = owner;
            counter->law = law;
        }
    }

    /// The second copy of a charm gets a name of its own.
    std::vector<Counter> finish() {
        std::map<std::string, int> copies;
        for (Counter& counter : counters_) {
            if (const int copy = ++copies[counter.name]; copy > 1) {
                counter.name += fmt::format(" ({})", copy);
            }
        }
        return std::move(counters_);
    }

private:
    bool isOnACard(uint16_t entry) const {
        return entry != 0 && std::ranges::any_of(spec_.cards, [&](const Card& card) {
                   return card.state == entry || (card.sticker && card.sticker->state == entry);
               });
    }

    const HandSpec& spec_;
    std::vector<Counter> counters_;
    std::map<const StateValue*, size_t> byPlace_;
};

std::string dueWords(const Ruling& ruling) {
    if (ruling.arrival) {
        return "arrives with " + readable(ruling.expected);
    }
    return ruling.move != nullptr ? moveWords(*ruling.law, *ruling.move) : "stays as it is";
}

} // namespace

std::optional<double> numberOf(const FieldValue& value) {
    return std::visit(
        []<class Held>(const Held& held) -> std::optional<double> {
            if constexpr (std::is_arithmetic_v<Held>) {
                return static_cast<double>(held);
            } else {
                return std::nullopt;
            }
        },
        value);
}

bool Counter::changed() const {
    // Dart writes one number as 2 or as 2.0.
    const bool respelt =
        before.index() != value.index() && numberOf(value) && numberOf(value) == numberOf(before);
    return isGiven(before) && before != value && !respelt;
}

FieldValue Counter::expected() const {
    return ruling && ruling->result != Ruling::Result::Unchecked ? ruling->expected : FieldValue();
}

std::vector<Counter> countersOf(const HandSpec& spec, const Ruleset& rules) {
    CounterFinder finder(spec);
    finder.addLeaves();
    for (const LawPtr& law : lawsOf(rules, ofTheRun())) {
        finder.addLaw(ofTheRun(), noEffect, law);
    }
    forEachSeat(spec, [&](Seat seat, const Effect& effect) {
        if (seat.place == Place::Arcanum || seat.place == Place::HouseRule) {
            finder.addAmounts(effect);
            for (const LawPtr& law : lawsOf(rules, effect.id)) {
                finder.addLaw(effect.id, seat, law);
            }
        }
    });
    return finder.finish();
}

std::string changeWords(const Counter& counter) {
    const auto [before, now] = readablePair(counter.before, counter.value);
    return counter.changed() ? before + " → " + now : readable(counter.value);
}

std::string lawWords(const Counter& counter) {
    const bool arrives = counter.ruling && counter.ruling->arrival;
    if (!counter.changed() && !counter.broken() && !arrives) {
        return {};
    }
    if (!counter.ruling || !isGiven(counter.expected())) {
        return counter.law ? "not checked here" : "no law";
    }
    const std::string due = dueWords(*counter.ruling);
    return counter.broken() ? fmt::format("≠ should be {}: {}",
                                          readablePair(counter.value, counter.expected()).second, due)
                            : due;
}

} // namespace cascade::gui
