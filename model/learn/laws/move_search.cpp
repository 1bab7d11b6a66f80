#include "model/learn/effects/branch_search.h"
#include "model/learn/effects/curve_fit.h"
#include "model/learn/effects/rule_size.h"
#include "model/learn/laws/law_search.h"

#include <numeric>

/// What state gains in a step is an amount like any other, so the search for an effect's branches finds it. A
/// reset is the amount "−1 per point of its counter".
namespace cascade {
namespace {

double gainIn(const LawCase& own, const Law& law) {
    const double gain = tidied(own.to - own.from);
    return gain < 0 ? gain + static_cast<double>(law.cycle.size()) : gain;
}

Move moveOf(const Clause& clause, const Law& law) {
    const Amount& gain = *clause[Gift::Mult];
    const auto isItself = [&](const Feature& own) {
        return own.path == law.state && own.kind == FeatureKind::State;
    };
    const bool isALine = gain.per && gain == Amount{gain.base, gain.per, gain.rate, gain.divisor};
    if (isALine && gain.per->isPlain() && isItself(gain.per->feature)) {
        return {clause.when, tidied(1 + gain.rate / gain.divisor), {gain.base}};
    }
    if (isALine && gain.rate == gain.divisor && isItself(gain.per->other) &&
        *gain.per == Quantity{gain.per->feature, Combination::Minus, gain.per->other}) {
        return {clause.when, 0, {gain.base, Quantity{gain.per->feature}, 1}};
    }
    // A flag that gains 1 is set, whatever it was.
    return law.isFlag && !gain.per ? Move{clause.when, 0, {gain.base > 0 ? 1.0 : 0.0}}
                                   : Move{clause.when, 1, gain};
}

std::vector<Move> movesFor(const Law& law, LawCases cases, const VocabularyFor& words, LawFit fit) {
    GiftColumn column{.gift = Gift::Mult,
                      .given = mapped(cases, [&](const LawCase& own) { return gainIn(own, law); }),
                      .shown = std::vector<bool>(cases.size()),
                      .rows = Rows(cases.size()),
                      .mostErrors = fit == LawFit::Whole ? fewestSightings : SIZE_MAX};
    if (law.cycle.empty() && !contains(handFactNames, law.state.text())) {
        column.likely = {
            law.starts.value_or(0),
            Quantity{{.kind = FeatureKind::State, .path = law.state, .absent = law.absent.value_or(0)}}, -1};
    }
    std::iota(column.rows.begin(), column.rows.end(), 0);
    const std::vector<Viewpoint> views = mapped(cases, &LawCase::view);
    FeatureGrid grid(views, words(views));
    return mapped(findBranches(grid, column).clauses,
                  [&](const Clause& clause) { return moveOf(clause, law); });
}

double sizeOf(const Law& law) {
    double size = 0;
    for (const Move& move : law.moves) {
        size += 2 + sizeOf(move.when) + sizeOf(move.amount);
    }
    return size;
}

/// Those that are one move, one way or one requirement shorter.
std::vector<Law> shorterForms(const Law& law) {
    const auto eraseAt = [](auto& items, size_t at) {
        items.erase(items.begin() + static_cast<ptrdiff_t>(at));
    };
    std::vector<Law> forms;
    for (size_t move = 0; move < law.moves.size(); ++move) {
        eraseAt(forms.emplace_back(law).moves, move);
        const auto& ways = law.moves[move].when.ways;
        for (size_t way = 0; way < ways.size(); ++way) {
            // The only way to go leaves a move that always holds.
            eraseAt(forms.emplace_back(law).moves[move].when.ways, way);
            for (size_t at = 0; at < ways[way].size() && ways[way].size() > 1; ++at) {
                eraseAt(forms.emplace_back(law).moves[move].when.ways[way], at);
            }
        }
    }
    return forms;
}

void dropWhatLuckCouldGive(Law& law, LawCases cases) {
    for (bool shorter = true; shorter;) {
        const size_t exceptions = exceptionsTo(law, cases).size();
        const std::vector<Law> forms = shorterForms(law);
        const Law* form = firstWhere(forms, [&](const Law& own) {
            const size_t without = exceptionsTo(own, cases).size();
            return without <= exceptions ||
                   !earnsItsPlace(sizeOf(law) - sizeOf(own), without - exceptions, cases.size());
        });
        shorter = form != nullptr;
        law = shorter ? *form : law;
    }
}

/// The search chose each amount before it knew which cases the other moves would take.
void usePlainAmounts(Law& law, LawCases cases) {
    for (Move& move : law.moves) {
        const auto own = filtered(cases, [&](const LawCase& one) {
            return law.moveFor(one.view) == &move &&
                   isSameState(law.after(&move, one.from, one.view), one.to);
        });
        const auto isAlways = [&](const auto& number) {
            return !own.empty() && std::ranges::all_of(own, [&](const LawCase& one) {
                return isSameState(number(one), number(own[0]));
            });
        };
        if (isAlways(std::mem_fn(&LawCase::to)) && (law.isFlag || own[0].to == law.starts)) {
            move = {move.when, 0, {own[0].to}};
        } else if (move.keeps != 0 && isAlways([&](const LawCase& one) { return gainIn(one, law); })) {
            move = {move.when, 1, {gainIn(own[0], law)}};
        }
    }
}

/// "Not a push", after a move for a win, is a loss or a bust.
void listOutcomes(Law& law) {
    EnumSet<Outcome> taken;
    for (Move& move : law.moves) {
        const auto outcomes =
            move.when.always() && !taken.empty() ? EnumSet<Outcome>::fromBits(0b1111) : outcomesOf(move.when);
        if ((outcomes - taken).empty()) {
            return;
        }
        Feature own{.kind = FeatureKind::Outcome, .ids = mapped(membersOf(outcomes - taken), [](Outcome one) {
                                                      return Name(nameOf(one));
                                                  })};
        std::ranges::sort(own.ids);
        move.when = onlyIf(atLeast(own, 1));
        taken |= outcomes;
    }
}

} // namespace

std::vector<size_t> exceptionsTo(const Law& law, LawCases cases) {
    std::vector<size_t> wrong;
    for (size_t i = 0; i < cases.size(); ++i) {
        const auto& [view, from, to, hand] = cases[i];
        if (!isSameState(law.after(law.moveFor(view), from, view), to)) {
            wrong.push_back(i);
        }
    }
    return wrong;
}

void searchMoves(Law& law, LawCases cases, const VocabularyFor& words, LawFit fit) {
    // More would slow the search. A rare move that it misses shows in the exceptions, which join the next
    // round.
    constexpr size_t mostSearched = 300;
    constexpr int mostRounds = 3;
    std::vector<LawCase> sample = spreadOver(cases, mostSearched);
    size_t missed = exceptionsTo(law, cases).size();
    for (int round = 0; round < mostRounds; ++round) {
        Law found = law;
        found.moves = movesFor(law, sample, words, fit);
        const std::vector<size_t> wrong = exceptionsTo(found, cases);
        if (wrong.size() < missed) {
            law = found;
            missed = wrong.size();
        }
        // With enough of its exceptions before it, the search has done what it can.
        if (sample.size() >= cases.size() ||
            exceptionsTo(found, sample).size() >= std::min(wrong.size(), fewestSightings)) {
            break;
        }
        append(sample, mapped(spreadOver(wrong, fewestSightings), [&](size_t i) { return cases[i]; }));
    }
    if (fit == LawFit::Whole && missed >= fewestSightings) {
        return;
    }
    dropWhatLuckCouldGive(law, cases);
    usePlainAmounts(law, cases);
    listOutcomes(law);
}

} // namespace cascade
