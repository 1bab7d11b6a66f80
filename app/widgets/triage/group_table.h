#pragma once

#include "app/itemmodels/triage/group_model.h"
#include "app/widgets/look/theme.h"

#include <QTableView>

namespace cascade::gui {

QColor Colours::*stateColour(GroupState state);

/// The inbox's rows: a cause on up to two lines, and its status as a badge. A click on a title sorts.
class GroupTable : public QTableView {
public:
    explicit GroupTable(GroupFilter& groups);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitColumns();
};

} // namespace cascade::gui
