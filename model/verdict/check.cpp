#include "model/verdict/check.h"

#include "model/laws/run_follower.h"
#include "model/reference/completed_track.h"

namespace cascade {
namespace {

/// Makes the reference an answer that the steps or the rules would not have given, as it stands.
void referToTheAnswer(Evaluation& evaluation) {
    const Track& answer = *evaluation.gameTrack;
    Audit own = audit(evaluation.spec(), answer, AllowedConventions::any(evaluation.conventions));
    evaluation.conventions = own.conventions;
    evaluation.contributions = std::move(own.contributions);
    evaluation.blanks = own.blanks;
    evaluation.events.clear();
    for (const RecordedEvent& recorded : completed(answer, evaluation.spec(), own.conventions).events) {
        if (recorded.knownType()) {
            Event& event = evaluation.events.emplace_back(recorded.values);
            event.fromSticker =
                event.type == EventType::ArcanumMultiplicative &&
                contains(evaluation.contributions[Queue::StickersTimes], event.source, &Contribution::source);
        }
    }
    evaluation.events = own.addsUp ? std::move(own.events) : std::move(evaluation.events);
}

/// The witness, and the tracks that differ from it only in amounts on trust. Nothing tells which is right.
Blame rivalWitnesses(const Evaluation& evaluation, const ReferenceTerms& terms) {
    const Hand& hand = evaluation.hand;
    const auto agrees = [&](TrackId id) {
        const Comparison* found = evaluation.verdict.find(id, TrackId::Resolver);
        return found == nullptr || found->agrees();
    };
    const auto addsUpByItself = [&](TrackId id) {
        Reference own;
        return workOutReference(hand.spec, hand.track(id), terms, own).value_or(false) && !own.blanks.from &&
               compare(own.track(), *hand.track(id), evaluation.context(), id == TrackId::Ui).agrees();
    };
    // A UI that ends on the harness's score had the harness's amounts, whatever it made of them.
    const auto hadOtherAmounts = [&](TrackId id) {
        return id != TrackId::Ui ||
               std::ranges::any_of(evaluation.verdict.find(id, TrackId::Resolver)->divergences,
                                   [](const Divergence& found) {
                                       return found.field == Field::Score || found.field == Field::ShownScore;
                                   });
    };
    Blame rivals;
    for (const TrackId id : {TrackId::Golden, TrackId::Ui}) {
        if (agrees(*evaluation.witness) && !agrees(id) && hand.track(id)->hasEvents && hadOtherAmounts(id) &&
            addsUpByItself(id)) {
            rivals |= {culpritOf(*evaluation.witness), culpritOf(id)};
        }
    }
    return rivals;
}

std::vector<Bend> possibleBendsIn(const Evaluation& evaluation, const Track& witness,
                                  const ReferenceTerms& terms) {
    const HandSpec& spec = evaluation.hand.spec;
    const std::vector<Name> held = possibleBenders(spec);
    const auto givesNumbers = [&](Name id) {
        const auto is = [&](const Effect& effect) {
            return effect.id == id && !effect.onTrust && effect.amounts != Amounts();
        };
        return std::ranges::any_of(spec.arcana, is) || std::ranges::any_of(spec.houseRules, is);
    };
    std::vector<Bend> possible;
    for (const NumberSeen& seen : numbersIn(spec, witness, evaluation.conventions, terms.audit)) {
        for (const Name effect :
             seen.bent && !benderOf(seen, held, terms.profile.benders) ? held : std::vector<Name>()) {
            const bool unrefuted =
                !terms.profile.settled || benderOf(seen, {&effect, 1}, terms.profile.possibleBenders);
            if (unrefuted && !givesNumbers(effect)) {
                possible.push_back({seen, effect});
            }
        }
    }
    return possible;
}

/// No engine built the spec of a what-if, a shrunk or simulated hand, or a test that someone wrote for a
/// golden.
bool wasPlayed(const Evaluation& evaluation) {
    const Hand& hand = evaluation.hand;
    const bool derived = std::ranges::any_of(recordedTracks, [&](TrackId id) {
        return hand.track(id) != nullptr && hand.track(id)->derived.value_or(false);
    });
    const bool hasOwnGolden = hand.track(TrackId::Golden) != nullptr && evaluation.joinedGolden == nullptr;
    const bool recorded = hand.track(TrackId::Harness) != nullptr || hand.track(TrackId::Ui) != nullptr;
    return !hand.origin.file.empty() && !derived && ((recorded && !hasOwnGolden) || runPlaceOf(hand));
}

void judgeEngine(Evaluation& evaluation, const Profile& profile) {
    const Hand& hand = evaluation.hand;
    Verdict& verdict = evaluation.verdict;
    if (evaluation.rules().laws.empty() || !wasPlayed(evaluation)) {
        return;
    }
    if (profile.runs) {
        if (const auto step = profile.runs->broken.find({hand.origin.file, hand.origin.ordinal});
            step != profile.runs->broken.end()) {
            verdict.breaches = step->second;
        }
    }
    findBrokenLaws(hand.spec, evaluation.rules(), verdict.breaches);
    if (!verdict.breaches.empty()) {
        verdict.blame.add(Culprit::Engine);
        verdict.status = Status::Diverged;
    }
}

} // namespace

void check(Evaluation& evaluation, const Profile& profile, bool judged) {
    const Hand& hand = evaluation.hand;
    const ReferenceTerms terms = termsFor(evaluation, profile);
    const Track* trusted = trustedTrack(evaluation);

    // The reference.
    const auto addsUp = workOutReference(hand.spec, trusted, terms, evaluation);
    if (evaluation.gameTrack && !addsUp.value_or(false)) {
        evaluation.expected = static_cast<const Reference&>(evaluation);
        referToTheAnswer(evaluation);
    } else if (!addsUp) {
        evaluation.error = addsUp.error();
        return;
    } else if (!evaluation.gameTrack && (!evaluation.contributions.unknown.empty() || evaluation.played)) {
        evaluation.witness = witnessOf(hand);
    }
    if (!judged) {
        return;
    }

    // The comparison.
    thread_local Track reference;
    evaluation.expected || evaluation.blanks.any() ? void(reference = evaluation.resolverTrack())
                                                   : referenceFrom(evaluation.events, reference);
    const std::optional<Track> approved =
        evaluation.expected ? std::optional(evaluation.expected->track()) : std::nullopt;
    Verdict& verdict = evaluation.verdict;
    judge(hand, reference, evaluation.context(), approved ? &*approved : nullptr, verdict);

    // What trust adds to the verdict.
    if (verdict.status == Status::Unchecked && evaluation.gameTrack && !evaluation.sources.resolverDecides) {
        // Nothing was recorded, but the game's resolver has kept to a ruleset.
        verdict.status = Status::Agrees;
    }
    if (verdict.status == Status::Diverged && evaluation.witness) {
        verdict.undecided |= rivalWitnesses(evaluation, terms);
        verdict.blame |= verdict.undecided;
    }
    if (verdict.status == Status::Diverged && trusted != nullptr && !evaluation.gameTrack) {
        evaluation.possibleBends = possibleBendsIn(evaluation, *trusted, terms);
    }

    // The spec itself, which every track has scored as it came.
    judgeEngine(evaluation, profile);
}

bool checkAgainst(const Track& approved, Evaluation& evaluation, const Profile& profile) {
    const Hand& hand = evaluation.hand;
    // Whichever effect bent a number of the steps, that has been approved with the rest.
    std::vector<Bend> bends;
    for (const NumberSeen& seen : numbersIn(hand.spec, approved, evaluation.rules().conventions, {})) {
        if (seen.bent) {
            bends.push_back({seen});
        }
    }
    const ReferenceTerms terms{evaluation.rules(), profile, evaluation.sources, {}, &bends};
    if (!workOutReference(hand.spec, &approved, terms, evaluation).value_or(false)) {
        return false;
    }
    judge(hand, evaluation.track(), evaluation.context(), nullptr, evaluation.verdict);
    return true;
}

} // namespace cascade
