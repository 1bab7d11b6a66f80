#include "app/tasks/watch/check_stamp.h"

#include "app/tasks/triage/diagnose_hand.h"
#include "app/tasks/triage/run_triage.h"
#include "model/laws/run_hand.h"
#include "model/scoring/lists.h"

#include <QHashFunctions>

#include <map>

namespace cascade {
namespace {

size_t hashOfName(Name name) { return std::hash<Name>()(name); }

size_t hashOfDeal(const Hand& hand) {
    size_t hash = qHashMulti(0, hashOfName(hand.origin.file), std::hash<std::string>()(hand.id.value_or("")),
                             static_cast<int>(hand.spec.outcome), hand.spec.hitCount);
    for (const Card& card : hand.spec.cards) {
        hash = qHashMulti(hash, hashOfName(nameOf(card)));
    }
    forEachEffect(hand.spec, [&](Place, size_t, const Effect& effect) {
        hash = qHashMulti(hash, hashOfName(effect.id));
    });
    return hash;
}

} // namespace

HandStamp::HandStamp(const Evaluation& evaluation)
    : file(evaluation.hand.origin.file), ordinal(evaluation.hand.origin.ordinal),
      identity(hashOfDeal(evaluation.hand)) {
    report = qHashMulti(0, hashOfName(file), ordinal);
    if (evaluation.error) {
        return;
    }
    const Hand& hand = evaluation.hand;
    status = evaluation.verdict.status;
    hasGolden = hand.track(TrackId::Golden) != nullptr;
    if (const auto place = runPlaceOf(hand); place && !hasGolden) {
        report = place->run;
    }
    scoring = qHash(evaluation.score());
    for (const Event& event : evaluation.events) {
        scoring = qHashMulti(scoring, static_cast<int>(event.type), hashOfName(event.source), event.chips,
                             event.mult, static_cast<int>(event.engineMoment));
    }
    judgement = evaluation.verdict.blame.bits();
    for (const TrackId id : recordedTracks) {
        const Track* track = hand.track(id);
        judgement = qHashMulti(judgement, track != nullptr ? scoreOf(*track).value_or(0) : -1);
    }
}

CheckStamp::CheckStamp(std::vector<HandStamp> checked, uint64_t errorCount, const TriageResult* triage)
    : hands(std::move(checked)), errors(errorCount),
      triaged(triage != nullptr || !contains(hands, Status::Diverged, &HandStamp::status)) {
    if (triage == nullptr) {
        return;
    }
    std::map<std::pair<Name, uint64_t>, size_t> diverging;
    for (size_t position = 0; position < hands.size(); ++position) {
        if (hands[position].status == Status::Diverged) {
            diverging.try_emplace({hands[position].file, hands[position].ordinal}, position);
        }
    }
    for (const TriageGroup& group : triage->groups) {
        BugStamp bug{group.key, group.formerKeys, group.cause,
                     group.subject ? std::string(group.subject->id.text()) : "", group.inResolver};
        for (const uint32_t index : group.cases) {
            const Origin& origin = triage->cases[index].origin;
            if (const auto found = diverging.find({origin.file, origin.ordinal}); found != diverging.end()) {
                bug.hands.insert(found->second);
            }
        }
        bugs.push_back(std::move(bug));
    }
}

bool CheckStamp::tellsAnything() const {
    return std::ranges::any_of(hands, [](const HandStamp& hand) { return hand.status != Status::Error; });
}

std::optional<CheckStamp> stampCheck(Pass pass) {
    struct Stamped {
        std::vector<HandStamp> hands;
        CheckTally tally;
    };
    Stamped all;
    std::atomic<bool> tooMany = false;
    pass.cancelled = &tooMany;
    pass.onProblem = {};
    const PassResult read = runPass<Stamped>(
        pass,
        [](const Evaluation& evaluation, Stamped& part) {
            part.hands.emplace_back(evaluation);
            part.tally.add(evaluation);
        },
        [&](const Stamped& part, const Block&) {
            append(all.hands, part.hands);
            all.tally.add(part.tally);
            tooMany = all.hands.size() > CheckStamp::mostHands;
        });
    if (tooMany) {
        return std::nullopt;
    }
    const auto triage = isWorthTriaging(all.tally) ? std::optional(runTriage(pass).result) : std::nullopt;
    return CheckStamp(std::move(all.hands), read.errors, triage ? &*triage : nullptr);
}

} // namespace cascade
