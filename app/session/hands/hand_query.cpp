#include "app/session/hands/hand_query.h"

#include "app/session/hands/seen_score.h"
#include "model/text/spelling.h"

#include <compare>
#include <cstring>
#include <deque>
#include <numeric>

namespace cascade::gui {
namespace {

/// Bytes that sort as people expect of names: "hand-9" before "hand-10", in any letter case.
void appendNameKey(std::string& out, std::string_view name) {
    constexpr std::string_view digits = "0123456789";
    for (size_t i = 0; i < name.size(); ++i) {
        const auto isDigit = [&](size_t at) { return digits.find(name[at]) != std::string_view::npos; };
        if (isDigit(i) && (i == 0 || !isDigit(i - 1))) {
            const size_t length = std::min(name.find_first_not_of(digits, i), name.size()) - i;
            out += static_cast<char>('0' + std::min<size_t>(length, 40));
        }
        out += name[i] == '\0' ? '\1' : lowerAscii(name[i]);
    }
    out += '\0';
}

int64_t severityRank(const Verdict& verdict) {
    constexpr std::array<int64_t, statusNames.size()> rank{3, 0, 2, 1};
    return rank[static_cast<size_t>(verdict.status)] * 64 + verdict.blame.bits();
}

struct Matches {
    HandIndex seen = 0;
    std::vector<HandIndex> offsets;
    /// The sort key itself, or where it starts in `names`.
    std::vector<int64_t> keys;
    std::string names;
};

struct KeyedHand {
    union {
        int64_t number;
        const char* name;
    };
    HandIndex hand;
};

std::string textKeyOf(const HandQuery& query, const Evaluation& evaluation) {
    if (query.key == SortKey::Run) {
        return std::string(evaluation.hand.metaValue("run"));
    }
    return query.key == SortKey::Name ? evaluation.hand.displayName() : query.causeOf(evaluation);
}

std::vector<HandIndex> everyHandOf(const HandQuery& query) {
    if (query.within) {
        return {std::ranges::lower_bound(*query.within, query.first), query.within->end()};
    }
    size_t count = 0;
    for (const BlockPtr& block : query.blocks) {
        count += block->outline().count;
    }
    std::vector<HandIndex> hands(count);
    std::iota(hands.begin(), hands.end(), query.first);
    return hands;
}

std::vector<HandIndex> filteredAndSorted(const HandQuery& query, JobControl& job) {
    // Blocks with no hand of `within` need not be read.
    std::vector<BlockPtr> blocks;
    std::vector<HandIndex> firsts;
    HandIndex next = query.first;
    for (const BlockPtr& block : query.blocks) {
        const HandIndex first = std::exchange(next, next + static_cast<HandIndex>(block->outline().count));
        const auto inside = [&](const std::vector<HandIndex>& hands) {
            const auto found = std::lower_bound(hands.begin(), hands.end(), first);
            return found != hands.end() && *found < next;
        };
        if (!query.within || inside(*query.within)) {
            blocks.push_back(block);
            firsts.push_back(first);
        }
    }
    const Depth depth = query.filter || query.key == SortKey::Verdict || query.key >= SortKey::PlayerSaw
                            ? Depth::Judge
                        : query.key == SortKey::Score ? Depth::Resolve
                                                      : Depth::Decode;
    const Pass pass{.source = sourceOf(blocks),
                    .settings = query.settings,
                    .depth = depth,
                    .cancelled = &job.cancelled(),
                    .needsFrames = false};
    const bool keyed = query.key != SortKey::Position;
    const bool byText =
        query.key == SortKey::Name || query.key == SortKey::Run || query.key == SortKey::Cause;
    std::vector<HandIndex> hands;
    std::vector<KeyedHand> keyedHands;
    keyedHands.reserve(keyed ? next - query.first : 0);
    std::deque<std::string> names;
    size_t collected = 0;
    runPass<Matches>(
        pass,
        [&](const Evaluation& evaluation, Matches& part) {
            const HandIndex offset = part.seen++;
            if (query.filter && !query.filter(evaluation)) {
                return;
            }
            part.offsets.push_back(offset);
            if (byText) {
                part.keys.push_back(static_cast<int64_t>(part.names.size()));
                appendNameKey(part.names, textKeyOf(query, evaluation));
            } else if (query.key == SortKey::PlayerSaw) {
                part.keys.push_back(seenScore(evaluation).value.value_or(INT64_MIN));
            } else if (keyed) {
                part.keys.push_back(query.key == SortKey::Score ? evaluation.score()
                                                                : severityRank(evaluation.verdict));
            }
        },
        [&](const Matches& part, const Block&) {
            const std::string& kept = names.emplace_back(part.names);
            for (size_t i = 0; i < part.offsets.size(); ++i) {
                const HandIndex hand = firsts[collected] + part.offsets[i];
                if (query.within && !std::binary_search(query.within->begin(), query.within->end(), hand)) {
                    continue;
                }
                if (!keyed) {
                    hands.push_back(hand);
                    continue;
                }
                KeyedHand& entry = keyedHands.emplace_back(KeyedHand{{part.keys[i]}, hand});
                if (byText) {
                    entry.name = kept.data() + part.keys[i];
                }
            }
            job.report(++collected, blocks.size());
        });
    if (job.cancelled()) {
        return {};
    }
    std::sort(keyedHands.begin(), keyedHands.end(), [&](const KeyedHand& a, const KeyedHand& b) {
        const auto order = byText ? std::strcmp(a.name, b.name) <=> 0 : a.number <=> b.number;
        return std::is_eq(order) ? a.hand < b.hand : std::is_lt(order) != query.descending;
    });
    names.clear();
    hands.reserve(keyedHands.size());
    for (const KeyedHand& entry : keyedHands) {
        hands.push_back(entry.hand);
    }
    return hands;
}

} // namespace

std::vector<HandIndex> answer(const HandQuery& query, JobControl& job) {
    const bool sorted = query.key != SortKey::Position;
    std::vector<HandIndex> hands =
        query.filter || sorted ? filteredAndSorted(query, job) : everyHandOf(query);
    if (query.groupedBy) {
        query.groupedBy->groupByRun(hands, !sorted);
    }
    return hands;
}

} // namespace cascade::gui
