#include "app/widgets/shell/docked_page.h"

#include "app/widgets/shell/scrolling_room.h"
#include "app/widgets/shell/workbench.h"

#include <algorithm>
#include <utility>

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
                                 Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name + "-dock");
    dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
    dock->setTitleBarWidget(new QWidget(dock));
    dock->setWidget(new ScrollingRoom(content));
    if (area == Qt::LeftDockWidgetArea && focusProxy() == nullptr) {
        setFocusProxy(content);
    }
    place(homes_.emplace_back(Home{dock, {area, name == timelineDock || name == chartDock}}));
    return dock;
}

void DockedPage::place(const Home& home) {
    addDockWidget(home.group.first, home.dock);
    if (QDockWidget* anchor = anchors_.try_emplace(home.group, home.dock).first->second;
        anchor != home.dock) {
        tabifyDockWidget(anchor, home.dock);
    }
    home.dock->show();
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
    fittedWidth_ = size.width();
    for (const auto& [group, anchor] : anchors_) {
        anchor->raise();
        resizeDocks({anchor}, {usualWidthOf(group.first, size.width())}, Qt::Horizontal);
        if (group.first == Qt::RightDockWidgetArea) {
            resizeDocks({anchor}, {size.height() * (group.second ? 46 : 42) / 100}, Qt::Vertical);
        }
    }
}

int DockedPage::usualWidthOf(Qt::DockWidgetArea side, int pageWidth) const {
    // The sides take what their text needs, and the stage gets the rest.
    const int letter = fontMetrics().averageCharWidth();
    return side == Qt::LeftDockWidgetArea ? std::clamp(pageWidth * 17 / 100, 29 * letter, 46 * letter)
                                          : std::clamp(pageWidth * 33 / 100, 54 * letter, 98 * letter);
}

void DockedPage::resizeEvent(QResizeEvent* event) {
    QMainWindow::resizeEvent(event);
    // Qt would take all that a window loses out of the stage. What the user has dragged a side by is kept.
    const int before = std::exchange(fittedWidth_, width());
    for (const auto side : {Qt::LeftDockWidgetArea, Qt::RightDockWidgetArea}) {
        // A dock behind another tab is parked outside the page.
        const auto shown = std::ranges::find_if(homes_, [&](const Home& home) {
            return dockWidgetArea(home.dock) == side && !home.dock->isHidden() && home.dock->x() >= 0;
        });
        if (const int change = usualWidthOf(side, width()) - usualWidthOf(side, before);
            change != 0 && shown != homes_.end()) {
            resizeDocks({shown->dock}, {std::max(1, shown->dock->width() + change)}, Qt::Horizontal);
        }
    }
}

void DockedPage::saveTo(QSettings& settings) const { settings.setValue("docks", saveState(layoutVersion)); }

void DockedPage::restoreFrom(const QSettings& settings) {
    restoreState(settings.value("docks").toByteArray(), layoutVersion);
}

} // namespace cascade::gui
