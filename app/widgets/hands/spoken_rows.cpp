#include "app/widgets/hands/spoken_rows.h"

#include "app/itemmodels/hand_list_model.h"
#include "app/widgets/hands/hand_rows_view.h"

#include <QAccessibleWidget>

#include <map>

namespace cascade::gui {
namespace {

class SpokenCell : public QAccessibleInterface, public QAccessibleTableCellInterface {
public:
    SpokenCell(HandRowsView& view, int row, int column) : view_(view), row_(row), column_(column) {}

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::TableCellInterface ? static_cast<QAccessibleTableCellInterface*>(this)
                                                       : nullptr;
    }
    bool isValid() const override { return index().isValid(); }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return parent()->window(); }
    QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(&view_); }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QString text(QAccessible::Text which) const override {
        return which == QAccessible::Name          ? index().data().toString()
               : which == QAccessible::Description ? index().data(Qt::AccessibleDescriptionRole).toString()
                                                   : QString();
    }
    void setText(QAccessible::Text /*which*/, const QString& /*text*/) override {}
    QRect rect() const override {
        return view_.visualRect(index()).translated(view_.viewport()->mapToGlobal(QPoint()));
    }
    QAccessible::Role role() const override { return QAccessible::Cell; }
    QAccessible::State state() const override {
        QAccessible::State state;
        state.selectable = state.focusable = true;
        state.selected = isSelected();
        state.focused = isSelected() && column_ == HandListModel::NameColumn && view_.hasFocus();
        state.offscreen = !view_.viewport()->rect().intersects(view_.visualRect(index()));
        return state;
    }

    bool isSelected() const override { return view_.currentIndex().row() == row_; }
    QList<QAccessibleInterface*> columnHeaderCells() const override { return {}; }
    QList<QAccessibleInterface*> rowHeaderCells() const override { return {}; }
    int columnIndex() const override { return column_; }
    int rowIndex() const override { return row_; }
    int columnExtent() const override { return 1; }
    int rowExtent() const override { return 1; }
    QAccessibleInterface* table() const override { return parent(); }

private:
    QModelIndex index() const { return view_.model()->index(row_, view_.shownColumns().value(column_, -1)); }

    HandRowsView& view_;
    int row_;
    int column_;
};

class SpokenRows : public QAccessibleWidget, public QAccessibleTableInterface {
public:
    explicit SpokenRows(HandRowsView& view) : QAccessibleWidget(&view, QAccessible::Table), view_(view) {}
    ~SpokenRows() override {
        for (const auto& cell : cells_) {
            QAccessible::deleteAccessibleInterface(cell.second);
        }
    }

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::TableInterface ? static_cast<QAccessibleTableInterface*>(this)
                                                   : QAccessibleWidget::interface_cast(type);
    }
    int childCount() const override { return rowCount() * columnCount(); }
    QAccessibleInterface* child(int index) const override {
        return cellAt(index / columnCount(), index % columnCount());
    }
    int indexOfChild(const QAccessibleInterface* child) const override {
        const auto* cell = dynamic_cast<const SpokenCell*>(child);
        return cell != nullptr ? cell->rowIndex() * columnCount() + cell->columnIndex() : -1;
    }
    QAccessibleInterface* childAt(int x, int y) const override {
        const QModelIndex index = view_.indexAt(view_.viewport()->mapFromGlobal(QPoint(x, y)));
        return cellAt(index.row(), static_cast<int>(view_.shownColumns().indexOf(index.column())));
    }
    QAccessibleInterface* focusChild() const override {
        return cellAt(view_.currentIndex().row(), HandListModel::NameColumn);
    }

    QAccessibleInterface* cellAt(int row, int column) const override {
        if (row < 0 || row >= rowCount() || column < 0 || column >= columnCount()) {
            return nullptr;
        }
        const auto [cell, fresh] = cells_.try_emplace({row, column});
        if (fresh) {
            cell->second = QAccessible::registerAccessibleInterface(new SpokenCell(view_, row, column));
        }
        return QAccessible::accessibleInterface(cell->second);
    }
    QAccessibleInterface* caption() const override { return nullptr; }
    QAccessibleInterface* summary() const override { return nullptr; }
    QString columnDescription(int column) const override {
        return view_.model()->headerData(view_.shownColumns().value(column, -1), Qt::Horizontal).toString();
    }
    QString rowDescription(int row) const override {
        return view_.model()->index(row, 0).data(Qt::AccessibleDescriptionRole).toString();
    }
    int columnCount() const override { return static_cast<int>(view_.shownColumns().size()); }
    int rowCount() const override { return view_.model()->rowCount(); }
    int selectedRowCount() const override { return view_.currentIndex().isValid() ? 1 : 0; }
    int selectedColumnCount() const override { return 0; }
    int selectedCellCount() const override { return selectedRowCount() * columnCount(); }
    QList<int> selectedRows() const override {
        return QList<int>(selectedRowCount(), view_.currentIndex().row());
    }
    QList<int> selectedColumns() const override { return {}; }
    QList<QAccessibleInterface*> selectedCells() const override {
        QList<QAccessibleInterface*> cells;
        for (int column = 0; column < selectedCellCount(); ++column) {
            cells << cellAt(view_.currentIndex().row(), column);
        }
        return cells;
    }
    bool isRowSelected(int row) const override { return row == view_.currentIndex().row(); }
    bool isColumnSelected(int /*column*/) const override { return false; }
    bool selectRow(int row) override {
        view_.setCurrentIndex(view_.model()->index(row, 0));
        return isRowSelected(row);
    }
    bool selectColumn(int /*column*/) override { return false; }
    bool unselectRow(int /*row*/) override { return false; }
    bool unselectColumn(int /*column*/) override { return false; }
    /// A cell stands for a position, not for a hand, so none goes stale.
    void modelChange(QAccessibleTableModelChangeEvent* /*event*/) override {}

private:
    HandRowsView& view_;
    mutable std::map<std::pair<int, int>, QAccessible::Id> cells_;
};

QAccessibleInterface* spokenRowsFor(const QString& /*className*/, QObject* object) {
    auto* view = qobject_cast<HandRowsView*>(object);
    return view != nullptr ? new SpokenRows(*view) : nullptr;
}

} // namespace

void speakRowsOf(HandRowsView& view) {
    QAccessible::installFactory(spokenRowsFor);
    const auto tell = [&view] {
        if (QAccessible::isActive()) {
            QAccessibleTableModelChangeEvent event(&view, QAccessibleTableModelChangeEvent::ModelReset);
            QAccessible::updateAccessibility(&event);
        }
    };
    QObject::connect(view.model(), &QAbstractItemModel::modelReset, &view, tell);
    QObject::connect(view.model(), &QAbstractItemModel::rowsInserted, &view, tell);
    // A row that was far away is read a moment after it gets the focus.
    QObject::connect(view.model(), &QAbstractItemModel::dataChanged, &view, [&view] {
        if (QAccessible::isActive() && view.currentIndex().isValid()) {
            QAccessibleEvent event(QAccessible::queryAccessibleInterface(&view)->focusChild(),
                                   QAccessible::NameChanged);
            QAccessible::updateAccessibility(&event);
        }
    });
}

void announceCurrentRow(HandRowsView& view) {
    if (QAccessible::isActive() && view.hasFocus() && view.currentIndex().isValid()) {
        QAccessibleEvent event(&view, QAccessible::Focus);
        event.setChild(view.currentIndex().row() * static_cast<int>(view.shownColumns().size()) +
                       HandListModel::NameColumn);
        QAccessible::updateAccessibility(&event);
    }
}

} // namespace cascade::gui
