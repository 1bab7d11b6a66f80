#include "app/session/played_run/played_run.h"

#include "model/laws/law_words.h"
#include "recorder/input/store_reader.h"

namespace cascade::gui {
namespace {

struct DecodedMember {
    PlayedHand played;
    std::shared_ptr<const RunHand> forLaws;
};

DecodedMember keepOf(const Evaluation& evaluation, RunIndex::Member member) {
    PlayedHand played{.index = member.hand,
                      .number = member.number,
                      .outcome = evaluation.hand.spec.outcome,
                      .score = evaluation.score(),
                      .status = evaluation.verdict.status,
                      .counters = countersOf(evaluation.hand.spec, evaluation.rules())};
    for (const Ruling& breach : evaluation.verdict.breaches) {
        if (breach.owner == ofTheHand()) {
            played.breaches.push_back(describe(breach));
        }
    }
    return {std::move(played), std::make_shared<const RunHand>(evaluation.hand, evaluation.rules())};
}

/// By rising number, without those that can no longer be read.
std::vector<DecodedMember> decodeMembers(std::vector<RunIndex::Member> members, const HandStore& store,
                                         const CheckSettings& settings, const std::atomic<bool>& cancelled) {
    // In the order of the store, no block is loaded twice.
    std::ranges::sort(members, {}, &RunIndex::Member::hand);
    // Enough to spare a game's resolver a round trip for each hand.
    constexpr size_t handsAtOnce = 32;
    StoreReader reader(1);
    std::vector<DecodedMember> decoded;
    for (size_t first = 0; first < members.size() && !cancelled; first += handsAtOnce) {
        std::vector<Evaluation> hands(std::min(handsAtOnce, members.size() - first));
        for (size_t i = 0; i < hands.size(); ++i) {
            reader.read(store.locate(members[first + i].hand), hands[i], true);
        }
        evaluate(hands, settings);
        for (size_t i = 0; i < hands.size(); ++i) {
            if (!hands[i].error) {
                decoded.push_back(keepOf(hands[i], members[first + i]));
            }
        }
    }
    std::ranges::sort(
        decoded, {}, [](const DecodedMember& own) { return std::pair(own.played.number, own.played.index); });
    return decoded;
}

/// Each copy counts, so a second copy of a charm is listed though `other` has one.
std::vector<Name> charmsOnlyIn(const HandSpec& spec, const HandSpec& other) {
    std::vector<Name> charms = mapped(spec.arcana, &Effect::id);
    for (const Effect& effect : other.arcana) {
        if (const auto same = std::ranges::find(charms, effect.id); same != charms.end()) {
            charms.erase(same);
        }
    }
    return charms;
}

/// Applies the laws again, since a verdict keeps only the broken steps and the chart needs all.
void followStep(const DecodedMember& earlier, DecodedMember& later) {
    for (Counter& counter : later.played.counters) {
        if (const Counter* before = earlier.played.counter(counter.name)) {
            counter.before = before->value;
        }
        if (!counter.law) {
            continue;
        }
        Ruling ruling = rulingOnStep(counter.owner, counter.law, *earlier.forLaws, *later.forLaws);
        counter.ruling = ruling;
        if (ruling.broken()) {
            ruling.earlier = earlier.forLaws;
            later.played.breaches.push_back(describe(ruling));
        }
    }
}

void joinToTheHandBefore(const DecodedMember& earlier, DecodedMember& later) {
    PlayedHand& hand = later.played;
    const uint64_t distance =
        static_cast<uint64_t>(hand.number) - static_cast<uint64_t>(earlier.played.number);
    hand.missingBefore = distance > 1 ? distance - 1 : 0;
    hand.follows = distance == 1 && !hand.repeated && !earlier.played.repeated;
    hand.arrived = charmsOnlyIn(later.forLaws->spec, earlier.forLaws->spec);
    hand.left = charmsOnlyIn(earlier.forLaws->spec, later.forLaws->spec);
    if (hand.follows) {
        followStep(earlier, later);
    }
}

} // namespace

const Counter* PlayedHand::counter(std::string_view name) const {
    return firstWhere(counters, [&](const Counter& own) { return own.name == name; });
}

const Counter* PlayedHand::brokenCounter() const {
    return firstWhere(counters, std::mem_fn(&Counter::broken));
}

std::optional<size_t> PlayedRun::positionOf(HandIndex hand) const {
    const auto found = std::ranges::find(hands, hand, &PlayedHand::index);
    return found != hands.end() ? std::optional(static_cast<size_t>(found - hands.begin())) : std::nullopt;
}

PlayedRun readRun(HandIndex centre, const RunIndex& index, const HandStore& store,
                  const CheckSettings& settings, const std::atomic<bool>& cancelled) {
    PlayedRun run{.key = index.placeOf(centre)->run};
    const std::vector<RunIndex::Member> members = index.membersOf(run.key);
    const auto position =
        static_cast<size_t>(std::ranges::find(members, centre, &RunIndex::Member::hand) - members.begin());
    run.earlier = position - std::min(position, mostHandsToASide);
    run.later = members.size() - std::min(members.size(), position + mostHandsToASide + 1);
    std::vector<DecodedMember> decoded = decodeMembers({members.begin() + static_cast<ptrdiff_t>(run.earlier),
                                                        members.end() - static_cast<ptrdiff_t>(run.later)},
                                                       store, settings, cancelled);
    for (size_t i = 0; i < decoded.size(); ++i) {
        PlayedHand& hand = decoded[i].played;
        hand.repeated =
            std::ranges::equal_range(members, hand.number, {}, &RunIndex::Member::number).size() > 1;
        if (i > 0) {
            joinToTheHandBefore(decoded[i - 1], decoded[i]);
        }
    }
    for (DecodedMember& member : decoded) {
        run.name = member.forLaws->meta ? member.forLaws->meta->find("run") : "";
        run.hands.push_back(std::move(member.played));
    }
    return run;
}

} // namespace cascade::gui
