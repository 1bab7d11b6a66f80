#include "app/widgets/table/card_table.h"

#include "app/session/hands/display_text.h"
#include "app/session/playback/playback.h"
#include "app/session/what_if/draft_items.h"
#include "app/widgets/look/context_menu.h"
#include "app/widgets/shell/hand_menus.h"
#include "app/widgets/shell/pictures.h"
#include "app/widgets/shell/workbench.h"
#include "app/widgets/what_if/part_menu.h"
#include "model/compare/event_words.h"
#include "model/verdict/short_numbers.h"

#include <QHelpEvent>
#include <QToolTip>

namespace cascade::gui {
namespace {

constexpr std::array counterFields{Field::Chips, Field::Mult, Field::Score};

std::array<QString, 3> counterTexts(const Track& track, size_t position) {
    std::array<QString, 3> texts;
    for (size_t i = 0; i < texts.size(); ++i) {
        const RecordedEvent& event = track.events[position];
        const Field field = event.has(shownFieldList[i]) ? shownFieldList[i] : counterFields[i];
        if (event.has(field) && (field != Field::Score || event.is(EventType::FinalScore))) {
            texts[i] = displayText(readable(valueOf(track, position, field))).left(64);
        }
    }
    return texts;
}

void installTable(Workbench& bench) {
    auto* table = new CardTable(bench);
    bench.addDock(tableDock, "Table", table, Qt::RightDockWidgetArea, true);
    addPictureExport(bench, "table", "&Table", table);
}

CASCADE_FEATURE(installTable, 20)

} // namespace

CardTable::CardTable(Workbench& bench) : session_(bench.session()) {
    setObjectName("table");
    setAccessibleName("Table");
    setAttribute(Qt::WA_OpaquePaintEvent);
    offerMenu(this, [this, &bench](QMenu& menu, QPoint at) {
        if (const TablePiece* piece = pieceAt(at)) {
            fillMenu(menu, bench, *piece);
        } else if (session_.cursor().hand() != nullptr) {
            addHandActions(menu, bench);
        }
    });
    connect(&session_.cursor(), &Cursor::timelineChanged, this, &CardTable::deal);
    connect(&session_.playback(), &Playback::changed, this, [this] {
        const std::pair beat(session_.cursor().row(), session_.playback().seenPosition());
        if (std::exchange(beat_, beat) != beat) {
            followBeat();
        }
    });
}

double CardTable::scale() const {
    return std::min(width() / naturalTableSize.width(), height() / naturalTableSize.height());
}

QRect CardTable::placeOf(const TablePiece& piece) const {
    return QTransform::fromScale(scale(), scale()).mapRect(piece.box).toRect();
}

void CardTable::deal() {
    const CheckedHandPtr subject = session_.whatIf().subject();
    const Timeline& timeline = timeline_ = withShortNumbers(session_.cursor().timeline());
    scene_ = subject
                 ? layOutTable(subject->evaluation, QSizeF(size()) / scale(), uiLaneOf(timeline).has_value())
                 : TableScene();
    widest_ = {};
    for (const Lane& lane : timeline.lanes) {
        for (size_t position = 0; position < lane.track.events.size(); ++position) {
            const auto texts = counterTexts(lane.track, position);
            std::transform(texts.begin(), texts.end(), widest_.begin(), widest_.begin(),
                           [](const QString& text, qsizetype most) { return std::max(text.size(), most); });
        }
    }
    moment_ = {};
    beat_ = {-2, -2};
    update();
}

void CardTable::followBeat() {
    const Timeline& timeline = timeline_;
    const int row = session_.cursor().row();
    moment_ = {};
    if (row >= 0) {
        const size_t lane = session_.whatIf().subjectLane();
        const Track& track = timeline.lanes[lane].track;
        if (const int position = positionUpTo(timeline, lane, row); position >= 0) {
            moment_.counters.texts = counterTexts(track, static_cast<size_t>(position));
        }
        if (const int position = timeline.rows[static_cast<size_t>(row)].cells[lane].position;
            position >= 0) {
            const RecordedEvent& event = moment_.event.emplace(track.events[static_cast<size_t>(position)]);
            const std::string amounts = amountsOf(event);
            const std::string via =
                event.has(Field::Via) ? ", via the " + std::string(event.values.via.text()) : "";
            moment_.engine = event.values.engineMoment;
            moment_.caption =
                moment_.engine ? "★ Engine moment: the dealer speaks"
                : event.is(EventType::FinalScore)
                    ? "Final score"
                    : displayText(capitalised(stepOf(event)) + via + (amounts.empty() ? "" : ": " + amounts));
        }
        if (!moment_.event) {
            moment_.caption = lane > 0 ? "No such event in the what-if" : "The rules give no such event";
        }
        moment_.counters.label = lane > 0 ? "What if" : uiLaneOf(timeline) ? "Expected" : "";
        addWhatWasSeen(moment_);
    }
    const auto spoken = [](const art::CounterRow& counters) {
        return QString("%1 chips %2, mult %3, score %4.")
            .arg(counters.label, counters.texts[0], counters.texts[1], counters.texts[2]);
    };
    setAccessibleDescription(moment_.caption + ". " + spoken(moment_.counters) +
                             (moment_.seen.label.isEmpty() ? "" : " " + spoken(moment_.seen)));
    update();
}

void CardTable::addWhatWasSeen(Moment& moment) const {
    const Timeline& timeline = timeline_;
    const auto lane = uiLaneOf(timeline);
    if (!lane) {
        return;
    }
    const Lane& ui = timeline.lanes[*lane];
    const int position = session_.playback().seenPosition();
    moment.seen.label = "Player saw";
    if (position >= 0) {
        const auto at = static_cast<size_t>(position);
        const WhatIf& whatIf = session_.whatIf();
        moment.seenEvent =
            whatIf.subjectLane() > 0
                ? afterEdits(ui.track.events[at], session_.cursor().hand()->hand.spec, whatIf.draft())
                : ui.track.events[at];
        moment.seen.texts = counterTexts(ui.track, at);
    }
    const bool atEnd =
        timeline.rows[static_cast<size_t>(session_.cursor().row())].event.is(EventType::FinalScore);
    if (ui.track.score && atEnd && moment.seen.texts[2].isEmpty()) {
        moment.seen.texts[2] = displayText(readable(FieldValue(*ui.track.score)));
    }
    // A UI that is faithful to a wrong harness is not at fault, but the player still saw a wrong number.
    const auto markWrong = [&](const Lane& witness, int at) {
        for (const Divergence& found : witness.comparison.divergences) {
            const bool here = found.position == at || (found.position < 0 && atEnd);
            for (size_t i = 0; i < counterFields.size() && here; ++i) {
                moment.seen.wrong[i] |= !moment.seen.texts[i].isEmpty() &&
                                        (found.field == counterFields[i] || found.field == shownFieldList[i]);
            }
            if (here && found.kind == DivergenceKind::Voice) {
                moment.caption = moment.engine ? "★ Engine moment, but the player heard no line"
                                               : "The dealer spoke out of turn";
            }
        }
    };
    markWrong(ui, position);
    if (const int row = position >= 0 ? rowOfEvent(timeline, *lane, position) : -1;
        row >= 0 && *ui.against > 0) {
        markWrong(timeline.lanes[*ui.against],
                  timeline.rows[static_cast<size_t>(row)].cells[*ui.against].position);
    }
}

void CardTable::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    art::paintFelt(painter, rect());
    if (scene_.counters.isEmpty()) {
        return;
    }
    painter.scale(scale(), scale());
    for (const bool lit : {false, true}) {
        for (const TablePiece& piece : scene_.pieces) {
            if (lit == (moment_.event && piece.causes(*moment_.event))) {
                art::paintPiece(painter, piece, lit, isSeen(piece));
            }
        }
    }
    art::paintCounters(painter, scene_.counters, moment_.counters, widest_, true);
    if (!scene_.seenCounters.isEmpty()) {
        art::paintCounters(painter, scene_.seenCounters, moment_.seen, widest_, false);
    }
    art::paintFitted(painter, scene_.caption, moment_.caption, 11, moment_.engine ? art::gold : art::faint,
                     moment_.engine);
}

void CardTable::resizeEvent(QResizeEvent* /*event*/) {
    deal();
    followBeat();
}

const TablePiece* CardTable::pieceAt(QPoint point) const {
    const auto found = std::find_if(scene_.pieces.begin(), scene_.pieces.end(),
                                    [&](const TablePiece& piece) { return placeOf(piece).contains(point); });
    return found != scene_.pieces.end() ? &*found : nullptr;
}

std::optional<int> CardTable::rowOf(const TablePiece& piece, int from) const {
    const size_t lane = session_.whatIf().subjectLane();
    for (size_t step = 0; step < timeline_.rows.size(); ++step) {
        const size_t row = (static_cast<size_t>(from) + step) % timeline_.rows.size();
        const int position = timeline_.rows[row].cells[lane].position;
        // A row that the what-if lacks counts the slots of the recorded hand.
        if (position >= 0 ? piece.causes(timeline_.lanes[lane].track.events[static_cast<size_t>(position)])
                          : lane == 0 && piece.causes(timeline_.rows[row].event)) {
            return static_cast<int>(row);
        }
    }
    return std::nullopt;
}

void CardTable::mousePressEvent(QMouseEvent* event) {
    const TablePiece* piece = event->button() == Qt::LeftButton ? pieceAt(event->pos()) : nullptr;
    Cursor& cursor = session_.cursor();
    if (piece != nullptr) {
        cursor.setRow(rowOf(*piece, cursor.row() + 1).value_or(cursor.row()));
    }
}

void CardTable::fillMenu(QMenu& menu, Workbench& bench, const TablePiece& piece) {
    menu.addAction("&Explain", this, [this, &bench, piece] {
        Cursor& cursor = session_.cursor();
        cursor.setRow(rowOf(piece, 0).value_or(cursor.row()));
        bench.action("show-why")->trigger();
    });
    if (const auto item = piece.item()) {
        addPartActions(menu, bench, inDraft(session_.whatIf().draft(), *item),
                       piece.kind == TablePiece::Kind::Sticker);
    }
}

bool CardTable::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const TablePiece* piece = pieceAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       plainToolTip(piece != nullptr ? piece->about : accessibleDescription()), this);
    return true;
}

} // namespace cascade::gui
