#include "model/scoring/conventions.h"

#include <algorithm>
#include <array>
#include <type_traits>

namespace cascade {
namespace {

template <size_t Count> struct Spellings {
    std::array<std::string_view, Count> values;
    std::array<std::string_view, Count> clauses;
};

template <auto Member, size_t Count>
constexpr ConventionField describe(std::string_view name, const Spellings<Count>& readings) {
    return {name, readings.values, readings.clauses,
            [](const Conventions& conventions) { return static_cast<size_t>(conventions.*Member); },
            [](Conventions& conventions, size_t value) {
                using Value = std::remove_reference_t<decltype(conventions.*Member)>;
                conventions.*Member = static_cast<Value>(value);
            }};
}

} // namespace

std::span<const ConventionField, conventionCount> conventionFields() {
    static constexpr Spellings<2> startMult{{"0", "1"}, {"mult starts at 0", "mult starts at 1"}};
    static constexpr Spellings<2> cardOrder{
        {"byStep", "byCard"},
        {"all pips score before any sticker", "each card's sticker scores straight after its pips"}};
    static constexpr Spellings<2> longGameBeat{
        {"trace", "applies"},
        {"the Long Game is already in the archetype's event", "the Long Game is applied on its own beat"}};
    static constexpr Spellings<2> stickerXMult{
        {"afterArcana", "beforeArcana"},
        {"stickers multiply after the charms", "stickers multiply before the charms"}};
    static constexpr Spellings<2> silentStickers{
        {"emit", "skip"},
        {"a sticker that adds nothing has an event", "a sticker that adds nothing has no event"}};
    static constexpr Spellings<3> nonScoring{{"finalScore", "noEvents", "startMult"},
                                             {"a hand that does not score has a FinalScore",
                                              "a hand that does not score has no events",
                                              "a hand that does not score shows its starting mult"}};
    static constexpr Spellings<2> rounding{{"nearest", "floor"},
                                           {"the score is rounded to the nearest, not down (floor)",
                                            "the score is rounded down (floor), not to the nearest"}};
    static constexpr Spellings<3> hesitation{{"roundThenHalveUp", "roundThenHalveDown", "halveThenRound"},
                                             {"Death's Hesitation rounds an odd score's half up",
                                              "Death's Hesitation rounds an odd score's half down",
                                              "Death's Hesitation halves the score before rounding it"}};
    static constexpr Spellings<2> countsHouseRule{{"false", "true"},
                                                  {"house rules do not count towards the engine moment",
                                                   "house rules count towards the engine moment"}};
    static constexpr Spellings<3> engineBeat{{"first", "firstInPassB", "firstByItsChips"},
                                             {"the engine moment is on the first ×mult that counts",
                                              "the engine moment is never on a house rule",
                                              "the engine moment looks at the chips on its own beat"}};
    static constexpr Spellings<2> skipsIdle{
        {"false", "true"},
        {"a ×1 counts towards the engine moment", "a ×1 does not count towards the engine moment"}};
    static constexpr Spellings<3> longGameSum{
        {"increase", "difference", "replaces"},
        {"the Long Game adds mult × (factor − 1)", "the Long Game adds mult × factor − mult",
         "the Long Game puts mult × factor in place of the archetype's mult"}};
    static constexpr std::array fields{
        describe<&Conventions::startMult>("startMult", startMult),
        describe<&Conventions::cardOrder>("cardOrder", cardOrder),
        describe<&Conventions::longGameBeat>("longGameBeat", longGameBeat),
        describe<&Conventions::stickerXMult>("stickerXMult", stickerXMult),
        describe<&Conventions::silentStickers>("silentStickers", silentStickers),
        describe<&Conventions::nonScoring>("nonScoring", nonScoring),
        describe<&Conventions::rounding>("rounding", rounding),
        describe<&Conventions::hesitation>("hesitation", hesitation),
        describe<&Conventions::engineCountsHouseRule>("engineCountsHouseRule", countsHouseRule),
        describe<&Conventions::engineBeat>("engineBeat", engineBeat),
        describe<&Conventions::engineSkipsIdle>("engineSkipsIdle", skipsIdle),
        describe<&Conventions::longGameSum>("longGameSum", longGameSum),
    };
    return fields;
}

size_t conventionNamed(std::string_view name) {
    const auto fields = conventionFields();
    return static_cast<size_t>(std::ranges::find(fields, name, &ConventionField::name) - fields.begin());
}

OpenConventions conventionsNamed(std::initializer_list<std::string_view> names) {
    OpenConventions named;
    for (const std::string_view name : names) {
        named.set(conventionNamed(name));
    }
    return named;
}

} // namespace cascade
