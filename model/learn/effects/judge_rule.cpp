#include "model/learn/effects/curve_fit.h"
#include "model/learn/effects/learn_rule.h"
#include "model/learn/effects/rule_size.h"
#include "model/learn/effects/separation.h"
#include "model/rules/rule_edits.h"

#include <map>
#include <set>

/// Whether a rule has earned the right to accuse a game.
///
/// The hands were given as healthy, so it must fit every one. That proves little, since a search of millions
/// of rules finds one to fit any few hands. So one measure decides: the bits that it saves. Told with no
/// rule, what the effect did takes so many bits. If a rule tells the same in `luckBits` fewer, luck would
/// have produced it once in 2^luckBits tries. The whole rule has to pass, and so does each part of it, and
/// each condition that fences off exceptions.
namespace cascade {
namespace {

std::vector<double> outcomeOf(const Sighting& sighting) {
    std::vector<double> outcome;
    for (const Contribution& firing : sighting.fired) {
        const auto& [chips, mult, xMult] = firing.amounts;
        outcome.insert(outcome.end(), {static_cast<double>(chips), tidied(mult), tidied(xMult)});
    }
    append(outcome, sighting.repeats.value_or(std::vector<int32_t>()));
    std::ranges::replace_if(
        outcome, [](double value) { return std::isnan(value); }, 0);
    return outcome;
}

double bitsToChooseAmong(const std::map<std::vector<double>, size_t>& outcomes, size_t all) {
    double bits = 0;
    for (const auto& [outcome, count] : outcomes) {
        bits += static_cast<double>(count) * std::log2(static_cast<double>(all) / static_cast<double>(count));
    }
    return bits;
}

/// To list what the effect did with no rule: hand by hand or, if that is shorter, change by change. The hands
/// of one run are alike, and twenty of them with one tray are not twenty witnesses.
double bitsToList(Sightings sightings) {
    std::map<std::vector<double>, size_t> all;
    std::map<std::vector<double>, size_t> afterAChange;
    size_t changes = 0;
    std::optional<std::vector<double>> previous;
    for (const Sighting& sighting : sightings) {
        const std::vector<double> outcome = outcomeOf(sighting);
        ++all[outcome];
        if (std::exchange(previous, outcome) != outcome) {
            ++afterAChange[outcome];
            ++changes;
        }
    }
    // Each amount has to be spelt out once.
    double spelling = 0;
    for (const auto& [outcome, count] : all) {
        spelling += outcome.empty() ? 0 : sizeOf(std::ranges::max(outcome));
    }
    return spelling +
           std::min(bitsToChooseAmong(all, sightings.size()),
                    bitsToMark(changes, sightings.size()) + bitsToChooseAmong(afterAChange, changes));
}

/// The size of all in it that looks at the hand. It is 0 for a rule that always does the same.
double sizeOfLogic(Rule rule) {
    const double whole = sizeOf(rule.clauses);
    for (Clause& clause : rule.clauses) {
        // Every hand has a first card.
        const bool sameCard = clause.each == CardSet{.position = CardPosition::First};
        clause = {.each = sameCard ? clause.each : std::nullopt, .gives = clause.gives};
        for (auto& amount : clause.gives) {
            amount = amount ? std::optional(Amount{amount->per ? amount->rate : amount->base}) : std::nullopt;
        }
    }
    return whole - sizeOf(rule.clauses);
}

/// To mark these positions: one by one or, if that is shorter, by where each stretch of them starts and ends.
double bitsToMarkStretches(const std::vector<size_t>& positions, size_t all) {
    size_t edges = 0;
    for (size_t i = 0; i < positions.size(); ++i) {
        edges += i == 0 || positions[i] != positions[i - 1] + 1 ? 2 : 0;
    }
    return std::min(bitsToMark(positions.size(), all), bitsToMark(std::min(edges, all / 2), all));
}

size_t testsOfTheTray(const Rule& rule) {
    size_t tests = 0;
    forEachQuantity(rule, [&](const Quantity& own) {
        tests += own.feature.kind >= FeatureKind::Tray && own.feature.kind <= FeatureKind::RightIs ? 1 : 0;
    });
    return tests;
}

/// To mark the trays of these sightings among all that were seen.
double bitsToMarkTrays(const std::vector<size_t>& positions, Sightings sightings) {
    const auto trayOf = [](const Sighting& own) { return mapped(own.hand->spec.arcana, &Effect::id); };
    const auto all = mapped(sightings, trayOf);
    const auto some = mapped(positions, [&](size_t position) { return all[position]; });
    return bitsToMark(std::set(some.begin(), some.end()).size(), std::set(all.begin(), all.end()).size());
}

/// Whether some part of it is longer than the list of the sightings that need it, or of the trays if it tests
/// those.
bool hasLuckyPart(const Rule& rule, Sightings sightings) {
    return std::ranges::any_of(editsOf(rule, sightings[0].seat.place), [&](const RuleEdit& edit) {
        const double size = edit.kind == EditKind::Dropped ? sizeOfLogic(rule) - sizeOfLogic(edit.rule) : 0;
        const auto needIt = size > 0 ? exceptionsTo(edit.rule, sightings) : std::vector<size_t>();
        if (needIt.empty() || needIt.size() * 2 >= sightings.size()) {
            return false;
        }
        const bool ofTheTray = testsOfTheTray(edit.rule) < testsOfTheTray(rule);
        return (ofTheTray ? bitsToMarkTrays(needIt, sightings)
                          : bitsToMarkStretches(needIt, sightings.size())) < size + luckBits;
    });
}

bool beatsLuck(const Rule& rule, Sightings sightings) {
    return sizeOfLogic(rule) == 0 ||
           (bitsToList(sightings) >= sizeOf(rule.clauses) + luckBits && !hasLuckyPart(rule, sightings));
}

/// A condition that holds in all the exceptions, and in a minority of the sightings.
std::optional<Condition> fenceRound(const std::vector<size_t>& exceptions, Sightings sightings) {
    // Hardly a condition is shorter than `luckBits` itself.
    const double listed = bitsToMarkStretches(exceptions, sightings.size());
    std::array<std::vector<Viewpoint>, 2> views;
    for (size_t i = 0; i < sightings.size(); ++i) {
        views[std::ranges::binary_search(exceptions, i) ? 0 : 1].push_back(sightings[i].view());
    }
    const auto found = listed >= 2 * luckBits ? separate(views[0], views[1]) : std::nullopt;
    if (!found || (found->these + found->others) * 2 > sightings.size()) {
        return std::nullopt;
    }
    // A fence drawn tightly round these exceptions would miss the next one.
    const bool simple = found->condition.ways.size() == 1 && found->condition.ways[0].size() == 1;
    const double fenced = sizeOf(found->condition) + bitsToMark(found->these, found->these + found->others);
    return simple && listed >= fenced + luckBits ? std::optional(found->condition) : std::nullopt;
}

/// A tray stays the same for many hands, so "+10 mult" in trays of five may be "+2 mult per charm". Then this
/// holds for the trays that would tell.
std::optional<Condition> traysThatWouldTell(const Rule& rule, Sightings sightings) {
    const size_t size = sightings[0].hand->spec.arcana.size();
    const auto isMultiple = [&](double amount) { return std::fmod(amount, static_cast<double>(size)) == 0; };
    const auto flat =
        sightings[0].seat.place == Place::Arcanum && size > 1 ? flatAmounts(rule) : std::nullopt;
    const bool mayCountIt =
        flat && flat->adds() && isMultiple(static_cast<double>(flat->chips)) && isMultiple(flat->mult) &&
        std::ranges::all_of(sightings,
                            [&](const Sighting& own) { return own.hand->spec.arcana.size() == size; });
    return mayCountIt
               ? std::optional(onlyIf(opposite(exactly({FeatureKind::Tray}, static_cast<double>(size)))))
               : std::nullopt;
}

/// "If it has an Ace" may be "per Ace" until two are seen, and a table may go on past its last row. Then this
/// holds for the counts that would tell.
std::optional<Condition> countsThatWouldTell(const Rule& rule, Sightings sightings) {
    Condition beyond;
    const auto doubtAbove = [&](const Quantity& count, double last) {
        if (std::ranges::none_of(sightings,
                                 [&](const Sighting& own) { return valueOf(count, own.view()) > last; })) {
            addOnce(beyond.ways, std::vector<Requirement>{{count, last + 1}});
        }
    };
    for (const Clause& clause : filtered(rule.clauses, [](const Clause& own) { return !own.each; })) {
        for (const auto& amount :
             filtered(clause.gives, [](const auto& own) { return own && !own->table.empty(); })) {
            doubtAbove(*amount->per, amount->tableStart + static_cast<double>(amount->table.size()) - 1);
        }
        for (const auto& way : clause.when.ways) {
            for (const Requirement& test : way) {
                const CardSet& cards = test.quantity.feature.cards;
                if (!cards.ranks.empty() && test == atLeast({.cards = {cards.ranks}}, 1)) {
                    doubtAbove(test.quantity, 1);
                }
            }
        }
    }
    return beyond.always() ? std::nullopt : std::optional(beyond);
}

size_t fewestSilentSightings(Place place) {
    return place >= Place::HouseRule ? toMeetARareHand : fewestSightings;
}

} // namespace

void LearnedRule::contradict(const Observation& hand) {
    example = grasp == Grasp::Contradicted ? example : hand.name;
    grasp = Grasp::Contradicted;
    rule.recorded = Condition();
}

LearnedRule judgeRule(const DraftRule& draft, Sightings sightings, const std::vector<size_t>& exceptions) {
    const size_t count = sightings.size();
    const size_t firings = count - static_cast<size_t>(std::ranges::count_if(sightings, &Sighting::silent));
    LearnedRule result{
        .sightings = count, .firings = firings, .exceptions = exceptions.size(), .draft = draft};
    if (count < (draft.followsSiblings ? fewestSightings / 2 : fewestSightings) ||
        (firings == 0 && exceptions.empty() && count < fewestSilentSightings(sightings[0].seat.place))) {
        return result;
    }
    if (draft.rule.alwaysRecorded() || exceptions.size() * 2 > firings) {
        result.grasp = firings > 0 && firings * 2 < fewestSightings ? Grasp::TooRare : Grasp::NotUnderstood;
        return result;
    }
    std::vector<Sighting> fitting;
    for (size_t i = 0; i < count; ++i) {
        if (!std::ranges::binary_search(exceptions, i)) {
            fitting.push_back(sightings[i]);
        }
    }
    if (fitting.empty() || (!draft.followsSiblings && !beatsLuck(draft.rule, fitting))) {
        result.grasp = exceptions.empty() ? Grasp::Unproven : Grasp::NotUnderstood;
        return result;
    }
    result.rule = draft.rule;
    const auto fence =
        exceptions.empty() || draft.rule.recorded ? std::nullopt : fenceRound(exceptions, sightings);
    result.rule.recorded = fence ? fence : draft.rule.recorded;
    for (const auto untested : {traysThatWouldTell, countsThatWouldTell}) {
        result.rule.recorded = result.rule.recorded ? result.rule.recorded : untested(draft.rule, sightings);
    }
    result.grasp = result.rule.recorded ? Grasp::LearnedExcept : Grasp::Learned;
    if (!exceptions.empty() && !fence) {
        result.contradict(*sightings[exceptions.front()].hand);
    }
    return result;
}

} // namespace cascade
