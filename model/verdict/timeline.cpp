#include "model/verdict/timeline.h"

#include "model/reference/completed_track.h"
#include "model/text/numbers.h"
#include "model/text/spelling.h"

#include <fmt/format.h>

#include <algorithm>
#include <list>

namespace cascade {
namespace {

/// Rows are inserted between others while lanes are added, so they are kept in a list.
class RowBuilder {
public:
    explicit RowBuilder(const std::vector<Lane>& lanes) : lanes_(lanes), rowOf_(lanes.size()) {}

    std::vector<TimelineRow> build() {
        for (size_t lane = 0; lane < lanes_.size(); ++lane) {
            placeEvents(lane);
        }
        for (size_t lane = 0; lane < lanes_.size(); ++lane) {
            placeFindings(lane);
        }
        return {rows_.begin(), rows_.end()};
    }

private:
    using Row = std::list<TimelineRow>::iterator;

    Row insert(Row before, const RecordedEvent& event) {
        return rows_.insert(before, {std::vector<TimelineCell>(lanes_.size()), event});
    }

    void placeEvents(size_t lane) {
        const Lane& own = lanes_[lane];
        auto next = rows_.begin();
        for (size_t position = 0; position < own.track.events.size(); ++position) {
            const RecordedEvent& event = own.track.events[position];
            const Alignment::Link link =
                lane > 0 ? own.comparison.alignment.link(position) : Alignment::Link{};
            Row row;
            if (link.reference != Alignment::none) {
                row = rowOf_[own.against.value_or(0)][static_cast<size_t>(link.reference)];
            } else if (next != rows_.end() && next->cells[0].position < 0 && next->cells[lane].position < 0 &&
                       sameStep(next->event, event)) {
                // Two lanes with the same extra event share its row.
                row = next;
            } else {
                row = insert(next, event);
            }
            row->cells[lane].position = static_cast<int>(position);
            rowOf_[lane].push_back(row);
            next = link.moved ? next : std::next(row);
        }
    }

    Row scoreRow() {
        const auto last = std::find_if(rows_.rbegin(), rows_.rend(), [](const TimelineRow& row) {
            return row.event.is(EventType::FinalScore);
        });
        return last != rows_.rend() ? std::prev(last.base()) : insert(rows_.end(), {.fields = {Field::Type}});
    }

    void placeFindings(size_t lane) {
        const Lane& own = lanes_[lane];
        if (own.track.score) {
            scoreRow();
        }
        for (size_t i = 0; i < own.comparison.divergences.size(); ++i) {
            const Divergence& found = own.comparison.divergences[i];
            Row row;
            if (found.kind == DivergenceKind::Missing || found.kind == DivergenceKind::Order) {
                row = rowOf_[*own.against][static_cast<size_t>(found.index)];
            } else {
                row = found.position >= 0 ? rowOf_[lane][static_cast<size_t>(found.position)] : scoreRow();
            }
            auto& findings = row->cells[lane].findings;
            const auto firstEcho = std::ranges::find_if(
                findings, [&](size_t other) { return own.comparison.divergences[other].echo; });
            findings.insert(found.echo ? findings.end() : firstEcho, i);
            row->hasFinding = true;
            row->hasCause |= !found.echo;
        }
        for (const Hitch& hitch : own.comparison.hitches) {
            rowOf_[lane][static_cast<size_t>(hitch.position)]->cells[lane].hitch = hitch;
        }
    }

    const std::vector<Lane>& lanes_;
    std::list<TimelineRow> rows_;
    /// By lane and position.
    std::vector<std::vector<Row>> rowOf_;
};

} // namespace

std::optional<size_t> Timeline::firstDivergence() const {
    for (const auto flag : {&TimelineRow::hasCause, &TimelineRow::hasFinding}) {
        const auto row = std::ranges::find_if(rows, [&](const auto& r) { return r.*flag; });
        if (row != rows.end()) {
            return static_cast<size_t>(row - rows.begin());
        }
    }
    return std::nullopt;
}

Timeline layOut(std::vector<Lane> lanes) {
    std::vector<TimelineRow> rows = RowBuilder(lanes).build();
    return {std::move(lanes), std::move(rows)};
}

TrackId laneReference(TrackId track, const Hand& hand, const Verdict& verdict) {
    if (const PairResult* other = verdict.beyondTheReference(track);
        other != nullptr && track != TrackId::Resolver) {
        return other->against;
    }
    const Track* harness = hand.track(TrackId::Harness);
    if (track != TrackId::Ui || harness == nullptr || !harness->hasEvents) {
        return TrackId::Resolver;
    }
    for (const Culprit culprit : {Culprit::Ui, Culprit::Game}) {
        const PairResult* evidence = verdict.blame.has(culprit) ? verdict.evidenceAgainst(culprit) : nullptr;
        if (evidence != nullptr && evidence->against != TrackId::Harness) {
            return TrackId::Resolver;
        }
    }
    return TrackId::Harness;
}

std::vector<Lane> lanesOf(const Hand& hand, const Track& resolver, const Verdict& verdict,
                          const CompareContext& context) {
    std::vector<Lane> lanes{{.name = "Resolver", .track = resolver, .id = TrackId::Resolver}};
    for (const TrackId id : recordedTracks) {
        const Track* track = hand.track(id);
        if (track == nullptr) {
            continue;
        }
        const TrackId heldTo = laneReference(id, hand, verdict);
        // A bare score has no rows to align with, so its findings go on the reference's.
        const bool bare = heldTo != TrackId::Resolver && !hand.track(heldTo)->hasEvents;
        const auto against =
            bare ? 0 : static_cast<size_t>(std::ranges::find(lanes, heldTo, &Lane::id) - lanes.begin());
        const Comparison* known = verdict.find(id, *lanes[against].id);
        Comparison comparison =
            known != nullptr ? *known : compare(lanes[against].track, *track, context, id == TrackId::Ui);
        if (bare) {
            comparison.divergences = verdict.find(id, heldTo)->divergences;
            for (Divergence& found : comparison.divergences) {
                found.index = static_cast<int>(finalScoreAt(resolver).value_or(resolver.events.size()));
            }
        }
        lanes.push_back(
            {capitalised(std::string(spokenName(id))), *track, against, std::move(comparison), id});
    }
    return lanes;
}

void addLane(std::vector<Lane>& lanes, std::string name, Track track, size_t against,
             const CompareContext& context) {
    Comparison comparison = compare(lanes[against].track, track, context);
    lanes.push_back({std::move(name), std::move(track), against, std::move(comparison)});
}

void holdFirstLaneTo(size_t approved, std::vector<Lane>& lanes, const CompareContext& context) {
    Comparison since = compare(lanes[approved].track, lanes[0].track, context, false);
    if (since.agrees() || lanes[approved].against != 0) {
        return;
    }
    lanes[0].against = approved;
    lanes[0].comparison = std::move(since);
    for (size_t lane = 1; lane < lanes.size(); ++lane) {
        Lane& own = lanes[lane];
        if (own.against == 0 && !own.comparison.agrees() &&
            compare(lanes[approved].track, own.track, context, own.id == TrackId::Ui).agrees()) {
            own.against.reset();
            own.track = completed(own.track, context.spec, context.conventions);
            own.comparison.divergences.clear();
        }
    }
}

std::string cellText(const Timeline& timeline, size_t row, size_t lane) {
    const Lane& own = timeline.lanes[lane];
    const TimelineCell& cell = timeline.rows[row].cells[lane];
    const bool scoreRow = timeline.rows[row].event.is(EventType::FinalScore);
    std::optional<std::string> exactMult;
    for (const size_t index : cell.findings) {
        const Divergence& found = own.comparison.divergences[index];
        if (found.kind == DivergenceKind::Missing) {
            return "missing";
        }
        if ((found.field == Field::ShownLabel || found.field == Field::Preview) &&
            index == cell.findings.front()) {
            return (found.field == Field::Preview ? "preview " : "pop-up ") + readable(found.actual);
        }
        if (found.field == Field::Mult) {
            exactMult = readablePair(found.expected, found.actual).second;
        }
        if (found.field == Field::Score) {
            return "score " + readable(found.actual);
        }
    }
    if (cell.position < 0) {
        return scoreRow && own.track.score ? "score " + grouped(*own.track.score) : "";
    }
    const auto position = static_cast<size_t>(cell.position);
    const RecordedEvent& event = own.track.events[position];
    const auto text = [&](Field shown, Field field) {
        return readable(valueOf(own.track, position, event.has(shown) ? shown : field));
    };
    const auto hasEither = [&](Field shown, Field field) { return event.has(shown) || event.has(field); };
    const bool counterWrong = std::ranges::any_of(cell.findings, [&](size_t index) {
        return own.comparison.divergences[index].field != Field::ShownScore;
    });
    const std::string score =
        scoreRow && hasEither(Field::ShownScore, Field::Score) ? text(Field::ShownScore, Field::Score) : "";
    if (!score.empty() && !counterWrong) {
        return "score " + score;
    }
    std::string totals =
        hasEither(Field::ShownChips, Field::Chips) ? text(Field::ShownChips, Field::Chips) : "";
    if (hasEither(Field::ShownMult, Field::Mult)) {
        totals += totals.empty() ? "" : " ";
        totals += event.has(Field::ShownMult) ? own.track.beats[position].mult
                                              : "× " + exactMult.value_or(readable(event.values.mult));
    }
    return score.empty() ? totals : fmt::format("{} = {}", totals, score);
}

} // namespace cascade
