#include "app/widgets/triage/report_list.h"

#include "app/widgets/look/labels.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace cascade::gui {
namespace {

class ReportCells : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Colours& c = colours();
        const QRect& cell = option.rect;
        if (option.state.testFlag(QStyle::State_HasFocus) || option.state.testFlag(QStyle::State_MouseOver)) {
            painter->fillRect(cell, c.selection);
        }
        painter->fillRect(cell.left(), cell.top(), cell.width(), 1, c.wash(c.text, 0.07F));
        const auto write = [&](const QString& text, const QFont& font, const QColor& ink,
                               Qt::Alignment side) {
            painter->setFont(font);
            painter->setPen(ink);
            painter->drawText(cell.adjusted(2, 4, -2, -3), static_cast<int>(side),
                              painter->fontMetrics().elidedText(text, Qt::ElideRight, cell.width() - 4));
        };
        const QString about = index.data(ReportModel::aboutRole).toString();
        write(index.data().toString(), option.font, c.text,
              about.isEmpty() ? Qt::AlignVCenter : Qt::AlignTop);
        write(about, scaledFont(option.font, 0.92), c.quiet, Qt::AlignBottom);
    }

    /// Every row is as high as the first, which has a comment if any has.
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool comments = !index.siblingAtRow(0).data(ReportModel::aboutRole).toString().isEmpty();
        return {1, (comments ? 2 : 1) * option.fontMetrics.lineSpacing() + 9};
    }
};

} // namespace

ReportList::ReportList() {
    setObjectName("triage-reports");
    setAccessibleName("Reports");
    setModel(&reports_);
    setItemDelegate(new ReportCells(this));
    setUniformItemSizes(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(&reports_, &ReportModel::modelReset, this, &QWidget::updateGeometry);
}

QSize ReportList::minimumSizeHint() const {
    constexpr int rowsInView = 3;
    return {1, std::min(reports_.rowCount(), rowsInView) * sizeHintForRow(0)};
}

} // namespace cascade::gui
