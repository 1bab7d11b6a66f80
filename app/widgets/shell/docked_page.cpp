#include "app/widgets/shell/docked_page.h"

#include "app/widgets/shell/scrolling_room.h"
#include "app/widgets/shell/workbench.h"

#include <algorithm>

namespace cascade::gui {
namespace {

/// Raise it when docks come, go or change sides. A layout that was saved under another number is not used.
constexpr int layoutVersion = 1;

} // namespace

DockedPage::DockedPage() {
    setWindowFlags(Qt::Widget);
    auto* panes = new QWidget;
    middle_ = new QVBoxLayout(panes);
    setCentralWidget(new ScrollingRoom(panes));
    middle_->setContentsMargins({});
    middle_->setSpacing(0);
    setDockOptions(AllowTabbedDocks | AllowNestedDocks);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setContextMenuPolicy(Qt::NoContextMenu);
}

QDockWidget* DockedPage::addDock(const QString& name, const QString& title, QWidget* content,
                                 Qt::DockWidgetArea area, bool shown) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name + "-dock");
    dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
    dock->setTitleBarWidget(new QWidget(dock));
    dock->setWidget(new ScrollingRoom(content));
    if (area == Qt::LeftDockWidgetArea && focusProxy() == nullptr) {
        setFocusProxy(content);
    }
    place(homes_.emplace_back(Home{dock, {area, name == timelineDock || name == chartDock}, shown}));
    return dock;
}

void DockedPage::place(const Home& home) {
    addDockWidget(home.group.first, home.dock);
    if (QDockWidget* anchor = anchors_.try_emplace(home.group, home.dock).first->second;
        anchor != home.dock) {
        tabifyDockWidget(anchor, home.dock);
    }
    home.dock->setVisible(home.shown);
}

void DockedPage::setRearranging(bool rearranging) {
    for (const Home& home : homes_) {
        const std::unique_ptr<QWidget> old(home.dock->titleBarWidget());
        home.dock->setTitleBarWidget(rearranging ? nullptr : new QWidget(home.dock));
    }
}

void DockedPage::resetLayout(QSize size) {
    anchors_.clear();
    for (const Home& home : homes_) {
        removeDockWidget(home.dock);
    }
    for (const Home& home : homes_) {
        place(home);
    }
    // The sides take what their text needs, and the stage gets the rest.
    const int letter = fontMetrics().averageCharWidth();
    const int leftWidth = std::clamp(size.width() * 17 / 100, 26 * letter, 46 * letter);
    const int rightWidth = std::clamp(size.width() * 33 / 100, 54 * letter, 86 * letter);
    for (const auto& [group, anchor] : anchors_) {
        anchor->raise();
        resizeDocks({anchor}, {group.first == Qt::LeftDockWidgetArea ? leftWidth : rightWidth},
                    Qt::Horizontal);
        if (group.first == Qt::RightDockWidgetArea) {
            resizeDocks({anchor}, {size.height() * (group.second ? 46 : 42) / 100}, Qt::Vertical);
        }
    }
}

void DockedPage::saveTo(QSettings& settings) const { settings.setValue("docks", saveState(layoutVersion)); }

void DockedPage::restoreFrom(const QSettings& settings) {
    restoreState(settings.value("docks").toByteArray(), layoutVersion);
}

} // namespace cascade::gui
