#include "app/widgets/table/table_moment.h"

#include "app/session/hands/display_text.h"
#include "app/session/playback/playback.h"
#include "app/session/what_if/draft_items.h"
#include "app/tasks/frames/piece_names.h"
#include "model/compare/event_words.h"
#include "model/scoring/dart_math.h"
#include "model/scoring/steps.h"
#include "model/text/numbers.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace cascade::gui {
namespace {

constexpr std::array counterFields{Field::Chips, Field::Mult, Field::Score};
/// Of a stranger's text on the table.
constexpr qsizetype mostLetters = 64;

std::array<QString, 3> counterTexts(const Track& track, size_t position) {
    std::array<QString, 3> texts;
    for (size_t i = 0; i < texts.size(); ++i) {
        const RecordedEvent& event = track.events[position];
        const Field field = event.has(shownFieldList[i]) ? shownFieldList[i] : counterFields[i];
        if (event.has(field) && (field != Field::Score || event.is(EventType::FinalScore))) {
            texts[i] = displayText(readable(valueOf(track, position, field))).left(mostLetters);
        }
    }
    return texts;
}

std::vector<Pop> popsOf(const RecordedEvent& event) {
    const Event& values = event.values;
    std::vector<Pop> pops;
    const auto add = [&](Field field, bool changes, Pop::Kind kind, const std::string& text) {
        if (event.knownType() && ownFields(values.type).has(field) && event.has(field) && changes) {
            pops.push_back({kind, displayText(text)});
        }
    };
    add(Field::AddChips, values.addChips != 0, Pop::Kind::Chips, signedGrouped(values.addChips));
    add(Field::AddMult, values.addMult != 0, Pop::Kind::Mult, withSign(readable(values.addMult)) + " mult");
    add(Field::XMult, true, Pop::Kind::XMult, "×" + readable(values.xMult));
    add(Field::Factor, true, Pop::Kind::Other, "factor " + readable(values.factor));
    add(Field::Mult, event.is(EventType::MercyCapFire), Pop::Kind::Other, "capped");
    return pops;
}

/// "Mirror copies Coin Purse for K♥: +4 mult"
QString captionOf(const TableMoment& moment, const TableScene& scene, ChosenRules chosen) {
    const RecordedEvent& event = *moment.event;
    if (event.is(EventType::FinalScore)) {
        return "Final score";
    }
    QString text = briefName(actorName(event, *chosen.rules));
    const bool ofACard = moment.arrow && moment.arrow->to->kind == TablePiece::Kind::Card;
    if (moment.arrow) {
        const QString link =
            moment.arrow->from->title + " " + moment.arrow->word + " " + moment.arrow->to->title;
        text = ofACard && moment.actor != moment.arrow->to ? link + ", for " + text : link;
    }
    if (const TablePiece* card = scene.find(TablePiece::Kind::Card, static_cast<size_t>(event.values.card));
        card != nullptr && event.has(Field::Card) && !ofACard && card != moment.actor) {
        text += " for " + card->title;
    }
    const std::string amounts = amountsOf(event);
    text += amounts.empty() ? "" : ": " + displayText(amounts);
    return moment.engine ? "★ " + text + ", and the dealer speaks" : text;
}

class MomentReader {
public:
    MomentReader(Session& session, const Timeline& timeline, const TableScene& scene,
                 const ScoredHand* scored)
        : session_(session), timeline_(timeline), scene_(scene), scored_(scored),
          row_(session.cursor().row()), whatIf_(session.whatIf().subjectLane() > 0) {}

    TableMoment read() {
        const Evaluation& hand = session_.whatIf().subject()->evaluation;
        moment_.counters.label = whatIf_ ? "What if" : uiLaneOf(timeline_) ? "Expected" : "";
        if (row_ >= 0) {
            addExpected(hand.chosen);
        }
        if (!hand.error && !scores(hand.spec()) && hand.events.size() <= 1 && hand.score() == 0) {
            moment_.counters.texts = {"0", "0", "0"};
            moment_.caption = "A " + displayText(nameOf(hand.spec().outcome)) + " scores nothing";
        }
        if (const auto lane = uiLaneOf(timeline_); lane && row_ >= 0) {
            addSeen(*lane);
        }
        return std::move(moment_);
    }

private:
    const TimelineRow& row() const { return timeline_.rows[static_cast<size_t>(row_)]; }

    void addExpected(ChosenRules chosen) {
        const size_t lane = session_.playback().lane();
        const Track& track = timeline_.lanes[lane].track;
        if (const int last = positionUpTo(timeline_, lane, row_); last >= 0) {
            moment_.counters.texts = counterTexts(track, static_cast<size_t>(last));
        }
        const int position = row().cells[lane].position;
        if (position < 0) {
            moment_.caption = whatIf_ ? "No such event in the what-if" : "The rules give no such event";
            return;
        }
        const RecordedEvent& event = moment_.event.emplace(track.events[static_cast<size_t>(position)]);
        moment_.before = position > 0 ? track.events[static_cast<size_t>(position - 1)].values
                                      : Event{.mult = event.values.mult - event.values.addMult};
        moment_.engine = event.values.engineMoment;
        // Where a charm and a card share the event, the charm acts.
        for (const TablePiece& piece : scene_.pieces) {
            moment_.actor = piece.actsIn(event) ? &piece : moment_.actor;
        }
        moment_.pops = popsOf(event);
        if (const int own = row().cells[session_.whatIf().subjectLane()].position;
            scored_ != nullptr && moment_.actor != nullptr &&
            static_cast<size_t>(own) < scored_->events.size()) {
            moment_.arrow = arrowFor(*scored_, static_cast<size_t>(own), *moment_.actor, scene_);
        }
        moment_.caption = captionOf(moment_, scene_, chosen);
    }

    void addSeen(size_t lane) {
        const Track& ui = timeline_.lanes[lane].track;
        const int position = session_.playback().seenPosition();
        moment_.seen.label = "Player saw";
        if (position >= 0) {
            const auto at = static_cast<size_t>(position);
            moment_.seenEvent = whatIf_ ? afterEdits(ui.events[at], session_.cursor().hand()->hand.spec,
                                                     session_.whatIf().draft())
                                        : ui.events[at];
            moment_.seen.texts = counterTexts(ui, at);
        }
        if (ui.score && row().event.is(EventType::FinalScore) && moment_.seen.texts[2].isEmpty()) {
            moment_.seen.texts[2] = displayText(readable(FieldValue(*ui.score)));
        }
        addSeenWords(timeline_.lanes[lane], position);
        markWrong(timeline_.lanes[lane], position);
        // A UI that is faithful to a wrong harness is not at fault, but the player still saw a wrong number.
        const int seenRow = position >= 0 ? rowOfEvent(timeline_, lane, position) : -1;
        std::vector<size_t> passed{lane};
        for (auto next = timeline_.lanes[lane].against; seenRow >= 0 && next && !contains(passed, *next);
             next = timeline_.lanes[*next].against) {
            passed.push_back(*next);
            markWrong(timeline_.lanes[*next],
                      timeline_.rows[static_cast<size_t>(seenRow)].cells[*next].position);
        }
    }

    void addSeenWords(const Lane& ui, int position) {
        QStringList parts;
        const auto add = [&](const char* title, Field field, const std::string& text) {
            const bool wrong = std::ranges::any_of(ui.comparison.divergences, [&](const Divergence& found) {
                return found.field == field && (field == Field::Preview || found.position == position);
            });
            moment_.seenWordsWrong |= wrong;
            parts << QString(wrong ? "≠ " : "") + title + " “" + shortened(displayText(text), mostLetters) +
                         "”";
        };
        if (const auto at = static_cast<size_t>(position);
            position >= 0 && ui.track.events[at].has(Field::ShownLabel)) {
            add("Pop-up", Field::ShownLabel, ui.track.beats[at].label);
        }
        if (ui.track.preview) {
            add("Preview", Field::Preview, *ui.track.preview);
        }
        moment_.seenWords = parts.join("   ·   ");
    }

    void markWrong(const Lane& witness, int position) {
        for (const Divergence& found : witness.comparison.divergences) {
            if (found.position != position &&
                (found.position >= 0 || !row().event.is(EventType::FinalScore))) {
                continue;
            }
            for (size_t i = 0; i < counterFields.size(); ++i) {
                moment_.seen.wrong[i] |=
                    !moment_.seen.texts[i].isEmpty() &&
                    (found.field == counterFields[i] || found.field == shownFieldList[i]);
            }
            if (found.kind == DivergenceKind::Voice) {
                moment_.caption = moment_.engine ? "★ Engine moment, but the player heard no line"
                                                 : "The dealer spoke out of turn";
            }
        }
    }

    Session& session_;
    const Timeline& timeline_;
    const TableScene& scene_;
    const ScoredHand* scored_;
    int row_;
    bool whatIf_;
    TableMoment moment_;
};

} // namespace

CounterRow TableMoment::countedTo(double share) const {
    CounterRow row = counters;
    if (!event || share >= 1) {
        return row;
    }
    const Event& after = event->values;
    const std::array<std::pair<double, double>, 3> spans{
        {{static_cast<double>(before.chips), static_cast<double>(after.chips)},
         {before.mult, after.mult},
         {0, static_cast<double>(after.score)}}};
    for (size_t i = 0; i < spans.size(); ++i) {
        const auto [from, to] = spans[i];
        if (const double value = std::lerp(from, to, share);
            from != to && std::isfinite(value) && !row.texts[i].isEmpty()) {
            row.texts[i] =
                displayText(counterFields[i] == Field::Mult ? readable(std::round(value * 10) / 10)
                                                            : grouped(clampToInt(std::round(value))));
            row.swell[i] = std::sin(share * std::numbers::pi);
        }
    }
    return row;
}

QString TableMoment::spoken() const {
    const auto words = [](const CounterRow& row) {
        return QString("%1 chips %2, mult %3, score %4.")
            .arg(row.label, row.texts[0], row.texts[1], row.texts[2]);
    };
    return (caption + ". " + words(counters) + (seen.label.isEmpty() ? "" : " " + words(seen)) + " " +
            seenWords)
        .trimmed();
}

TableMoment momentOf(Session& session, const Timeline& timeline, const TableScene& scene,
                     const ScoredHand* scored) {
    return session.whatIf().subject() ? MomentReader(session, timeline, scene, scored).read() : TableMoment();
}

std::array<qsizetype, 3> widestCounters(const Timeline& timeline) {
    std::array<qsizetype, 3> widest{};
    for (const Lane& lane : timeline.lanes) {
        for (size_t position = 0; position < lane.track.events.size(); ++position) {
            const auto texts = counterTexts(lane.track, position);
            std::ranges::transform(texts, widest, widest.begin(), [](const QString& text, qsizetype most) {
                return std::max(text.size(), most);
            });
        }
    }
    return widest;
}

} // namespace cascade::gui
