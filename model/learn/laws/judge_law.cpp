#include "model/learn/effects/rule_size.h"
#include "model/learn/effects/separation.h"
#include "model/learn/laws/law_search.h"

namespace cascade {
namespace {

/// A condition that holds in all the exceptions, and in a minority of the cases.
std::optional<Condition> fenceRound(const std::vector<size_t>& exceptions, LawCases cases,
                                    const VocabularyFor& words) {
    std::array<std::vector<Viewpoint>, 2> views;
    for (size_t i = 0; i < cases.size(); ++i) {
        views[std::ranges::binary_search(exceptions, i) ? 0 : 1].push_back(cases[i].view);
    }
    auto found = exceptions.size() * 2 <= cases.size() ? separate(views[0], views[1], words) : std::nullopt;
    if (!found) {
        return std::nullopt;
    }
    // A fence drawn tightly round these exceptions would miss the next one. Each way's first test tells most.
    for (auto& way : found->condition.ways) {
        way.resize(1);
    }
    const auto inside = static_cast<size_t>(
        std::ranges::count_if(cases, [&](const LawCase& own) { return holds(found->condition, own.view); }));
    const double fenced = sizeOf(found->condition) + bitsToMark(exceptions.size(), inside);
    const bool earned = bitsToMark(exceptions.size(), cases.size()) >= fenced + luckBits;
    return earned && inside * 2 <= cases.size() ? std::optional(found->condition) : std::nullopt;
}

} // namespace

bool earnsItsPlace(double size, size_t needIt, size_t cases) {
    return needIt * 2 >= cases || bitsToMark(needIt, cases) >= size + luckBits;
}

void leaveUnchecked(Law& law, Requirement where) {
    if (law.enforced()) {
        (law.unchecked ? *law.unchecked : law.unchecked.emplace()).ways.push_back({std::move(where)});
    }
}

void judgeLaw(LearnedLaw& learned, LawCases cases, const std::vector<size_t>& exceptions,
              const VocabularyFor& words) {
    learned.cases = cases.size();
    learned.exceptions = exceptions.size();
    learned.grasp = Grasp::Learned;
    if (exceptions.empty()) {
        return;
    }
    if (const auto fence = fenceRound(exceptions, cases, words)) {
        learned.grasp = Grasp::LearnedExcept;
        for (const auto& way : fence->ways) {
            leaveUnchecked(learned.law, way.front());
        }
        // A move that is only made behind the fence was a guess at the exceptions.
        const Law guessed = learned.law;
        learned.law.moves = filtered(guessed.moves, [&](const Move& move) {
            return std::ranges::any_of(cases, [&](const LawCase& own) {
                return guessed.moveFor(own.view) == &move && !holds(*fence, own.view);
            });
        });
        return;
    }
    const auto moving = static_cast<size_t>(
        std::ranges::count_if(cases, [](const LawCase& own) { return own.from != own.to; }));
    learned.grasp = isHopeless(exceptions.size(), moving) ? Grasp::NotUnderstood : Grasp::Contradicted;
    learned.law.unchecked = Condition();
    learned.example = cases[exceptions.front()].hand->displayName();
}

} // namespace cascade
