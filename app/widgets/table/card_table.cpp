#include "app/widgets/table/card_table.h"

#include "app/session/hands/display_text.h"
#include "app/session/playback/playback.h"
#include "app/session/what_if/draft_items.h"
#include "app/widgets/look/context_menu.h"
#include "app/widgets/look/theme.h"
#include "app/widgets/look/tool_tips.h"
#include "app/widgets/shell/hand_menus.h"
#include "app/widgets/table/beat_art.h"
#include "app/widgets/table/counter_art.h"
#include "app/widgets/table/table_art.h"
#include "app/widgets/what_if/part_menu.h"
#include "model/verdict/short_numbers.h"

#include <QApplication>
#include <QMouseEvent>

#include <algorithm>
#include <cmath>

namespace cascade::gui {
namespace {

constexpr auto charmKind = TablePiece::Kind::Arcanum;
constexpr std::pair noBeat(-2, -2);
constexpr QPainter::RenderHints smoothly =
    QPainter::Antialiasing | QPainter::TextAntialiasing | QPainter::SmoothPixmapTransform;

} // namespace

CardTable::CardTable(Workbench& bench, QAction* bestOrder) : session_(bench.session()) {
    setObjectName("table");
    setAccessibleName("Table");
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    bestOrder_->setObjectName("best-order-button");
    bestOrder_->setDefaultAction(bestOrder);
    bestOrder_->setCursor(Qt::ArrowCursor);
    bestOrder_->setFocusPolicy(Qt::TabFocus);
    bestOrder_->setStyleSheet("QToolButton { color: #fdfaf2; background: #40000000; border: 1px solid "
                              "#55ffffff; border-radius: 5px; padding: 1px 4px }"
                              "QToolButton:hover, QToolButton:focus { border-color: #ffd25e }");
    connect(bestOrder, &QAction::enabledChanged, this, &CardTable::layOut);
    offerMenu(this, [this, &bench](QMenu& menu, QPoint at) {
        const bool byKey = hasFocus() && at == rect().center();
        if (const TablePiece* piece = byKey ? chosen() : pieceAt(at)) {
            fillMenu(menu, bench, *piece);
        } else if (session_.cursor().hand() != nullptr) {
            addHandActions(menu, bench);
        }
    });
    offerToolTip(this, [this](QPoint at) {
        const TablePiece* piece = pieceAt(at);
        return piece != nullptr ? piece->toolTip : moment_.spoken();
    });
    connect(&session_.cursor(), &Cursor::timelineChanged, this, &CardTable::deal);
    connect(&session_.playback(), &Playback::changed, this, &CardTable::followPlayback);
    followTheme(this, [this] { atRest_ = {}; });
}

double CardTable::scale() const {
    // On a large table the lettering grows more slowly than the pieces do.
    constexpr double growth = 0.6;
    const double fit = std::min(width() / naturalTableSize.width(), height() / naturalTableSize.height());
    return std::max(0.01, std::min(fit, std::pow(fit, growth)));
}

QRect CardTable::placeOf(const TablePiece& piece) const {
    return QTransform::fromScale(scale(), scale()).mapRect(piece.box).toRect();
}

CounterRow CardTable::counters() const { return moment_.countedTo(art::countedShare(progress_)); }

void CardTable::deal() {
    scored_.reset();
    subject_ = session_.whatIf().subject();
    timeline_ = withShortNumbers(session_.cursor().timeline());
    widest_ = widestCounters(timeline_);
    grip_.reset();
    scene_ = {};
    if (subject_) {
        const Evaluation& hand = subject_->evaluation;
        if (!hand.error || overflowed(hand)) {
            scored_.emplace(hand, *subject_->settings);
        }
        const bool byRules = hand.expected && session_.playback().lane() != session_.whatIf().subjectLane();
        scene_.pieces = tablePiecesOf(hand, byRules ? *hand.expected : static_cast<const Reference&>(hand));
    }
    // Playback has not yet moved to the new row, and will say when it has.
    beat_ = noBeat;
    layOut();
}

void CardTable::layOut() {
    const bool withButton = bestOrder_->defaultAction()->isEnabled();
    const QSize button = withButton ? bestOrder_->sizeHint() : QSize(0, 0);
    bestOrder_->setVisible(withButton);
    bestOrder_->setGeometry(
        {QPoint(width() - button.width() - qRound(8 * scale()), qRound(5 * scale())), button});
    if (subject_) {
        const auto lane = uiLaneOf(timeline_);
        const Track* ui = lane ? &timeline_.lanes[*lane].track : nullptr;
        scene_ = layOutTable(std::move(scene_.pieces), subject_->evaluation.spec(),
                             {.size = QSizeF(size()) / scale(),
                              .button = QSizeF(button) / scale(),
                              .seenCounters = ui != nullptr,
                              .seenWords = ui != nullptr && (ui->preview || ui->records(Field::ShownLabel))});
    }
    // The pieces have kept their addresses, so a moment that was current still is.
    if (beat_ == noBeat) {
        moment_ = {};
    }
    atRest_ = {};
    update();
}

void CardTable::followPlayback() {
    const Playback& playback = session_.playback();
    const std::pair beat(session_.cursor().row(), playback.seenPosition());
    if (std::exchange(beat_, beat) != beat) {
        moment_ = momentOf(session_, timeline_, scene_, scored_ ? &*scored_ : nullptr);
        setAccessibleDescription(moment_.spoken());
        update();
    }
    if (const double progress = playback.beatProgress().value_or(1);
        std::exchange(progress_, progress) != progress) {
        update();
    }
}

void CardTable::paintAtRest(QPainter& painter) const {
    art::paintFelt(painter, rect());
    painter.setRenderHints(smoothly);
    painter.setFont(font());
    painter.scale(scale(), scale());
    for (const TablePiece& piece : scene_.pieces) {
        if (!dragging() || piece.kind != charmKind) {
            art::paintPiece(painter, piece);
        }
    }
    for (const TotalBadge& total : scene_.totals) {
        art::paintTotal(painter, total);
    }
}

void CardTable::paintDrag(QPainter& painter) const {
    TablePiece held = scene_.pieces[grip_->piece];
    const size_t drop = dropSlot();
    for (TablePiece piece : scene_.pieces) {
        if (piece.kind == charmKind && piece.slot != held.slot) {
            // The others close up behind it and make room where it would land.
            const size_t closedUp = piece.slot - (piece.slot > held.slot ? 1 : 0);
            piece.box = scene_.find(charmKind, closedUp + (closedUp >= drop ? 1 : 0))->box;
            art::paintPiece(painter, piece);
        }
    }
    art::paintPlate(painter, scene_.find(charmKind, drop)->box, QColor(0, 0, 0, 50),
                    QPen(QColor(art::gold), 1.2, Qt::DashLine), 6);
    held.box = draggedBox();
    art::paintPiece(painter, held);
}

void CardTable::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    // An exported picture has more pixels than the screen.
    if (const double ratio = painter.deviceTransform().m11(); atRest_.size() != size() * ratio) {
        atRest_ = QPixmap(size() * ratio);
        atRest_.setDevicePixelRatio(ratio);
        QPainter still(&atRest_);
        paintAtRest(still);
    }
    painter.drawPixmap(0, 0, atRest_);
    if (const QPoint jolt = (art::joltOf(moment_, progress_) * scale()).toPoint(); !jolt.isNull()) {
        painter.translate(jolt);
        painter.drawPixmap(0, 0, atRest_);
    }
    if (!subject_) {
        return;
    }
    painter.setRenderHints(smoothly);
    painter.scale(scale(), scale());
    art::paintCounters(painter, scene_.counters, counters(), widest_, true);
    if (!scene_.seenCounters.isEmpty()) {
        art::paintCounters(painter, scene_.seenCounters, moment_.seen, widest_, false);
    }
    art::paintFitted(painter, scene_.seenWords, moment_.seenWords, 10,
                     moment_.seenWordsWrong ? art::alarm : art::faint, moment_.seenWordsWrong);
    art::paintFitted(painter, scene_.caption.adjusted(0, 0, -4, 0), moment_.caption, 11.5,
                     moment_.engine ? art::gold : art::ivory, moment_.engine, Qt::AlignLeft);
    if (dragging()) {
        return paintDrag(painter);
    }
    art::paintBeat(painter, scene_, QSizeF(size()) / scale(), moment_, progress_);
    if (const TablePiece* piece = hasFocus() ? chosen() : nullptr) {
        art::paintPlate(painter, piece->box.adjusted(-3, -3, 3, 3), Qt::NoBrush,
                        QPen(QColor(art::ivory), 1.6), 8);
    }
}

void CardTable::resizeEvent(QResizeEvent* /*event*/) { layOut(); }

const TablePiece* CardTable::pieceAt(QPoint point) const {
    return firstWhere(scene_.pieces, [&](const TablePiece& piece) { return placeOf(piece).contains(point); });
}

const TablePiece* CardTable::chosen() const {
    const TablePiece* piece = chosen_ ? scene_.find(chosen_->first, chosen_->second) : nullptr;
    piece = piece != nullptr ? piece : scene_.find(charmKind, 0);
    return piece != nullptr || scene_.pieces.empty() ? piece : &scene_.pieces.front();
}

void CardTable::choose(const TablePiece* piece) {
    chosen_.emplace(piece->kind, piece->slot);
    setAccessibleDescription(piece->toolTip);
    update();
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

void CardTable::goToNextEventOf(const TablePiece& piece) {
    Cursor& cursor = session_.cursor();
    cursor.setRow(rowOf(piece, cursor.row() + 1).value_or(cursor.row()));
}

QRectF CardTable::draggedBox() const {
    return scene_.pieces[grip_->piece].box.translated(QPointF(*grip_->draggedTo - grip_->start) / scale());
}

size_t CardTable::dropSlot() const {
    const auto distance = [held = draggedBox().center()](const TablePiece& piece) {
        return std::pair(piece.kind != charmKind, QLineF(held, piece.box.center()).length());
    };
    return std::ranges::min_element(scene_.pieces, {}, distance)->slot;
}

void CardTable::mousePressEvent(QMouseEvent* event) {
    if (const TablePiece* piece = event->button() == Qt::LeftButton ? pieceAt(event->pos()) : nullptr) {
        grip_ = Grip{static_cast<size_t>(piece - scene_.pieces.data()), event->pos()};
    }
}

void CardTable::mouseMoveEvent(QMouseEvent* event) {
    const TablePiece* piece = grip_ ? &scene_.pieces[grip_->piece] : pieceAt(event->pos());
    const bool movable = piece != nullptr && piece->kind == charmKind && scene_.find(charmKind, 1) != nullptr;
    if (grip_ && movable &&
        (dragging() ||
         (event->pos() - grip_->start).manhattanLength() >= QApplication::startDragDistance())) {
        if (!std::exchange(grip_->draggedTo, event->pos())) {
            atRest_ = {};
        }
        update();
    }
    setCursor(dragging() ? Qt::ClosedHandCursor : movable ? Qt::OpenHandCursor : Qt::ArrowCursor);
}

void CardTable::mouseReleaseEvent(QMouseEvent* event) {
    if (!grip_ || event->button() != Qt::LeftButton) {
        return;
    }
    const TablePiece& piece = scene_.pieces[grip_->piece];
    if (!dragging()) {
        grip_.reset();
        return goToNextEventOf(piece);
    }
    // Letting go off the table changes nothing.
    const size_t drop = rect().contains(event->pos()) ? dropSlot() : piece.slot;
    grip_.reset();
    atRest_ = {};
    unsetCursor();
    update();
    if (drop != piece.slot) {
        moveCharm(session_.whatIf(), piece.slot, drop);
    }
}

void CardTable::shiftCharm(size_t slot, int step) {
    if (const TablePiece* other = scene_.find(charmKind, slot + static_cast<size_t>(step))) {
        chosen_.emplace(charmKind, other->slot);
        moveCharm(session_.whatIf(), slot, other->slot);
    }
}

void CardTable::keyPressEvent(QKeyEvent* event) {
    const TablePiece* piece = chosen();
    const int step = event->key() == Qt::Key_Down ? 1 : event->key() == Qt::Key_Up ? -1 : 0;
    const bool enters = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (piece == nullptr || (step == 0 && !enters)) {
        QWidget::keyPressEvent(event);
    } else if (enters) {
        goToNextEventOf(*piece);
    } else if (!event->modifiers().testFlag(Qt::AltModifier)) {
        const auto count = std::ssize(scene_.pieces);
        choose(scene_.pieces.data() + (piece - scene_.pieces.data() + step + count) % count);
    } else if (piece->kind == charmKind) {
        shiftCharm(piece->slot, step);
    }
}

void CardTable::fillMenu(QMenu& menu, Workbench& bench, const TablePiece& piece) {
    menu.addAction("&Explain", this, [this, &bench, piece] {
        // The last event tells why a piece did nothing.
        session_.cursor().setRow(rowOf(piece, 0).value_or(static_cast<int>(timeline_.rows.size())));
        bench.action("show-why")->trigger();
    });
    for (const auto& [title, step] : {std::pair{"Move &Left", -1}, {"Move &Right", 1}}) {
        if (piece.kind == charmKind &&
            scene_.find(charmKind, piece.slot + static_cast<size_t>(step)) != nullptr) {
            menu.addAction(title, this, [this, slot = piece.slot, by = step] { shiftCharm(slot, by); });
        }
    }
    if (const auto item = itemOf(piece.kind, piece.slot)) {
        addPartActions(menu, bench, inDraft(session_.whatIf().draft(), *item),
                       piece.kind == TablePiece::Kind::Sticker);
    }
}

} // namespace cascade::gui
