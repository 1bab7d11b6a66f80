#include "model/scoring/conventions.h"

#include <type_traits>

namespace cascade {
namespace {

template <auto Member>
constexpr ConventionField describe(std::string_view name, std::span<const std::string_view> values) {
    return {name, values,
            [](const Conventions& conventions) { return static_cast<size_t>(conventions.*Member); },
            [](Conventions& conventions, size_t value) {
                using Value = std::remove_reference_t<decltype(conventions.*Member)>;
                conventions.*Member = static_cast<Value>(value);
            }};
}

} // namespace

std::span<const ConventionField, conventionCount> conventionFields() {
    using Two = std::array<std::string_view, 2>;
    static constexpr Two startMult{"0", "1"};
    static constexpr Two cardOrder{"byStep", "byCard"};
    static constexpr Two longGameBeat{"trace", "applies"};
    static constexpr Two stickerXMult{"afterArcana", "beforeArcana"};
    static constexpr Two silentStickers{"emit", "skip"};
    static constexpr Two nonScoring{"finalScore", "noEvents"};
    static constexpr Two rounding{"nearest", "floor"};
    static constexpr std::array<std::string_view, 3> hesitation{"roundThenHalveUp", "roundThenHalveDown",
                                                                "halveThenRound"};
    static constexpr Two flag{"false", "true"};
    static constexpr std::array fields{
        describe<&Conventions::startMult>("startMult", startMult),
        describe<&Conventions::cardOrder>("cardOrder", cardOrder),
        describe<&Conventions::longGameBeat>("longGameBeat", longGameBeat),
        describe<&Conventions::stickerXMult>("stickerXMult", stickerXMult),
        describe<&Conventions::silentStickers>("silentStickers", silentStickers),
        describe<&Conventions::nonScoring>("nonScoring", nonScoring),
        describe<&Conventions::rounding>("rounding", rounding),
        describe<&Conventions::hesitation>("hesitation", hesitation),
        describe<&Conventions::engineCountsHouseRule>("engineCountsHouseRule", flag),
    };
    return fields;
}

} // namespace cascade
