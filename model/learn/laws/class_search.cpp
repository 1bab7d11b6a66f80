#include "model/learn/laws/class_search.h"

#include "model/learn/effects/condition_search.h"
#include "model/learn/effects/rule_size.h"

namespace cascade {
namespace {

/// An engine tests for its classes in some order. The one that it tests first has a short condition that no
/// other class meets, and with its hands gone, so has the next. The rarest is tried first: engines mostly do
/// so, and a rare class that came late would leave its rare exception in the conditions of all those above
/// it.
class ClassSearch {
public:
    ClassSearch(LawCases cases, std::span<const Name> classes, const VocabularyFor& words)
        : classes_(classes), views_(mapped(cases, &LawCase::view)), grid_(views_, words(views_)) {
        for (uint32_t row = 0; row < cases.size(); ++row) {
            left_[static_cast<size_t>(cases[row].to)].push_back(row);
        }
    }

    std::vector<Move> run() {
        std::vector<Move> moves;
        while (left_.size() > 1) {
            std::vector<size_t> order = mapped(left_, [](const auto& entry) { return entry.first; });
            std::ranges::stable_sort(order, {}, [&](size_t position) { return left_[position].size(); });
            std::optional<Candidate> best;
            for (auto position = order.begin(); position != order.end() && !(best && best->isPlain());
                 ++position) {
                const auto own = candidateFor(*position);
                best = own && (!best || own->isPlain() || own->cost < best->cost) ? own : best;
            }
            if (!best) {
                break;
            }
            moves.push_back({.when = best->when, .keeps = 0, .oneOf = {classes_[best->position]}});
            left_.erase(best->position);
            for (auto& [position, rows] : left_) {
                std::erase_if(rows, [&](uint32_t row) { return holds(best->when, views_[row]); });
            }
        }
        if (!moves.empty()) {
            moves.push_back({.keeps = 0, .oneOf = mapped(left_, [&](const auto& entry) {
                                             return classes_[entry.first];
                                         })});
        }
        return moves;
    }

private:
    struct Candidate {
        size_t position = 0;
        Condition when;
        double cost = 0;
        size_t errors = 0;

        /// As a programmer would write it: no exception, and no more than two tests.
        bool isPlain() const { return errors == 0 && when.ways.size() == 1 && when.ways[0].size() <= 2; }
    };

    /// From a few hands of each class, and then also from those that the condition so far gets wrong.
    std::optional<Candidate> candidateFor(size_t position) {
        constexpr size_t handsOfAClass = 2 * fewestSightings;
        constexpr int mostRounds = 5;
        std::array<Rows, 2> sample;
        size_t all = 0;
        for (const auto& [own, rows] : left_) {
            append(sample[own == position ? 0 : 1], spreadOver(rows, handsOfAClass));
            all += rows.size();
        }
        const size_t ours = left_[position].size();
        std::optional<Candidate> best;
        for (int round = 0; round < mostRounds; ++round) {
            const FoundCondition found = findCondition(grid_, sample[0], sample[1], Aim::Decide);
            const size_t wrongInSample = sample[0].size() - found.these + found.others;
            if (found.condition.always() || isHopeless(wrongInSample, sample[0].size())) {
                break;
            }
            std::array<Rows, 2> wrong;
            for (const auto& [own, rows] : left_) {
                const bool isOurs = own == position;
                append(wrong[isOurs ? 0 : 1], filtered(rows, [&](uint32_t row) {
                           return holds(found.condition, views_[row]) != isOurs;
                       }));
            }
            const size_t errors = wrong[0].size() + wrong[1].size();
            const double cost = sizeOf(found.condition) + exceptionBits * static_cast<double>(errors);
            if (!isHopeless(errors, ours) && earnsItsPlace(cost, std::min(ours, all - ours), all) &&
                (!best || cost < best->cost)) {
                best = {position, found.condition, cost, errors};
            }
            if (errors == 0 || wrongInSample >= handsOfAClass / 4) {
                break;
            }
            // Twice, so that even a single one outweighs the requirement that it calls for.
            for (const size_t side : {0, 0, 1, 1}) {
                append(sample[side], spreadOver(wrong[side], fewestSightings));
            }
        }
        return best;
    }

    std::span<const Name> classes_;
    std::vector<Viewpoint> views_;
    FeatureGrid grid_;
    /// By class, the hands that no move has taken yet.
    std::map<size_t, Rows> left_;
};

/// Where two classes' conditions have hardly ever met in one hand, their order is a guess.
void yieldWhereUntested(Law& law, LawCases cases) {
    std::map<std::pair<const Move*, const Move*>, size_t> meetings;
    for (const LawCase& own : cases) {
        const Move* first = law.moveFor(own.view);
        for (const Move* other = first + 1; other < &law.moves.back(); ++other) {
            size_t& met = meetings[{first, other}];
            met += met < casesToClear && holds(other->when, own.view) ? 1 : 0;
        }
    }
    for (Move& move : law.moves) {
        for (const Move* other = &move + 1; other < &law.moves.back(); ++other) {
            if (meetings[{&move, other}] < casesToClear) {
                append(move.yieldsTo, other->oneOf);
            }
        }
    }
}

} // namespace

void searchClasses(Law& law, LawCases cases, std::span<const Name> classes, const VocabularyFor& words) {
    law.moves = ClassSearch(cases, classes, words).run();
    if (!law.moves.empty()) {
        yieldWhereUntested(law, cases);
    }
}

} // namespace cascade
