#include "model/learn/effects/rule_size.h"
#include "model/learn/laws/run_steps.h"

#include <cmath>
#include <deque>
#include <numeric>

namespace cascade {
namespace {

/// Learns the law of one piece of state.
class StepStudy {
public:
    StepStudy(const RunSteps& run, Name owner, const StateShape& shape)
        : run_(run), learned_{owner, {shape.path}} {
        law().isFlag = shape.flag && shape.numbers.empty();
        for (const auto& step : run.steps()) {
            if (isTheRun() || tenureOf(step.later->spec, owner).copies == 1) {
                steps_.push_back(step);
            }
        }
        if (!shape.texts.empty()) {
            orderCycle(shape.texts);
        } else if (std::ranges::any_of(
                       steps_, [&](const auto& step) { return !law().numberIn(viewOf(step).later()); })) {
            // What is left out is nothing, which for a ×mult is 1.
            law().absent = shape.path.text() == "$self.xMult" ? 1 : 0;
        }
    }

    /// With no owner for state that never moves, which shows no law.
    LearnedLaw run() && {
        gatherCases();
        findStart();
        // Now that its start is known, a charm that may have been bought again is no evidence.
        gatherCases();
        learned_.cases = cases_.size();
        if (std::ranges::all_of(cases_, [](const LawCase& own) { return own.from == own.to; })) {
            return {};
        }
        if (cases_.size() >= fewestSightings) {
            isTheRun() ? searchWholeLaw() : search();
        }
        if (learned_.grasp == Grasp::Learned || learned_.grasp == Grasp::LearnedExcept) {
            leaveUntestedUnchecked();
        }
        return std::move(learned_);
    }

private:
    Law& law() { return learned_.law; }
    bool isTheRun() const { return learned_.owner == ofTheRun(); }
    StepView viewOf(RunSteps::Step step) const { return {*step.earlier, *step.later, learned_.owner}; }

    /// Each text is followed by the one that it most often turns into.
    void orderCycle(const std::set<std::string>& texts) {
        law().cycle = mapped(texts, [](const std::string& text) { return Name(text); });
        gatherCases();
        std::map<std::pair<double, double>, size_t> turns;
        for (const LawCase& own : cases_) {
            ++turns[{own.from, own.to}];
        }
        std::vector<double> order(texts.size());
        std::iota(order.begin(), order.end(), 0);
        for (auto next = order.begin() + 1; next != order.end(); ++next) {
            std::iter_swap(next, std::ranges::max_element(next, order.end(), {}, [&](double to) {
                               return turns[{next[-1], to}];
                           }));
        }
        law().cycle =
            mapped(order, [&](double position) { return law().cycle[static_cast<size_t>(position)]; });
    }

    void gatherCases() {
        views_.clear();
        cases_.clear();
        arrivals_.clear();
        const auto blank = std::make_shared<const Law>(law());
        for (const auto& step : steps_) {
            const Ruling ruling = rulingOnStep(learned_.owner, blank, *step.earlier, *step.later);
            const StepView& view = views_.emplace_back(viewOf(step));
            if (const auto to = law().numberIn(view.later()); to && ruling.arrival) {
                arrivals_.push_back(*to);
            } else if (ruling.result != Ruling::Result::Unchecked) {
                cases_.push_back({view.earlier(), *law().numberIn(view.earlier()), *to, step.later});
            }
        }
    }

    /// Every arrival has one value, and it is too rare among the others for that to be luck.
    void findStart() {
        if (arrivals_.empty() || std::ranges::count(arrivals_, arrivals_[0]) < std::ssize(arrivals_)) {
            return;
        }
        const auto same = static_cast<double>(std::ranges::count(cases_, arrivals_[0], &LawCase::to));
        const double surprise = std::log2(static_cast<double>(cases_.size() + 2) / (same + 1));
        if (arrivals_.size() >= casesToClear &&
            static_cast<double>(arrivals_.size()) * surprise >= luckBits) {
            law().starts = arrivals_[0];
        }
    }

    /// The run's own state mostly moves for reasons outside the hands. It has a law only if that tells all.
    void searchWholeLaw() {
        std::map<double, size_t> gains;
        for (const LawCase& own : cases_) {
            ++gains[own.to - own.from];
        }
        // What is dealt afresh for each hand has no usual step, and is not worth the search.
        const size_t usual = std::ranges::max(mapped(gains, [](const auto& entry) { return entry.second; }));
        if (usual * 4 > cases_.size()) {
            searchMoves(law(), cases_, run_.wordsFor(law(), Breadth::Narrow), LawFit::Whole);
        }
        learned_.grasp = exceptionsTo(law(), cases_).empty() ? Grasp::Learned : Grasp::NotUnderstood;
    }

    void search() {
        const LearnedLaw blank = learned_;
        std::optional<LearnedLaw> best;
        // With no search at all it stays as it is, which may be all that is sure.
        for (const auto reach :
             {std::optional(Breadth::Usual), std::optional(Breadth::Wide), std::optional<Breadth>()}) {
            const VocabularyFor words = run_.wordsFor(law(), reach.value_or(Breadth::Usual));
            learned_ = blank;
            if (reach) {
                searchMoves(law(), cases_, words);
            }
            judgeLaw(learned_, cases_, exceptionsBeyondTheShop(), words);
            const auto rank = [](const LearnedLaw& own) { return std::pair(own.grasp, own.exceptions); };
            best = !best || rank(learned_) < rank(*best) ? learned_ : best;
            if (best->grasp == Grasp::Learned) {
                break;
            }
        }
        learned_ = *best;
    }

    /// A charm that is back at its start when the shop was open may have been sold and bought again.
    std::vector<size_t> exceptionsBeyondTheShop() {
        std::vector<size_t> wrong = exceptionsTo(law(), cases_);
        const auto isRebought = [&](size_t i) {
            return cases_[i].to == law().starts && holds(run_.shopIsOpen(), cases_[i].view);
        };
        const auto inTheShop = [&] {
            return static_cast<size_t>(std::ranges::count_if(cases_, [&](const LawCase& own) {
                return own.from != law().starts && holds(run_.shopIsOpen(), own.view);
            }));
        };
        // Players seldom do that. Where it is common, it is a reset that we did not understand.
        if (!wrong.empty() && std::ranges::all_of(wrong, isRebought) &&
            !isHopeless(wrong.size(), inTheShop())) {
            law().rebought = run_.shopIsOpen();
            wrong.clear();
        }
        return wrong;
    }

    /// The engine may have another move for a kind of step that never showed it, or a limit that was never
    /// reached.
    void leaveUntestedUnchecked() {
        const auto telling = filtered(cases_, [&](const LawCase& own) {
            return own.from != law().starts.value_or(0) || own.to != own.from;
        });
        for (const Requirement& kind : run_.kinds()) {
            size_t seen = 0;
            for (auto own = telling.begin(); own != telling.end() && seen < casesToClear; ++own) {
                seen += holds(kind, own->view) ? 1 : 0;
            }
            const Feature& feature = kind.quantity.feature;
            if (seen < casesToClear && feature.path != law().state &&
                !(isTheRun() && feature.kind == FeatureKind::Silenced)) {
                leaveUnchecked(law(), kind);
            }
        }
        std::vector<Feature> numbers;
        if (law().cycle.empty() && !law().isFlag) {
            numbers.push_back(
                {.kind = FeatureKind::State, .path = law().state, .absent = law().absent.value_or(0)});
        }
        forEachQuantityOf(law(), [&](const Quantity& own) {
            if (own.feature.kind == FeatureKind::State && !own.feature.change) {
                addOnce(numbers, own.feature);
            }
        });
        for (const Feature& number : numbers) {
            const auto [least, most] = std::ranges::minmax(
                mapped(cases_, [&](const LawCase& own) { return valueOf(number, own.view); }));
            leaveUnchecked(law(), {{number}, least, most, true});
        }
    }

    const RunSteps& run_;
    LearnedLaw learned_;
    /// Those whose later hand holds the owner once.
    std::vector<RunSteps::Step> steps_;
    /// What the cases point into.
    std::deque<StepView> views_;
    std::vector<LawCase> cases_;
    std::vector<double> arrivals_;
};

/// On its entry, in a map under its id or its slot, or as an amount that the spec gives it.
std::vector<StateShape> stateOfItsOwn(std::span<const Viewpoint> views) {
    return filtered(surveyState(views, true), [](const StateShape& shape) {
        const std::string_view path = shape.path.text();
        const bool byItsKey = !path.starts_with('$') && (path.find("$id") != std::string_view::npos ||
                                                         path.find("$slot") != std::string_view::npos);
        return isOneValue(shape) && (path.starts_with("$self.") || byItsKey);
    });
}

} // namespace

void addStepJobs(std::span<const LawSighting> hands, LawJobs& into) {
    const auto run = std::make_shared<const RunSteps>(hands);
    const auto add = [&](Name owner, const std::vector<StateShape>& shapes) {
        for (const StateShape& shape : shapes) {
            into.emplace_back([run, owner, shape] { return StepStudy(*run, owner, shape).run(); });
        }
    };
    std::map<Name, std::vector<Viewpoint>> holders;
    for (const auto& step : run->steps()) {
        forEachSeat(step.later->spec, [&](Seat seat, const Effect& effect) {
            if (seat.place >= Place::HouseRule && !effect.id.text().starts_with('$')) {
                holders[effect.id].emplace_back(step.later->spec, seat);
            }
        });
    }
    for (const auto& [id, views] : holders) {
        // A few hands tell whether it has state at all, but not every text that the state can be.
        if (!stateOfItsOwn(spreadOver(views, fewestSightings)).empty()) {
            add(id, stateOfItsOwn(views));
        }
    }
    add(ofTheRun(), run->runState());
}

} // namespace cascade
