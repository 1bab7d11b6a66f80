#pragma once

#include <QAbstractTableModel>

namespace cascade::gui {

/// A table with a fixed number of titled columns. A subclass gives `rows` and `data`.
class FlatModel : public QAbstractTableModel {
public:
    int rowCount(const QModelIndex& parent = {}) const final {
        return parent.isValid() ? 0 : static_cast<int>(rows());
    }
    int columnCount(const QModelIndex& parent = {}) const final {
        return parent.isValid() ? 0 : static_cast<int>(titles_.size());
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
            return {};
        }
        if (role == Qt::TextAlignmentRole) {
            return static_cast<int>((holdsFigures(section) ? Qt::AlignRight : Qt::AlignLeft) |
                                    Qt::AlignVCenter);
        }
        return role == Qt::DisplayRole ? titles_[section] : QVariant();
    }

    /// Tells the views that any cell may have changed, though the rows are the same.
    void refreshCells() {
        if (rowCount() > 0) {
            emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        }
    }

protected:
    /// The columns among `figures` are aligned right.
    explicit FlatModel(QStringList titles, QList<int> figures = {}, QObject* parent = nullptr)
        : QAbstractTableModel(parent), titles_(std::move(titles)), figures_(std::move(figures)) {}

    virtual size_t rows() const = 0;
    bool holdsFigures(int column) const { return figures_.contains(column); }
    /// Only while the model is being reset.
    void setTitle(int column, const QString& title) { titles_[column] = title; }

private:
    QStringList titles_;
    QList<int> figures_;
};

} // namespace cascade::gui
