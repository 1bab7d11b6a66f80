#include "model/reference/audit.h"

#include "model/compare/agreement.h"
#include "model/compare/comparison.h"
#include "model/hand/field_value.h"
#include "model/reference/completed_track.h"
#include "model/reference/screen_totals.h"
#include "model/reference/trust.h"
#include "model/scoring/steps.h"

#include <bit>

namespace cascade {
namespace {

/// Conventions that have to be searched together, since changing one alone may get no further.
std::span<const OpenConventions> coupledConventions() {
    static const std::array groups{
        conventionsNamed(
            {"startMult", "longGameBeat", "cardOrder", "stickerXMult", "hesitation", "nonScoring"}),
        conventionsNamed({"engineCountsHouseRule", "engineBeat", "engineSkipsIdle"}),
        conventionsNamed({"silentStickers"}), conventionsNamed({"rounding"}), lastBitConventions()};
    return groups;
}

bool tellsAllAmounts(const Track& track) {
    return std::ranges::all_of(track.events, [](const RecordedEvent& event) {
        return ((kindOf(event.values.type).carries & amountFields) - event.fields).empty();
    });
}

bool lineStandsForTag(const Track& track, const Track* ui) {
    return ui != nullptr && !track.records(Field::EngineMoment) && recordsVoice(*ui) && !ui->mayStopEarly() &&
           ui->events.size() == track.events.size();
}

/// Makes every event say whether it is the engine moment, if the track or the dealer's line tells that of
/// any.
void addEngineTag(Track& track, const Track* ui) {
    if (track.records(Field::EngineMoment)) {
        for (RecordedEvent& event : track.events) {
            event.values.engineMoment &= event.has(Field::EngineMoment);
            event.fields.add(Field::EngineMoment);
        }
    }
    if (!lineStandsForTag(track, ui)) {
        return;
    }
    for (size_t position = 0; position < track.events.size(); ++position) {
        track.events[position].fields.add(Field::EngineMoment);
        track.events[position].values.engineMoment = speaksEngineLine(*ui, position);
    }
}

} // namespace

class Auditor::Work {
public:
    void start(const HandSpec& spec, const Contributions& known, const Track& track,
               const AuditTerms& terms) {
        spec_ = &spec;
        known_ = &known;
        terms_ = terms;
        track_ = track;
        addEngineTag(track_, terms.ui);
        cutShort_ = track.mayStopEarly() && !known.unknown.empty() && scores(spec);
        engineUntold_ = spec.engineMomentMinChips == noEngineMoment && !track_.records(Field::EngineMoment);
        versionsRead_.reset();
        screen_.reset();
    }

    /// Leaves `result_` as the best of the allowed conventions make it.
    void search(const AllowedConventions& allowed) {
        const OpenConventions open = allowed.open() & conventionsAtStake(*spec_);
        const Match first = run(allowed.likeliest);
        const bool screenMayDecide = (open & ~lastBitConventions()).any();
        best_ = {allowed.likeliest, first, screenMayDecide ? onScreen(first) : first};
        for (const OpenConventions group : coupledConventions()) {
            tryEach(group & open, allowed, best_.conventions);
        }
        if (result_.conventions != best_.conventions) {
            run(best_.conventions);
        }
    }

    /// Of the last search.
    Fit fit() {
        return !best_.track.whole() ? Fit::None
                                    : (onScreen(best_.track).values ? Fit::TrackAndScreen : Fit::Track);
    }
    const Conventions& conventions() const { return best_.conventions; }
    Audit& result() {
        result_.addsUp = best_.track.whole();
        result_.contributions = current_->contributions;
        return result_;
    }

private:
    /// The track as it reads under those conventions that change what its numbers mean.
    struct Version {
        /// `completed`, or empty if nothing needs that.
        Track track;
        /// Stands in for the recording where that has only text.
        std::optional<Track> witness;
        Contributions contributions;
        bool measured = true;
    };
    /// Four conventions of two values each change that.
    static constexpr size_t versionCount = 16;

    /// How far the track, and the UI's counters, follow the events that some conventions give.
    struct Attempt {
        Conventions conventions;
        Match track;
        Match screen;

        bool perfect() const { return track.whole() && screen.values; }
        bool beats(const Attempt& other) const {
            const bool mendsTheTag =
                track.whole() && !other.track.whole() && !other.screen.reachesFurtherThan(screen);
            const bool asGood = track.values && (track.engine || !other.track.whole());
            return mendsTheTag || track.reachesFurtherThan(other.track) ||
                   (asGood && screen.reachesFurtherThan(other.screen));
        }
    };

    /// Tries `tried` with every allowed mix of values for the conventions of `group`.
    void tryEach(OpenConventions group, const AllowedConventions& allowed, Conventions tried) {
        if (best_.perfect() || (group.none() && tried == best_.conventions)) {
            return;
        }
        if (group.none()) {
            const Match match = run(tried);
            const Attempt attempt{tried, match, onScreen(match)};
            best_ = attempt.beats(best_) ? attempt : best_;
            return;
        }
        const auto convention = static_cast<size_t>(std::countr_zero(group.to_ulong()));
        const ConventionField& field = conventionFields()[convention];
        const size_t first = field.get(tried);
        tryEach(group.reset(convention), allowed, tried);
        for (size_t value = 0; value < field.values.size(); ++value) {
            if (value != first && allowed.allows(convention, value)) {
                field.set(tried, value);
                tryEach(group, allowed, tried);
            }
        }
    }

    Match run(const Conventions& conventions) {
        const Version& version = *(current_ = &versionFor(conventions));
        const auto ran =
            runSevenSteps(*spec_, version.contributions, conventions, result_.events,
                          [this](int64_t chips, double mult) { return adoptedTotals(chips, mult); });
        result_.error = ran ? std::nullopt : std::optional(ran.error());
        result_.conventions = conventions;
        result_.blanks = {.engine = engineUntold_};
        if ((!version.measured || cutShort_) && result_.events.size() > 1) {
            return matchAroundBlanks(version);
        }
        return Agreement(version.witness ? *version.witness : track_, terms_.exact && !version.witness)
            .match(result_.events);
    }

    /// How far the counters follow the last run. They are asked only where the track leaves totals out.
    Match onScreen(const Match& ofTrack) {
        const auto untotalled = [](const RecordedEvent& event) { return !event.has(Field::Mult); };
        if (terms_.ui == nullptr || !ofTrack.values || result_.blanks.from ||
            std::ranges::none_of(track_.events, untotalled)) {
            return {.values = ofTrack.values};
        }
        if (!screen_) {
            screen_.emplace(*terms_.ui, false)
                .judgeScreen(readingOf(*terms_.ui, terms_.shownRounding), terms_.shownRounding);
        }
        return screen_->match(result_.events);
    }

    const Version& versionFor(const Conventions& conventions) {
        const size_t index =
            static_cast<size_t>(conventions.cardOrder) * 8 + size_t{conventions.startMult} * 4 +
            static_cast<size_t>(conventions.longGameBeat) * 2 + static_cast<size_t>(conventions.stickerXMult);
        Version& version = versions_[index];
        if (versionsRead_[index]) {
            return version;
        }
        versionsRead_.set(index);
        version.witness.reset();
        const auto measures = [&](const Track& track) {
            readBack(*spec_, track, conventions, terms_.ui, firings_);
            return takeOnTrust(*spec_, *known_, firings_, version.contributions);
        };
        const auto read = [&](const Track& track) {
            version.track = track;
            complete(version.track, *spec_, conventions);
            version.measured = measures(version.track);
        };
        // Totals matter only where an amount has to be worked out from them.
        if (tellsAllAmounts(track_) && measures(track_)) {
            version.measured = true;
            version.track.clear();
            return version;
        }
        read(track_);
        // Rounded text would not add up with amounts that rules give exactly.
        if (!version.measured && !track_.beats.empty() && knowsOnlyPips()) {
            read(version.witness.emplace(
                withTotalsFromScreen(track_, *spec_, conventions, terms_.shownRounding)));
        }
        return version;
    }

    bool knowsOnlyPips() const {
        return std::ranges::all_of(*known_, [](const auto& queue) {
            return std::ranges::all_of(queue,
                                       [](const auto& firing) { return firing.type == EventType::PipScore; });
        });
    }

    /// The game's own last bit decides a score that ends in a half. Where amounts were not told, its totals
    /// are all that there is to go on.
    std::pair<int64_t, double> adoptedTotals(int64_t chips, double mult) const {
        const auto& events = (current_->witness ? *current_->witness : track_).events;
        const auto end = std::ranges::find_if(events, [](const RecordedEvent& event) {
            return event.is(EventType::MercyCapFire) || event.is(EventType::FinalScore);
        });
        const bool capped = end != events.end() && end->is(EventType::MercyCapFire);
        const RecordedEvent* last =
            end == events.end() || (capped && end == events.begin()) ? nullptr : &end[capped ? -1 : 0];
        const bool told = last != nullptr && last->has(Field::Mult);
        if (current_->measured && !cutShort_) {
            return {chips, told && !terms_.exact && doublesAgree(mult, last->values.mult, false)
                               ? last->values.mult
                               : mult};
        }
        const double guess =
            capped ? std::nextafter(spec_->mercyCap, noMercyCap) : std::min(mult, spec_->mercyCap);
        return {!events.empty() && events.back().has(Field::Chips) ? events.back().values.chips : chips,
                told ? last->values.mult : (std::isfinite(guess) ? guess : mult)};
    }

    Match matchAroundBlanks(const Version& version) {
        const Track& track = version.witness ? *version.witness : track_;
        const auto last = finalScoreAt(track);
        const FieldSet ending =
            last ? track.events[*last].fields & FieldSet{Field::Chips, Field::Mult} : FieldSet{};
        const auto unmeasured = std::ranges::find_if(version.track.events, [](const auto& event) {
            return !event.is(EventType::PipScore) && !(event.has(Field::Chips) && event.has(Field::Mult));
        });
        const auto archetype = std::ranges::find_if(
            result_.events, [](const Event& event) { return event.type != EventType::PipScore; });
        size_t from = last.value_or(track.events.size());
        if (!version.measured) {
            from = std::min(from, std::max(static_cast<size_t>(unmeasured - version.track.events.begin()),
                                           static_cast<size_t>(archetype - result_.events.begin())));
        }
        Blanks& blanks = result_.blanks;
        blanks = {std::min(from, result_.events.size() - 1), ending, cutShort_, true};
        if (ending == FieldSet{Field::Chips, Field::Mult}) {
            blanks.ending.add(Field::Score);
        } else if (const auto score = scoreOf(track)) {
            result_.events.back().score = *score;
        }
        Track vouchable = track;
        for (size_t position = 0; position < vouchable.events.size(); ++position) {
            FieldSet& fields = vouchable.events[position].fields;
            fields = position < from || position == last
                         ? fields - FieldSet{Field::EngineMoment}
                         : fields & FieldSet{Field::Type, Field::Source, Field::Slot, Field::Factor};
        }
        return Agreement(vouchable, false).match(result_.events);
    }

    const HandSpec* spec_ = nullptr;
    const Contributions* known_ = nullptr;
    AuditTerms terms_;
    /// With `addEngineTag`.
    Track track_;
    bool cutShort_ = false;
    bool engineUntold_ = false;
    std::array<Version, versionCount> versions_;
    std::bitset<versionCount> versionsRead_;
    std::vector<ReadFiring> firings_;
    std::optional<Agreement> screen_;
    /// Of the last run.
    const Version* current_ = nullptr;
    Audit result_;
    Attempt best_;
};

Auditor::Auditor(const HandSpec& spec, const Contributions& known, const Track& track,
                 const AuditTerms& terms)
    : work_(spare() ? std::move(spare()) : std::make_unique<Work>()) {
    work_->start(spec, known, track, terms);
}

Auditor::~Auditor() { spare() = std::move(work_); }

std::unique_ptr<Auditor::Work>& Auditor::spare() {
    thread_local std::unique_ptr<Work> work;
    return work;
}

Audit& Auditor::settle(const AllowedConventions& allowed) {
    const Fit best = allowed.tied.any() ? fitUnder(allowed) : Fit::None;
    for (size_t i = 0; i < conventionCount && best != Fit::None; ++i) {
        for (size_t value = 0; allowed.tied[i] && value < conventionFields()[i].values.size(); ++value) {
            if (allowed.allows(i, value) && fitUnder(allowed.with(i, value)) < best) {
                return work_->result();
            }
        }
    }
    work_->search(allowed);
    return work_->result();
}

Fit Auditor::fitUnder(const AllowedConventions& allowed) {
    work_->search(allowed);
    return work_->fit();
}

const Conventions& Auditor::conventions() const { return work_->conventions(); }

Contributions pipsAlone(const HandSpec& spec) {
    Contributions known;
    for (size_t slot = 0; slot < spec.cards.size(); ++slot) {
        known.add(pipsOf(spec.cards[slot], slot));
    }
    forEachSeat(spec, [&](Seat seat, const Effect&) { known.unknown.push_back(seat); });
    return known;
}

Audit audit(const HandSpec& spec, const Track& track, const AllowedConventions& allowed,
            const AuditTerms& terms) {
    return std::move(Auditor(spec, pipsAlone(spec), track, terms).settle(allowed));
}

bool hasEngineMoment(const Track& track, const Track* ui) {
    const bool byTheLine = lineStandsForTag(track, ui);
    for (size_t position = 0; position < track.events.size(); ++position) {
        if (byTheLine ? speaksEngineLine(*ui, position) : track.events[position].values.engineMoment) {
            return true;
        }
    }
    return false;
}

} // namespace cascade
