#include "model/words/coverage.h"

#include "model/laws/run_follower.h"
#include "model/words/verdict_words.h"

#include <numeric>

namespace cascade {
namespace {

/// What a complete track would let us compare in a hand with these events.
FieldSet dueFields(const Events& events) {
    FieldSet fields{Field::Type, Field::Score};
    for (const Event& event : events) {
        fields |= ownFields(event.type);
    }
    return fields;
}

/// The same for a UI. It need not have pop-ups or a preview, nor record the score beside its text.
FieldSet dueOnScreen(FieldSet due, size_t events, FieldSet recorded) {
    const FieldSet optional = recorded & FieldSet{Field::Score, Field::ShownLabel, Field::Preview};
    // A hand that scores nothing need show nothing.
    return events <= 1 ? (due & FieldSet{Field::Type}) | optional | (recorded & shownFields)
                       : (due & FieldSet{Field::Type, Field::Source}) | optional | shownFields |
                             FieldSet{Field::Voice, Field::AtMs};
}

} // namespace

void Coverage::TrackTally::count(const Kind& kind) {
    const auto same = std::ranges::find_if(
        kinds, [&](const Kind& own) { return own.due == kind.due && own.compared == kind.compared; });
    same != kinds.end() ? void(same->hands += kind.hands) : kinds.push_back(kind);
}

uint64_t Coverage::TrackTally::hands() const {
    return std::accumulate(kinds.begin(), kinds.end(), uint64_t{0},
                           [](uint64_t sum, const Kind& kind) { return sum + kind.hands; });
}

std::pair<uint64_t, uint64_t> Coverage::TrackTally::doneAndDue(FieldSet fields) const {
    std::pair<uint64_t, uint64_t> hands;
    for (const Kind& kind : filtered(kinds, [&](const Kind& own) { return !(own.due & fields).empty(); })) {
        hands.first += (kind.compared & fields).empty() ? 0 : kind.hands;
        hands.second += kind.hands;
    }
    return hands;
}

void Coverage::add(const Evaluation& evaluation) {
    const Verdict& verdict = evaluation.verdict;
    ++hands_;
    if (lastRules_ != evaluation.chosen.rules) {
        lastRules_ = evaluation.chosen.rules;
        withoutRules_ |= evaluation.chosen.source == RulesSource::None;
        learned_ |= lastRules_->learned;
        withLaws_ |=
            std::ranges::any_of(lastRules_->laws, [](const auto& own) { return own.first != ofTheHand(); });
        if (evaluation.chosen.source != RulesSource::None) {
            noteRules(describe(evaluation.chosen));
        }
    }
    const FieldSet due = dueFields(evaluation.events);
    for (const TrackId id : recordedTracks) {
        const auto i = static_cast<size_t>(id);
        if (!verdict.compared[i].empty()) {
            tracks_[i].count({id == TrackId::Ui ? dueOnScreen(due, evaluation.events.size(),
                                                              verdict.compared[i] | verdict.ignored[i])
                                                : due,
                              verdict.compared[i], 1});
        }
        tracks_[i].ignored |= verdict.ignored[i];
    }
    inRuns_ = inRuns_ || runPlaceOf(evaluation.hand);
    withGolden_ += evaluation.hand.track(TrackId::Golden) != nullptr ? 1 : 0;
    if (evaluation.joinedGolden != nullptr) {
        ++goldensJoined_;
        joinedSpecs_.insert(evaluation.joinedGolden->spec);
    }
    answers_ += evaluation.gameTrack ? 1 : 0;
    noteTrust(evaluation);
    texts_ += verdict.texts;
    hitches_ += verdict.hitches().size();
    cutShort_ += verdict.excused != decltype(verdict.excused){} ? 1 : 0;
}

void Coverage::noteTrust(const Evaluation& evaluation) {
    if ((!evaluation.witness && !evaluation.gameTrack) || evaluation.events.size() <= 1) {
        return;
    }
    witnesses_.add(evaluation.witness.value_or(TrackId::Resolver));
    for (const Bend& bend : evaluation.bends) {
        bends_.emplace(bend.seen.number, bend.effect);
    }
    blanks_ += evaluation.blanks.from ? 1 : 0;
    handsWithTrust_ += evaluation.contributions.unknown.empty() ? 0 : 1;
    trustedLimits_.cap |= evaluation.sources.limits.cap;
    trustedLimits_.threshold |= evaluation.sources.limits.threshold;
    for (const Seat seat : (evaluation.expected ? *evaluation.expected : evaluation).contributions.unknown) {
        const std::pair effect(seat.place, effectAt(evaluation.spec(), seat)->id);
        auto& noted = lately_[std::hash<Name>()(effect.second) % lately_.size()];
        if (std::exchange(noted, effect) != effect && trusted_.size() < mostTrustedNamed) {
            trusted_.insert(effect);
        }
    }
}

void Coverage::add(const Coverage& other) {
    for (size_t i = 0; i < tracks_.size(); ++i) {
        for (const Kind& kind : other.tracks_[i].kinds) {
            tracks_[i].count(kind);
        }
        tracks_[i].ignored |= other.tracks_[i].ignored;
    }
    hands_ += other.hands_;
    texts_ += other.texts_;
    hitches_ += other.hitches_;
    cutShort_ += other.cutShort_;
    blanks_ += other.blanks_;
    handsWithTrust_ += other.handsWithTrust_;
    goldensJoined_ += other.goldensJoined_;
    withGolden_ += other.withGolden_;
    joinedSpecs_.insert(other.joinedSpecs_.begin(), other.joinedSpecs_.end());
    answers_ += other.answers_;
    bends_.insert(other.bends_.begin(), other.bends_.end());
    for (auto own = other.trusted_.begin(); own != other.trusted_.end() && trusted_.size() < mostTrustedNamed;
         ++own) {
        trusted_.insert(*own);
    }
    witnesses_ |= other.witnesses_;
    trustedLimits_.cap |= other.trustedLimits_.cap;
    trustedLimits_.threshold |= other.trustedLimits_.threshold;
    withoutRules_ |= other.withoutRules_;
    learned_ |= other.learned_;
    inRuns_ |= other.inRuns_;
    withLaws_ |= other.withLaws_;
    for (const std::string& description : other.rulesets_) {
        noteRules(description);
    }
}

uint64_t Coverage::unusedGoldens(const CheckSettings& settings) const {
    const auto unused = [&](const GoldenIndex::Golden& own) { return !joinedSpecs_.contains(own.spec); };
    return settings.goldens ? static_cast<uint64_t>(std::ranges::count_if(settings.goldens->all(), unused))
                            : 0;
}

void Coverage::noteRules(const std::string& description) {
    constexpr size_t mostNamed = 8;
    if (rulesets_.size() <= mostNamed && !contains(rulesets_, description)) {
        rulesets_.push_back(rulesets_.size() == mostNamed ? "others" : description);
    }
}

} // namespace cascade
