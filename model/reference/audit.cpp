#include "model/reference/audit.h"

#include "model/compare/comparison.h"
#include "model/compare/track_matcher.h"
#include "model/hand/field_value.h"
#include "model/reference/completed_track.h"
#include "model/reference/screen_totals.h"
#include "model/reference/trust.h"
#include "model/scoring/steps.h"

namespace cascade {
namespace {

/// Conventions that have to be searched together, since changing one alone may get no further.
std::vector<std::vector<size_t>> listCoupledConventions() {
    const std::vector<std::vector<std::string_view>> coupled{
        {"startMult", "longGameBeat", "cardOrder", "stickerXMult", "hesitation", "nonScoring"},
        {"engineCountsHouseRule", "engineBeat", "engineSkipsIdle"}};
    std::vector<std::vector<size_t>> groups(coupled.size());
    for (size_t i = 0; i < conventionCount; ++i) {
        const auto own = std::find_if(coupled.begin(), coupled.end(), [&](const auto& names) {
            return std::count(names.begin(), names.end(), conventionFields()[i].name) > 0;
        });
        own != coupled.end() ? groups[static_cast<size_t>(own - coupled.begin())].push_back(i)
                             : groups.push_back({i});
    }
    return groups;
}

bool hasField(const Track& track, Field field) {
    return std::any_of(track.events.begin(), track.events.end(),
                       [&](const auto& event) { return event.has(field); });
}

bool tellsAllAmounts(const Track& track) {
    return std::all_of(track.events.begin(), track.events.end(), [](const RecordedEvent& event) {
        return ((kindOf(event.values.type).carries & amountFields) - event.fields).empty();
    });
}

/// Gives the track the engine tag that the dealer's line implies, if it has none of its own.
void addEngineTag(Track& track, const Track* ui) {
    if (hasField(track, Field::EngineMoment)) {
        // No reading may hide the tag on an event that does not record it.
        for (RecordedEvent& event : track.events) {
            event.values.engineMoment &= event.has(Field::EngineMoment);
            event.fields.add(Field::EngineMoment);
        }
        return;
    }
    if (ui == nullptr || !recordsVoice(*ui) || ui->mayStopEarly() ||
        ui->events.size() != track.events.size()) {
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
        terms_ = &terms;

        track_ = track;
        addEngineTag(track_, terms.ui);
        cutShort_ = track.mayStopEarly() && !known.unknown.empty() && scores(spec);
        engineUntold_ = false;
        versionsRead_.reset();
        screen_.reset();
        settled_.clear();
        bestOnScreen_ = {};
        if (terms.trusted.cap || terms.trusted.threshold) {
            spec_ = &(limited_ = spec);
            trustLimits();
        }
    }

    Audit& tryLikeliest() {
        best_ = terms_->readings.likeliest;
        bestMatch_ = run(best_);
        return conclude();
    }

    Audit& settle() {
        static const auto groups = listCoupledConventions();
        readScreen();
        best_ = terms_->readings.likeliest;
        bestMatch_ = run(best_);
        bestOnScreen_ = onScreen(bestMatch_);
        for (const auto& group : groups) {
            search(group, best_);
        }
        if (result_.conventions != best_) {
            run(best_);
        }
        if (!result_.blanks.from && !versionFor(best_).witness) {
            settled_ = result_.events;
        }
        return conclude();
    }

    /// A reading that the screen contradicts does not, unless the best one is contradicted too.
    bool addsUpUnder(const Conventions& conventions) {
        const Match match = run(conventions);
        return match.whole() && (!bestOnScreen_.values || (!settled_.empty() && result_.events == settled_) ||
                                 onScreen(match).values);
    }

    Match run(const Conventions& conventions) {
        const Version& version = versionFor(conventions);
        const bool guessing = !version.measured || cutShort_;
        current_ = &version;
        if (terms_->trusted.cap) {
            limited_.mercyCap = capIn(version.track);
        }
        const auto ran =
            runSevenSteps(*spec_, version.contributions, conventions, result_.events,
                          [this](int64_t chips, double mult) { return adoptedTotals(chips, mult); });
        result_.error = ran ? std::nullopt : std::optional(ran.error());
        result_.conventions = conventions;
        result_.mercyCap = spec_->mercyCap;
        result_.engineMomentMinChips = spec_->engineMomentMinChips;
        result_.blanks = {.engine = engineUntold_};
        if (guessing && result_.events.size() > 1) {
            return matchAroundBlanks(version);
        }
        // Most conventions make no difference to most hands.
        if (!version.witness && !settled_.empty() && result_.events == settled_) {
            return bestMatch_;
        }
        Match match =
            TrackMatcher(version.witness ? *version.witness : track_, terms_->exact && !version.witness)
                .match(result_.events);
        match.engine |= engineUntold_;
        return match;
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

    Audit& conclude() {
        result_.addsUp = bestMatch_.whole();
        result_.contributions = versionFor(best_).contributions;
        return result_;
    }

    void readScreen() {
        const auto untotalled = [](const RecordedEvent& event) { return !event.has(Field::Mult); };
        if (const Track* ui = terms_->ui;
            ui != nullptr && terms_->readings.anyOpen() &&
            std::any_of(track_.events.begin(), track_.events.end(), untotalled)) {
            screen_.emplace(*ui, false)
                .judgeScreen(readingOf(*ui, *ui, align(ui->events, ui->events), terms_->shownRounding),
                             terms_->shownRounding);
        }
    }

    /// Where the track leaves totals out, several readings add up, and the counters tell which the game has.
    Match onScreen(const Match& ofTrack) const {
        return screen_ && ofTrack.values && !result_.blanks.from ? screen_->match(result_.events)
                                                                 : Match{.values = ofTrack.values};
    }

    void search(std::span<const size_t> group, Conventions tried) {
        if ((bestMatch_.whole() && bestOnScreen_.values) || (group.empty() && tried == best_)) {
            return;
        }
        if (group.empty()) {
            const Match match = run(tried);
            const Match shown = onScreen(match);
            const bool asFar = match.values && (match.engine || !bestMatch_.whole());
            if ((match.whole() && !bestMatch_.whole() && !bestOnScreen_.reachesFurtherThan(shown)) ||
                match.reachesFurtherThan(bestMatch_) || (asFar && shown.reachesFurtherThan(bestOnScreen_))) {
                best_ = tried;
                bestMatch_ = match;
                bestOnScreen_ = shown;
            }
            return;
        }
        const ConventionField& field = conventionFields()[group[0]];
        const size_t first = field.get(tried);
        search(group.subspan(1), tried);
        for (size_t value = 0; value < field.values.size(); ++value) {
            if (value != first && (terms_->readings.others[group[0]] >> value & 1U) != 0) {
                field.set(tried, value);
                search(group.subspan(1), tried);
            }
        }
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
            readBack(*spec_, track, conventions, terms_->ui, firings_);
            return takeOnTrust(*spec_, *known_, firings_, version.contributions);
        };
        const auto read = [&](const Track& track) {
            version.track = track;
            complete(version.track, *spec_, conventions);
            version.measured = measures(version.track);
        };
        // Totals matter only where an amount or the cap has to be worked out from them.
        if (!terms_->trusted.cap && tellsAllAmounts(track_) && measures(track_)) {
            version.measured = true;
            version.track.clear();
            return version;
        }
        read(track_);
        // Rounded text would not add up with amounts that rules give exactly.
        if (!version.measured && !track_.beats.empty() && knowsOnlyPips()) {
            read(version.witness.emplace(
                withTotalsFromScreen(track_, *spec_, conventions, terms_->shownRounding)));
        }
        return version;
    }

    bool knowsOnlyPips() const {
        return std::all_of(known_->begin(), known_->end(), [](const auto& queue) {
            return std::all_of(queue.begin(), queue.end(),
                               [](const auto& firing) { return firing.type == EventType::PipScore; });
        });
    }

    void trustLimits() {
        limited_.mercyCap = terms_->trusted.cap ? noMercyCap : limited_.mercyCap;
        if (terms_->trusted.threshold) {
            const bool tagged = std::any_of(track_.events.begin(), track_.events.end(),
                                            [](const auto& event) { return event.values.engineMoment; });
            limited_.engineMomentMinChips = tagged ? anyChips : noEngineMoment;
            engineUntold_ = !hasField(track_, Field::EngineMoment);
        }
    }

    static double capIn(const Track& track) {
        const auto cap = std::find_if(track.events.begin(), track.events.end(),
                                      [](const auto& event) { return event.is(EventType::MercyCapFire); });
        const auto told =
            std::find_if(cap, track.events.end(), [](const auto& event) { return event.has(Field::Mult); });
        if (told != track.events.end()) {
            return told->values.mult;
        }
        // A cap that fired and was not recorded shows only in the score.
        const auto score = scoreOf(track);
        if (cap == track.events.end() || !score || !cap->has(Field::Chips) || cap->values.chips == 0) {
            return noMercyCap;
        }
        const bool halved = cap + 1 != track.events.end() && cap[1].is(EventType::DeathsHesitationFire);
        return static_cast<double>(*score) * (halved ? 2 : 1) / static_cast<double>(cap->values.chips);
    }

    /// The game's own last bit decides a score that ends in a half. Where amounts were not told, its totals
    /// are all that there is to go on.
    std::pair<int64_t, double> adoptedTotals(int64_t chips, double mult) const {
        const auto& events = (current_->witness ? *current_->witness : track_).events;
        const auto end = std::find_if(events.begin(), events.end(), [](const RecordedEvent& event) {
            return event.is(EventType::MercyCapFire) || event.is(EventType::FinalScore);
        });
        const bool capped = end != events.end() && end->is(EventType::MercyCapFire);
        const RecordedEvent* last =
            end == events.end() || (capped && end == events.begin()) ? nullptr : &end[capped ? -1 : 0];
        const bool told = last != nullptr && last->has(Field::Mult);
        if (current_->measured && !cutShort_) {
            return {chips, told && !terms_->exact && doublesAgree(mult, last->values.mult, false)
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
        const auto unmeasured =
            std::find_if(version.track.events.begin(), version.track.events.end(), [](const auto& event) {
                return !event.is(EventType::PipScore) && !(event.has(Field::Chips) && event.has(Field::Mult));
            });
        const auto archetype =
            std::find_if(result_.events.begin(), result_.events.end(),
                         [](const Event& event) { return event.type != EventType::PipScore; });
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
        return TrackMatcher(vouchable, false).match(result_.events);
    }

    const HandSpec* spec_ = nullptr;
    /// With the cap and the threshold that the track shows, if those are on trust.
    HandSpec limited_;
    const Contributions* known_ = nullptr;
    Track track_;
    const AuditTerms* terms_ = nullptr;
    bool cutShort_ = false;
    bool engineUntold_ = false;
    std::array<Version, 16> versions_;
    std::bitset<16> versionsRead_;
    std::vector<ReadFiring> firings_;
    const Version* current_ = nullptr;
    Audit result_;
    Conventions best_;
    /// The events that `settle` ended on, if `bestMatch_` is how the track itself matches them.
    Events settled_;
    Match bestMatch_;
    std::optional<TrackMatcher> screen_;
    Match bestOnScreen_;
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

Audit& Auditor::tryLikeliest() { return work_->tryLikeliest(); }

Audit& Auditor::settle() { return work_->settle(); }

bool Auditor::addsUpUnder(const Conventions& conventions) { return work_->addsUpUnder(conventions); }

Contributions pipsAlone(const HandSpec& spec) {
    Contributions known;
    for (size_t slot = 0; slot < spec.cards.size(); ++slot) {
        known.add(pipsOf(spec.cards[slot], slot));
    }
    forEachEffect(spec, [&](Place place, size_t slot, const Effect&) {
        known.unknown.push_back({place, static_cast<int32_t>(slot)});
    });
    return known;
}

Audit audit(const HandSpec& spec, const Track& track, AuditTerms terms) {
    terms.trusted = limitsNotIn(spec);
    return std::move(Auditor(spec, pipsAlone(spec), track, terms).settle());
}

} // namespace cascade
