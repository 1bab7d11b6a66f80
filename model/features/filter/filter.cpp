#include "model/features/filter/filter.h"

namespace cascade {
namespace {

/// `test(term, wanted)` says whether the term can come out as `wanted`. Asking it so, rather than
/// for the term's value, lets one walk serve both definite answers and "it depends on the row".
template <class Test> bool canBe(const FilterNode& node, bool wanted, const Test& test) {
    wanted = wanted != node.negated;
    const bool oneIsEnough = node.any == wanted;
    for (const FilterTerm& term : node.terms) {
        if (test(term, wanted) == oneIsEnough) {
            return oneIsEnough;
        }
    }
    for (const FilterNode& part : node.parts) {
        if (canBe(part, wanted, test) == oneIsEnough) {
            return oneIsEnough;
        }
    }
    return !oneIsEnough;
}

template <class Visit> void forEachTerm(const FilterNode& node, const Visit& visit) {
    std::ranges::for_each(node.terms, visit);
    for (const FilterNode& part : node.parts) {
        forEachTerm(part, visit);
    }
}

} // namespace

tl::expected<Filter, FilterError> Filter::parse(std::string_view text) {
    return parseFilter(text).map([](FilterNode root) {
        Filter filter;
        filter.root_ = std::move(root);
        return filter;
    });
}

Depth Filter::depth() const {
    Depth deepest = Depth::Decode;
    forEachTerm(root_, [&](const FilterTerm& term) {
        deepest = std::max(deepest, term.key == FilterKey::Text
                                        ? Depth::Resolve
                                        : filterKeys()[static_cast<size_t>(term.key)].depth);
    });
    return deepest;
}

bool Filter::matches(const Evaluation& evaluation) const {
    return canBe(root_, true, [&](const FilterTerm& term, bool wanted) {
        return holdsForHand(term, evaluation) == wanted;
    });
}

bool Filter::asksAboutEvents() const {
    bool asks = false;
    forEachTerm(root_, [&](const FilterTerm& term) { asks |= isAboutEvents(term); });
    return asks;
}

bool Filter::matchesRow(const Evaluation& evaluation, const Timeline& timeline, size_t row) const {
    return canBe(root_, true, [&](const FilterTerm& term, bool wanted) {
        return holdsForRow(term, evaluation, timeline, row) == wanted;
    });
}

bool Filter::mayMatchRow(const Evaluation& evaluation) const {
    return !evaluation.error && canBe(root_, true, [&](const FilterTerm& term, bool wanted) {
        // What holds for a row holds for its hand, but for the running totals.
        const bool runningTotal = term.key == FilterKey::Chips || term.key == FilterKey::Mult;
        return runningTotal || (isAboutEvents(term) && !wanted) || holdsForHand(term, evaluation) == wanted;
    });
}

} // namespace cascade
