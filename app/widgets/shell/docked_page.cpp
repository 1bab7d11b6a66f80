#include "app/widgets/shell/docked_page.h"

#include "app/widgets/shell/workbench.h"

namespace cascade::gui {

DockedPage::DockedPage() {
    setWindowFlags(Qt::Widget);
    setCentralWidget(new QWidget);
    middle_ = new QVBoxLayout(centralWidget());
    middle_->setContentsMargins({});
    middle_->setSpacing(0);
    setDockOptions(AllowTabbedDocks | AllowNestedDocks);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setContextMenuPolicy(Qt::NoContextMenu);
}

QDockWidget* DockedPage::addDock(const QString& name, const QString& title, QWidget* content,
                                 Qt::DockWidgetArea area, bool shown) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name + "-dock");
    dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
    dock->setTitleBarWidget(new QWidget(dock));
    dock->setWidget(content);
    place(homes_.emplace_back(Home{dock, area, shown}));
    return dock;
}

void DockedPage::place(const Home& home) {
    addDockWidget(home.area, home.dock);
    if (home.dock->objectName() != QString(tableDock) + "-dock") {
        if (QDockWidget* anchor = anchors_.try_emplace(home.area, home.dock).first->second;
            anchor != home.dock) {
            tabifyDockWidget(anchor, home.dock);
        }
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
    for (const Home& home : homes_) {
        const bool anchor = anchors_.contains(home.area) && anchors_[home.area] == home.dock;
        if (anchor) {
            home.dock->raise();
        }
        if (home.area == Qt::BottomDockWidgetArea) {
            resizeDocks({home.dock}, {size.height() * 29 / 100}, Qt::Vertical);
            continue;
        }
        const bool left = home.area == Qt::LeftDockWidgetArea;
        resizeDocks({home.dock}, {size.width() * (left ? 21 : 29) / 100}, Qt::Horizontal);
        if (!left) {
            const bool table = home.dock->objectName().startsWith(tableDock);
            resizeDocks({home.dock}, {size.height() * (table ? 39 : 48) / 100}, Qt::Vertical);
        }
    }
}

} // namespace cascade::gui
