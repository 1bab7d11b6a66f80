#pragma once

#include <QTableView>

namespace cascade::gui {

/// A flat table whose cells are typed over. Letters and arrows stay with it, and do not step through the
/// hand.
class EditingTable : public QTableView {
public:
    EditingTable();

protected:
    bool event(QEvent* event) override;
};

} // namespace cascade::gui
