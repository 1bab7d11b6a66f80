#pragma once

#include "app/widgets/shell/workbench.h"

#include <QMenuBar>
#include <QToolBar>

namespace cascade::gui {

/// Every action of the window, and its place in the menus and on the toolbar.
class ActionBook {
public:
    struct Entry {
        ActionSpec spec;
        QAction* action = nullptr;
        /// "Go › Next Divergence"
        QString title() const;
        QString keys() const;
    };

    /// Toolbar actions go in front of `toolbarEnd`.
    void attach(QMenuBar* menuBar, QToolBar* toolbar, QAction* toolbarEnd);
    QAction* add(const ActionSpec& spec, std::function<void()> run);
    void addSteppingWidget(QWidget* widget);
    QAction* find(const QString& name) const;
    /// In menu order.
    const std::vector<Entry>& entries() const { return entries_; }
    void enableFor(bool openHands, bool currentHand, bool stepping);

private:
    void fillToolbar();
    void fill(QWidget* holder, QAction* end, const std::function<bool(const ActionSpec&)>& belongs);

    std::vector<Entry> entries_;
    std::vector<QMenu*> menus_;
    QToolBar* toolbar_ = nullptr;
    QList<QAction*> steppingWidgets_;
    QAction* toolbarEnd_ = nullptr;
    std::map<QWidget*, QList<QAction*>> placed_;
    std::array<bool, 4> met_{true, false, false, false};
};

} // namespace cascade::gui
