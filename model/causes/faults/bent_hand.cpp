#include "model/causes/faults/bent_hand.h"

#include "model/reference/trust.h"
#include "model/rules/resolver.h"

namespace cascade {
namespace {

/// The steps after the cap only tag, name and round.
StepId arithmeticBefore(StepId id) { return std::min(id, StepId::EngineMoment); }

} // namespace

void BentHand::reset(const HandSpec& spec, const Contributions& firings, const Conventions& given) {
    spec_ = &spec;
    contributions = firings;
    conventions_ = given;
    stepsEdited_ = false;
    givenRules_.clear();
    totals.clear();
}

bool BentHand::resolveInto(Events& events) const {
    return runSteps(stepsEdited_ ? editedSteps_ : sevenSteps(conventions_), *spec_, contributions,
                    conventions_, events)
        .has_value();
}

HandSpec& BentHand::editSpec() {
    if (spec_ != &editedSpec_) {
        editedSpec_ = *spec_;
        spec_ = &editedSpec_;
    }
    return editedSpec_;
}

void BentHand::giveRule(Seat seat, const Rule& rule) {
    forEachSeat(editSpec(), [&](Seat own, Effect& effect) {
        effect.rule = own == seat ? &givenRules_.emplace_back(rule) : effect.rule;
    });
}

void BentHand::rescore() {
    Contributions known;
    totals.empty() ? contribute(spec(), known) : contributeAmid(totals, spec(), known);
    std::vector<ReadFiring> before;
    for (const auto& queue : contributions) {
        for (const Contribution& firing : queue) {
            before.push_back({firing, before.size()});
        }
    }
    takeOnTrust(spec(), known, before, contributions);
}

Steps& BentHand::editSteps() {
    if (!std::exchange(stepsEdited_, true)) {
        editedSteps_ = sevenSteps(conventions_);
    }
    return editedSteps_;
}

void BentHand::setConventions(const Conventions& conventions) {
    if (stepsEdited_ && conventions.stickerXMult != conventions_.stickerXMult) {
        std::iter_swap(editedSteps_.find(StepId::ArcanaTimes), editedSteps_.find(StepId::StickersTimes));
    }
    conventions_ = conventions;
}

void BentHand::replace(StepId id, Run run) { editSteps().find(id)->run = std::move(run); }

void BentHand::follow(StepId id, std::function<void(Tally&)> then) {
    Run& run = editSteps().find(id)->run;
    run = [first = std::move(run), then = std::move(then)](Tally& tally, Firings firings) {
        first(tally, firings);
        then(tally);
    };
}

void BentHand::followEachEvent(const std::function<void(Tally&)>& then) {
    for (Step& step : editSteps().list) {
        step.run = [run = std::move(step.run), then](Tally& tally, Firings firings) {
            for (size_t i = 0; i < std::max<size_t>(firings.size(), 1); ++i) {
                const size_t event = tally.events.size();
                run(tally, firings.subspan(i, std::min<size_t>(firings.size(), 1)));
                if (tally.events.size() > event && !tally.over) {
                    then(tally);
                    tally.events.back().chips = tally.chips;
                    tally.events.back().mult = tally.mult;
                }
            }
        };
    }
}

void BentHand::move(StepId id, StepId before) {
    Steps& steps = editSteps();
    const auto from = steps.find(id);
    const auto to = steps.find(arithmeticBefore(before));
    from < to ? std::rotate(from, from + 1, to) : std::rotate(to, from, from + 1);
}

std::vector<Contribution> BentHand::take(const Choice& chosen) {
    std::vector<Contribution> taken;
    for (auto& queue : contributions) {
        std::ranges::copy_if(queue, std::back_inserter(taken), std::cref(chosen));
        std::erase_if(queue, std::cref(chosen));
    }
    return taken;
}

void BentHand::repeat(const Choice& chosen) {
    for (auto& queue : contributions) {
        for (size_t i = queue.size(); i-- > 0;) {
            if (chosen(queue[i])) {
                queue.insert(queue.begin() + static_cast<ptrdiff_t>(i), Contribution(queue[i]));
            }
        }
    }
}

void BentHand::merge(const std::vector<Contribution>& firings, Queue queue) {
    auto& list = contributions[queue];
    for (const Contribution& firing : firings) {
        list.insert(std::ranges::find_if(list, [&](const auto& own) { return own.slot > firing.slot; }),
                    firing);
    }
}

void BentHand::fireBefore(StepId id, std::vector<Contribution> firings) {
    editSteps().insertBefore(arithmeticBefore(id), [firings = std::move(firings)](Tally& tally, Firings) {
        for (const Contribution& firing : firings) {
            if (firing.amounts != Amounts() || tally.conventions.silentStickers == SilentStickers::Emit) {
                tally.fire(firing);
            }
        }
    });
}

} // namespace cascade
