#include "app/itemmodels/tone.h"
#include "app/widgets/look/dialog_frame.h"
#include "app/widgets/look/toned_table.h"
#include "app/widgets/shell/workbench.h"

#include <QHeaderView>
#include <QStandardItemModel>

namespace cascade::gui {
namespace {

/// Painted as the timeline paints them.
void showSignKey(QWidget* parent) {
    auto* table = new QTableView;
    table->setObjectName("sign-key");
    table->setAccessibleName("The signs and their meanings");
    auto* rows = new QStandardItemModel(table);
    for (const auto& [sign, tone, meaning] :
         {std::tuple{"=", Tone::Quiet, "The same as the track that it is held to"},
          {"≠ 61 × 0", Tone::Cause, "A cause: something went wrong on this event"},
          {"~ 101 × 5.2", Tone::Echo, "An echo: it only carries an earlier error forward"},
          {"= hitch", Tone::Hitch, "The beat ran long, which is no divergence"},
          {"★", Tone::Engine, "The engine moment, when the dealer speaks"},
          {"111 × 31.5", Tone::Totals, "Chips × mult after this event"}}) {
        auto* cell = new QStandardItem(sign);
        cell->setData(static_cast<int>(tone), toneRole);
        rows->appendRow({cell, new QStandardItem(meaning)});
    }
    table->setModel(rows);
    setUpTonedTable(*table);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->horizontalHeader()->hide();
    table->horizontalHeader()->setStretchLastSection(true);
    table->verticalHeader()->setDefaultSectionSize(2 * table->fontMetrics().height() + 2);
    table->setColumnWidth(0, table->fontMetrics().averageCharWidth() * 18);
    table->setFixedHeight(table->verticalHeader()->length());
    showToRead(parent, "Key to the Signs", "What the timeline’s signs mean",
               "The UI is held to the harness, and every other track to the reference.", table);
}

void installSignKey(Workbench& bench) {
    bench.addAction({"signs", "Key to the &Signs = ≠ ~ ★", Menu::Help, 5},
                    [&bench] { showSignKey(bench.window()); });
}

CASCADE_FEATURE(installSignKey, 4)

} // namespace
} // namespace cascade::gui
