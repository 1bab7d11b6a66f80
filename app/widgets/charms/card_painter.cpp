#include "app/widgets/charms/card_painter.h"

#include "app/widgets/look/badge.h"
#include "app/widgets/look/labels.h"

#include <QPainter>

namespace cascade::gui {
namespace {

constexpr int cardPadding = 10;
constexpr int cardGap = 5;

std::pair<QString, QColor> assuranceBadge(const EffectCard& card) {
    const QString words = gui::displayText(card.assuranceWords());
    switch (card.assurance()) {
    case Assurance::Broken: return {"≠ " + words, colours().bad};
    case Assurance::NoRule:
    case Assurance::Thin: return {"? " + words, colours().caution};
    case Assurance::Unchecked: return {words, colours().quiet};
    case Assurance::Sure: break;
    }
    return {"✓ " + words, colours().good};
}

/// Takes its room from the left of `line`, if there is any.
void paintWords(QPainter& painter, QRect& line, const QString& text, const QColor& colour) {
    const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideRight, line.width());
    if (shown.size() < 2 && shown != text) {
        return;
    }
    painter.setPen(colour);
    painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine, shown);
    line.setLeft(line.left() + painter.fontMetrics().horizontalAdvance(shown) + 8);
}

/// The same for a badge. Half a number would mislead, so it keeps all its words or only its sign.
void placeBadge(QPainter& painter, QRect& line, const QString& text, const QColor& colour) {
    for (const QString& shown : {text, text.section(' ', 0, 0)}) {
        if (const int width = badgeSize(painter.fontMetrics(), shown).width(); width <= line.width()) {
            paintBadge(painter, line, shown, colour);
            return line.setLeft(line.left() + width + 6);
        }
    }
}

} // namespace

QSize CardPainter::sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const {
    return {1, 2 * option.fontMetrics.height() + 2 * cardPadding + cardGap + 2};
}

void CardPainter::paint(QPainter* painter, const QStyleOptionViewItem& option,
                        const QModelIndex& index) const {
    const EffectCard& card = model_.at(index.row());
    const Colours& c = colours();
    const bool chosen = option.state.testFlag(QStyle::State_Selected);
    const QRect frame = option.rect.adjusted(0, 0, -cardGap, -cardGap);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    const QColor edge = option.state.testFlag(QStyle::State_MouseOver) ? c.quiet : c.line;
    painter->setPen(QPen(chosen ? c.accent : edge, option.state.testFlag(QStyle::State_HasFocus) ? 2 : 1));
    painter->setBrush(chosen ? c.selection : c.base);
    painter->drawRoundedRect(QRectF(frame).adjusted(1, 1, -1, -1), 6, 6);

    const QRect inside = frame.adjusted(cardPadding + 2, cardPadding - 3, -cardPadding, 3 - cardPadding);
    const int height = option.fontMetrics.height() + 2;
    const QFont small = scaledFont(option.font, 0.9);
    const int chartWidth = std::max(inside.width() * 3 / 10,
                                    QFontMetrics(small).horizontalAdvance("fires in 100% of 1,000 hands"));
    QRect title(inside.left(), inside.top(), inside.width() - chartWidth - cardPadding, height);
    QRect rule = title.translated(0, inside.height() - height);
    const QRect bar(inside.right() - chartWidth, title.top(), chartWidth, height);
    QRect firing = bar.translated(0, inside.height() - height);

    painter->setFont(scaledFont(option.font, 1, true));
    paintWords(*painter, title, gui::displayText(card.effect.second.text()), c.text);
    paintBar(*painter, card, bar);
    painter->setFont(option.font);
    const bool hasWords = card.edit || card.assurance() != Assurance::NoRule;
    paintWords(*painter, rule, gui::displayText(card.sentence()),
               card.edit ? c.supposed : (hasWords ? c.text : c.quiet));
    const EffectLaws& laws = model_.lawsOn(card);
    if (!laws.sentence.empty()) {
        paintWords(*painter, rule, "·  " + gui::displayText(laws.sentence), c.quiet);
    }
    painter->setFont(small);
    paintWords(*painter, firing, gui::displayText(card.firingWords()), c.quiet);
    paintWords(*painter, title, gui::displayText(nameOf(card.effect.first)), c.quiet);
    if (card.edit) {
        placeBadge(*painter, title, "edited", c.supposed);
    }
    if (!laws.brokenAt.empty()) {
        placeBadge(*painter, title, "≠ law broken", c.bad);
    }
    // "Holds" is said of the rule, but beside a broken law it would read as a contradiction.
    if (laws.brokenAt.empty() || card.assurance() != Assurance::Sure) {
        const auto [badge, colour] = assuranceBadge(card);
        placeBadge(*painter, title, badge, colour);
    }
    painter->restore();
}

void CardPainter::paintBar(QPainter& painter, const EffectCard& card, QRect line) const {
    if (card.record.held == 0) {
        return;
    }
    const auto [least, most] = model_.worthRange(card.effect.first);
    const QString worth = worthText(card);
    const QString widest = QLocale(QLocale::English).toString(-std::max({most, -least, 1000.0}), 'f', 0);
    const int labelWidth =
        std::min(painter.fontMetrics().horizontalAdvance(widest) + 4, line.width() * 2 / 3);
    painter.setPen(colours().text);
    painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, worth);
    const QRectF track(line.left(), line.center().y() - 4, line.width() - labelWidth, 10);
    const auto along = [&, low = least, span = std::max(most - least, 1e-9)](double points) {
        return track.left() + (points - low) / span * track.width();
    };
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours().wash(colours().text, 0.07F));
    painter.drawRoundedRect(track, 2, 2);
    painter.setBrush(card.record.worth() < 0 ? colours().bad : colours().accent);
    painter.drawRoundedRect(
        QRectF(QPointF(along(0), track.top()), QPointF(along(card.record.worth()), track.bottom()))
            .normalized(),
        2, 2);
}

} // namespace cascade::gui
