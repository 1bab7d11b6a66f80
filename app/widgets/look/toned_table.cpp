#include "app/widgets/look/toned_table.h"

#include "app/widgets/look/theme.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace cascade::gui {
namespace {

constexpr int cellPadding = 7;
constexpr int rowPadding = 10;

QFont fontFor(Tone tone, QFont font) {
    font.setBold(tone == Tone::Cause || tone == Tone::Heading);
    return font;
}

/// Words may be cut short, but numbers that do not fit their cell take more lines.
bool wraps(Tone tone, const QString& text, const QFontMetrics& metrics, int width) {
    const bool number = tone == Tone::Totals || tone >= Tone::Echo ||
                        (tone == Tone::Plain && !text.isEmpty() && text[0].isDigit());
    constexpr qsizetype longestWrapped = 100;
    return number && width > 0 && text.size() < longestWrapped && metrics.horizontalAdvance(text) > width;
}

QString breakable(QString text) { return text.replace(',', ",\u200b"); }

constexpr int wrapped = static_cast<int>(Qt::AlignVCenter) | static_cast<int>(Qt::TextWordWrap);

class TonedDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const auto tone = static_cast<Tone>(index.data(toneRole).toInt());
        const Colours& c = colours();
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected)) {
            paintChosen(*painter, option.rect, index.column() == 0, option.widget->hasFocus());
        } else if (tone == Tone::Heading) {
            painter->fillRect(option.rect, c.window);
        }
        painter->setFont(fontFor(tone, option.font));
        const QFontMetrics metrics = painter->fontMetrics();
        QRect area = option.rect.adjusted(cellPadding, 0, 2 - cellPadding, 0);
        QString text = index.data().toString();
        const bool tall = wraps(tone, text, metrics, area.width());
        text = tall ? breakable(text) : metrics.elidedText(text, Qt::ElideRight, area.width());
        if (tone == Tone::Cause || tone == Tone::Echo || tone == Tone::Supposed) {
            const QRectF inked = metrics.boundingRect(area, wrapped, text);
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(tone == Tone::Cause ? QPen(c.bad) : QPen(Qt::NoPen));
            painter->setBrush(c.wash(inkFor(tone)));
            painter->drawRoundedRect(inked.adjusted(-4.5, -2.5, 4.5, 2.5), 4, 4);
        }
        painter->setPen(inkFor(tone));
        if (const qsizetype times = text.indexOf(u'×'); tone == Tone::Totals && times >= 0 && !tall) {
            painter->setPen(c.chips);
            painter->drawText(area, Qt::AlignVCenter, text.left(times));
            area.setLeft(area.left() + metrics.horizontalAdvance(text.left(times)));
            text = text.mid(times);
            painter->setPen(c.mult);
        } else if (tone == Tone::Totals && times < 0) {
            painter->setPen(c.score);
        }
        painter->drawText(area, wrapped, text);
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const auto tone = static_cast<Tone>(index.data(toneRole).toInt());
        const QFontMetrics metrics(fontFor(tone, option.font));
        const QString text = index.data().toString();
        const QRect area = option.rect.adjusted(cellPadding, 0, 2 - cellPadding, 0);
        const int height = wraps(tone, text, metrics, area.width())
                               ? metrics.boundingRect(area, wrapped, breakable(text)).height()
                               : metrics.height();
        return {metrics.horizontalAdvance(text) + 2 * cellPadding, height + rowPadding};
    }
};

} // namespace

QColor inkFor(Tone tone) {
    const Colours& c = colours();
    switch (tone) {
    case Tone::Quiet:
    case Tone::Hitch: return c.quiet;
    case Tone::Engine: return c.score;
    case Tone::Echo: return c.caution;
    case Tone::Cause: return c.bad;
    case Tone::Supposed: return c.supposed;
    case Tone::Plain:
    case Tone::Heading:
    case Tone::Totals: break;
    }
    return c.text;
}

void paintChosen(QPainter& painter, const QRect& cell, bool first, bool focused) {
    const Colours& c = colours();
    painter.fillRect(cell, c.selection);
    if (first) {
        painter.fillRect(QRect(cell.topLeft(), QSize(3, cell.height())),
                         focused ? c.accent : c.wash(c.accent, 0.5F));
    }
}

void setUpTonedTable(QTableView& table) {
    table.setItemDelegate(new TonedDelegate(&table));
    table.setFrameShape(QFrame::NoFrame);
    table.setShowGrid(false);
    table.setTabKeyNavigation(false);
    table.setSelectionBehavior(QAbstractItemView::SelectRows);
    table.setSelectionMode(QAbstractItemView::SingleSelection);
    table.setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table.verticalHeader()->hide();
    table.verticalHeader()->setMinimumSectionSize(1);
    table.verticalHeader()->setDefaultSectionSize(table.fontMetrics().height() + rowPadding);
    table.horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table.horizontalHeader()->setHighlightSections(false);
    table.horizontalHeader()->setSectionsClickable(false);
}

} // namespace cascade::gui
