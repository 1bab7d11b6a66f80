#include "app/widgets/run_strip/counter_box.h"

#include "app/session/hands/display_text.h"

#include <QAbstractItemView>

namespace cascade::gui {
namespace {

/// Empty if no step is broken.
std::string nearestBroken(const PlayedRun& run, size_t position) {
    for (size_t distance = 0; distance < run.hands.size(); ++distance) {
        // A position before the first hand wraps round to a huge one, which the bounds check refuses.
        for (const size_t other : {position + distance, position - distance}) {
            if (const Counter* counter =
                    other < run.hands.size() ? run.hands[other].brokenCounter() : nullptr) {
                return counter->name;
            }
        }
    }
    return {};
}

} // namespace

CounterBox::CounterBox() {
    setObjectName("run-counter");
    setAccessibleName("Counter to chart");
    setToolTip("Charts a number, flag or text of the run state over the run.");
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(13);
    setMaxVisibleItems(20);
    connect(this, &QComboBox::activated, this, [this] {
        picked_ = chosen();
        pickedInRun_ = run_->key;
    });
}

std::string CounterBox::chosen() const {
    return currentIndex() >= 0 ? names_[static_cast<size_t>(currentIndex())] : "";
}

void CounterBox::select(const std::string& name) {
    const auto found = std::ranges::find(names_, name);
    setCurrentIndex(found != names_.end() ? static_cast<int>(found - names_.begin()) : 0);
}

void CounterBox::follow(const std::shared_ptr<const PlayedRun>& run, size_t position) {
    if (std::exchange(run_, run) != run) {
        listCounters();
    }
    const std::string broken = pickedInRun_ == run->key ? "" : nearestBroken(*run, position);
    select(broken.empty() ? picked_ : broken);
}

void CounterBox::listCounters() {
    enum Interest : uint8_t { Broken, HasLaw, Changes, Constant };
    std::map<std::string, Interest> counters;
    for (const PlayedHand& hand : run_->hands) {
        for (const Counter& counter : hand.counters) {
            const Interest interest = counter.broken()    ? Broken
                                      : counter.law       ? HasLaw
                                      : counter.changed() ? Changes
                                                          : Constant;
            Interest& known = counters.try_emplace(counter.name, interest).first->second;
            known = std::min(known, interest);
        }
    }
    clear();
    names_ = {""};
    addItem("No chart");
    constexpr size_t mostListed = 1000;
    for (const Interest wanted : {Broken, HasLaw, Changes, Constant}) {
        for (const auto& [name, interest] : counters) {
            if (interest == wanted && names_.size() < mostListed) {
                names_.push_back(name);
                addItem(briefName(name) + (interest == Broken ? "  ≠" : ""));
            }
        }
    }
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + 24);
}

} // namespace cascade::gui
