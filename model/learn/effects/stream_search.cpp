#include "model/learn/effects/stream_search.h"

#include "model/learn/effects/branch_search.h"
#include "model/learn/effects/condition_search.h"
#include "model/learn/effects/rule_size.h"

#include <bit>

namespace cascade {
namespace {

bool isIdle(const StreamEvent& event) {
    return std::ranges::all_of(allGifts, [&](Gift gift) {
        return nearlyEqual(event.gives[static_cast<size_t>(gift)], neutralAmount(gift));
    });
}

/// Gives `into` the amounts of `more` if the two branch alike, and else lists those after them.
void joinGifts(Rule& into, Branches more) {
    const auto alike = [](const Clause& a, const Clause& b) {
        return a.when == b.when && a.otherwise == b.otherwise;
    };
    into.oneEvent = into.oneEvent || more.summed;
    if (std::ranges::equal(into.clauses, more.clauses, alike)) {
        for (size_t i = 0; i < more.clauses.size(); ++i) {
            into.clauses[i][Gift::Mult] = more.clauses[i][Gift::Mult];
        }
        return;
    }
    into.oneEvent = into.oneEvent || (!into.clauses.empty() && !more.clauses.empty());
    append(into.clauses, more.clauses);
}

/// `events` is by row of the grid: null where there was none.
Rule ruleForEvents(FeatureGrid& grid, const std::vector<Gift>& gifts,
                   const std::vector<const StreamEvent*>& events, const Rows& rows) {
    const auto any = [&](const auto& test) { return std::ranges::any_of(rows, test); };
    const bool anyIdle = any([&](uint32_t row) { return events[row] != nullptr && isIdle(*events[row]); });
    const bool anySilent = any([&](uint32_t row) { return events[row] == nullptr; });
    Rule rule;
    for (const Gift gift : gifts) {
        GiftColumn column{.gift = gift, .rows = rows, .zerosShow = anyIdle && anySilent};
        for (const StreamEvent* event : events) {
            column.given.push_back(event != nullptr ? event->gives[static_cast<size_t>(gift)]
                                                    : neutralAmount(gift));
            column.shown.push_back(event != nullptr);
        }
        const bool used =
            any([&](uint32_t row) { return !nearlyEqual(column.given[row], neutralAmount(gift)); });
        if (used || (gift == gifts.back() && rule.clauses.empty())) {
            joinGifts(rule, findBranches(grid, column));
        }
    }
    if (anyIdle && !anySilent && (rule.clauses.empty() || !rule.clauses.back().when.always())) {
        Clause& idle = rule.clauses.emplace_back(Clause{.otherwise = !rule.clauses.empty()});
        idle[Gift::XMult] = gifts[0] == Gift::XMult ? std::optional(Amount{1}) : std::nullopt;
    }
    for (Clause& clause : rule.clauses) {
        clause.showsZero = gifts[0] == Gift::Repeats ? std::nullopt : std::optional(anyIdle);
    }
    return rule;
}

bool matchesEvents(const std::vector<int32_t>& cards, const std::vector<StreamEvent>& events) {
    return std::ranges::equal(cards, events, [](int32_t card, const StreamEvent& event) {
        return event.card == noCard || event.card == card;
    });
}

} // namespace

std::optional<Rule> StreamSearch::once(const Stream& stream) {
    std::vector<const StreamEvent*> events;
    Rows rows;
    size_t fired = 0;
    for (uint32_t row = 0; row < stream.events.size(); ++row) {
        const auto& own = stream.events[row];
        events.push_back(own.empty() ? nullptr : own.data());
        fired += own.empty() ? 0 : 1;
        if (own.size() <= 1) {
            rows.push_back(row);
        }
    }
    if (stream.gifts[0] == Gift::Repeats || (events.size() - rows.size()) * 5 > fired) {
        return std::nullopt;
    }
    return ruleForEvents(grid_, stream.gifts, events, rows);
}

StreamSearch::Pick StreamSearch::pickOf(const CardChoice& choice) const {
    Pick pick{{choice}};
    std::vector<ChosenCard> chosen;
    for (const Viewpoint& view : grid_.views()) {
        chooseCards(choice.cards, view, chosen);
        CardBits& bits = pick.cards.emplace_back();
        for (const ChosenCard& card : chosen) {
            if (card.position < 64 && holds(choice.when, view.forCard(card.position))) {
                bits |= CardBits{1} << card.position;
            }
        }
    }
    return pick;
}

void StreamSearch::cardsFired(const Pick& pick, size_t row, std::vector<int32_t>& into) const {
    into.clear();
    if (!pick.again) {
        for (CardBits bits = pick.cards[row]; bits != 0; bits &= bits - 1) {
            into.push_back(std::countr_zero(bits));
        }
        return;
    }
    for (const Trigger& trigger : sightings_[row].hand->play.triggers) {
        if (trigger.card < 64 && (pick.cards[row] >> trigger.card & 1U) != 0) {
            into.push_back(trigger.card);
        }
    }
}

/// A wrong number of events is an exception. Silence may yet be a condition's doing, which costs less.
void StreamSearch::weigh(Pick& pick, const Stream& stream) const {
    thread_local std::vector<int32_t> cards;
    size_t wrong = 0;
    size_t right = 0;
    size_t silent = 0;
    for (size_t row = 0; row < stream.events.size(); ++row) {
        if (stream.events[row].empty()) {
            silent += pick.cards[row] != 0 ? 1 : 0;
        } else {
            cardsFired(pick, row, cards);
            ++(matchesEvents(cards, stream.events[row]) ? right : wrong);
        }
    }
    pick.cost = wrong > right ? unbounded
                              : exceptionBits * static_cast<double>(wrong) +
                                    bitsToMark(silent, silent + right) + (pick.again ? 1 : 0);
    for (const CardChoice& choice : pick.choices) {
        pick.cost += sizeOf(choice.cards) + sizeOf(choice.when);
    }
}

std::vector<StreamSearch::Pick> StreamSearch::bestPicks(const Stream& stream) {
    if (picks_.empty()) {
        for (const CardChoice& choice : grid_.words().choices) {
            picks_.push_back(pickOf(choice));
        }
    }
    std::array<Rows, 2> byFiring;
    for (uint32_t row = 0; row < stream.events.size(); ++row) {
        byFiring[stream.events[row].empty() ? 1 : 0].push_back(row);
    }
    const bool repeats =
        stream.gifts[0] != Gift::Repeats &&
        std::ranges::any_of(sightings_, [](const Sighting& own) { return own.hand->hasRepeats(); });
    std::vector<Pick> best;
    const auto offer = [&](Pick& pick) {
        for (const bool again : {true, false}) {
            pick.again = again && repeats;
            if (pick.again == again) {
                weigh(pick, stream);
                const auto at =
                    std::ranges::find_if(best, [&](const Pick& own) { return own.cost > pick.cost; });
                if (pick.cost < unbounded && at - best.begin() < 3) {
                    best.insert(at, pick);
                }
            }
        }
    };
    std::ranges::for_each(picks_, offer);
    for (const CardSet& cards : grid_.suggestRanks(byFiring[0], byFiring[1])) {
        Pick pick = pickOf({cards});
        offer(pick);
    }
    // Either of two sets, each of which all but guarantees a firing.
    std::vector<const Pick*> sure;
    for (const Pick& pick : picks_) {
        const auto idle =
            std::ranges::count_if(byFiring[1], [&](uint32_t row) { return pick.cards[row] != 0; });
        if (grid_.reach() == Breadth::Wide && static_cast<size_t>(idle) * 50 <= byFiring[1].size() &&
            sizeOf(pick.choices[0].cards) < 6 && sure.size() < 24) {
            sure.push_back(&pick);
        }
    }
    for (size_t a = 0; a < sure.size(); ++a) {
        for (size_t b = a + 1; b < sure.size(); ++b) {
            Pick either{{sure[a]->choices[0], sure[b]->choices[0]}, sure[a]->cards};
            std::ranges::transform(either.cards, sure[b]->cards, either.cards.begin(), std::bit_or<>());
            offer(either);
        }
    }
    best.resize(std::min<size_t>(best.size(), 3));
    return best;
}

std::optional<Rule> StreamSearch::ruleFor(const Pick& pick, const Stream& stream) {
    Rows fired;
    Rows silent;
    std::vector<Viewpoint> views;
    std::vector<const StreamEvent*> events;
    Rows rows;
    std::vector<int32_t> cards;
    for (uint32_t row = 0; row < stream.events.size(); ++row) {
        cardsFired(pick, row, cards);
        if (!cards.empty()) {
            (stream.events[row].empty() ? silent : fired).push_back(row);
        }
        for (size_t i = 0; i < cards.size() && matchesEvents(cards, stream.events[row]); ++i) {
            rows.push_back(static_cast<uint32_t>(views.size()));
            views.push_back(grid_.views()[row].forCard(cards[i]));
            events.push_back(&stream.events[row][i]);
        }
    }
    FeatureGrid byCard(std::move(views), Breadth::Usual);
    Rule amounts = ruleForEvents(byCard, stream.gifts, events, rows);
    if (amounts.oneEvent || amounts.clauses.empty()) {
        return std::nullopt;
    }
    const auto assembled = [&](const Condition& when) {
        Rule rule;
        for (const CardChoice& choice : pick.choices) {
            for (Clause clause : amounts.clauses) {
                clause.when = both(both(when, choice.when), clause.when);
                clause.otherwise = !rule.clauses.empty();
                clause.each = choice.cards;
                clause.again = pick.again;
                rule.clauses.push_back(std::move(clause));
            }
        }
        return rule;
    };
    // An amount of nothing explains a silence as well as a condition would.
    const Rule always = assembled({});
    std::erase_if(silent, [&](uint32_t row) {
        const Sighting& sighting = sightings_[row];
        std::vector<Contribution> firings;
        Triggers repeats;
        addFirings(always, sighting.hand->spec, sighting.seat, sighting.hand->play, firings);
        addRepeats(always, sighting.hand->spec, sighting.seat, sighting.hand->play, repeats);
        return firings.empty() && repeats.empty();
    });
    return assembled(findCondition(grid_, fired, silent, Aim::Decide).condition);
}

std::vector<Rule> StreamSearch::perCard(const Stream& stream) {
    std::vector<Rule> rules;
    const std::vector<Pick> picks = bestPicks(stream);
    for (const Pick& pick : picks) {
        // The runners-up matter only where a condition has yet to be paid for.
        if (&pick != picks.data() && picks[0].cost < 2 * exceptionBits && pick.cost > picks[0].cost + 2) {
            break;
        }
        if (auto rule = ruleFor(pick, stream)) {
            rules.push_back(std::move(*rule));
        }
    }
    return rules;
}

} // namespace cascade
