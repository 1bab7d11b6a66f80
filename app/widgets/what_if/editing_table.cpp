#include "app/widgets/what_if/editing_table.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace cascade::gui {

EditingTable::EditingTable() {
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setAlternatingRowColors(true);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionMode(SingleSelection);
    setEditTriggers(DoubleClicked | SelectedClicked | EditKeyPressed | AnyKeyPressed);
    setMinimumHeight(60);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setHighlightSections(false);
}

bool EditingTable::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride) {
        return QTableView::event(event);
    }
    const auto* key = static_cast<QKeyEvent*>(event);
    event->setAccepted((key->modifiers() & (Qt::ControlModifier | Qt::AltModifier)) == 0 &&
                       (!key->text().isEmpty() || key->key() == Qt::Key_Left || key->key() == Qt::Key_Right));
    return event->isAccepted();
}

} // namespace cascade::gui
