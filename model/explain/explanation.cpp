#include "model/explain/explanation.h"

#include "model/rules/resolver.h"

namespace cascade {

tl::expected<Explanation, HandError> explain(const HandSpec& spec, const Conventions& conventions) {
    Explanation result;
    if (const auto resolved = resolve(spec, conventions, result.events); !resolved) {
        return tl::unexpected(resolved.error());
    }
    const ScoredHand hand{spec, conventions, result.events};
    for (size_t index = 0; index < result.events.size(); ++index) {
        result.reasons.push_back(reasonFor(hand, index));
    }
    result.nearMisses = nearMissesOf(hand);
    result.shares = sharesOf(hand);
    return result;
}

} // namespace cascade
