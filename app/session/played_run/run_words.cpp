#include "app/session/played_run/run_words.h"

#include "model/text/numbers.h"
#include "model/text/spelling.h"

#include <fmt/format.h>

namespace cascade::gui {
namespace {

uint64_t howMany(const auto& items, const auto& test) {
    return static_cast<uint64_t>(std::ranges::count_if(items, test));
}

std::string charmList(const std::vector<Name>& charms) {
    return listed(mapped(charms, [](Name id) { return std::string(id.text()); }));
}

} // namespace

std::string runHeadline(const PlayedRun& run) {
    const uint64_t broken = howMany(run.hands, [](const PlayedHand& hand) { return !hand.breaches.empty(); });
    const uint64_t gaps = howMany(run.hands, [](const PlayedHand& hand) { return hand.missingBefore > 0; });
    const size_t all = run.earlier + run.hands.size() + run.later;
    std::string text = broken > 0 ? counted(broken, "hand") + " of " + grouped(std::ssize(run.hands)) +
                                        (broken == 1 ? " breaks a law" : " break a law")
                                  : counted(run.hands.size(), "hand");
    if (gaps > 0) {
        text += ", with " + counted(gaps, "gap");
    }
    const bool saysRun = run.name.find("run") != std::string::npos;
    const std::string name = saysRun ? run.name : "run " + run.name;
    return all == run.hands.size()
               ? fmt::format("{}, in {}", text, name)
               : fmt::format("{}, in this part of {}, which has {}", text, name, counted(all, "hand"));
}

std::vector<std::string> linesAbout(const PlayedHand& hand, std::string_view charted) {
    std::vector<std::string> lines{
        fmt::format("Hand {}: a {}, score {}", hand.number, nameOf(hand.outcome), grouped(hand.score))};
    for (const std::string& breach : hand.breaches) {
        lines.push_back("≠ " + capitalised(breach));
    }
    if (hand.status == Status::Diverged && hand.breaches.empty()) {
        lines.emplace_back("≠ It diverges");
    }
    if (const Counter* counter = hand.counter(charted); counter != nullptr && !counter->broken()) {
        const std::string law = lawWords(*counter);
        lines.push_back(counter->name + " " + changeWords(*counter) + (law.empty() ? "" : " (" + law + ")"));
    }
    if (!hand.arrived.empty()) {
        lines.push_back("Arrived: " + charmList(hand.arrived));
    }
    if (!hand.left.empty()) {
        lines.push_back("Left: " + charmList(hand.left));
    }
    if (hand.repeated) {
        lines.emplace_back("Another hand has this number, so its steps are not checked");
    }
    return lines;
}

std::string stepHeadline(const PlayedRun& run, size_t position) {
    const PlayedHand& hand = run.hands[position];
    if (position == 0) {
        return "No earlier hand of this run is open.";
    }
    if (!hand.follows) {
        return hand.missingBefore > 0
                   ? fmt::format("Hand {} of this run is missing, so what changed is not known.",
                                 hand.number - 1)
                   : "Two hands of this run have one number, so what changed is not known.";
    }
    const PlayedHand& before = run.hands[position - 1];
    const uint64_t changed = howMany(hand.counters, &Counter::changed);
    const uint64_t broken = howMany(hand.counters, &Counter::broken);
    return fmt::format("Since hand {}, a {}: {} changed{}.", before.number, nameOf(before.outcome),
                       changed > 0 ? counted(changed, "value") : "nothing",
                       broken > 0 ? ", and " + counted(broken, "law is", "laws are") + " broken" : "");
}

} // namespace cascade::gui
