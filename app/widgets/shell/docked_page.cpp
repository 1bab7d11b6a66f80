#include "app/widgets/shell/docked_page.h"

#include "app/widgets/shell/scrolling_room.h"
#include "app/widgets/shell/workbench.h"

#include <QChildEvent>
#include <QTabBar>

namespace cascade::gui {

DockedPage::DockedPage() {
    setWindowFlags(Qt::Widget);
    auto* panes = new QWidget;
    middle_ = new QVBoxLayout(panes);
    setCentralWidget(new ScrollingRoom(panes));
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
    dock->setWidget(new ScrollingRoom(content));
    if (area == Qt::LeftDockWidgetArea && focusProxy() == nullptr) {
        setFocusProxy(content);
    }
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
    setFolded(folded_ && !rearranging);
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
    setFolded(low());
}

void DockedPage::saveTo(QSettings& settings) const {
    settings.setValue("docks", saveState());
    if (wasLow_) {
        settings.setValue("docks-folded", folded_);
        settings.setValue("docks-low", *wasLow_);
    }
}

void DockedPage::restoreFrom(const QSettings& settings) {
    if (settings.contains("docks-low")) {
        wasLow_ = settings.value("docks-low").toBool();
        setFolded(settings.value("docks-folded").toBool());
    }
    restoreState(settings.value("docks").toByteArray());
}

void DockedPage::bringUp(QDockWidget* dock) {
    dock->show();
    dock->raise();
    if (dockWidgetArea(dock) == Qt::BottomDockWidgetArea) {
        setFolded(false);
    }
}

void DockedPage::setFolded(bool folded) {
    if (std::exchange(folded_, folded) == folded) {
        return;
    }
    for (const Home& home : homes_) {
        const bool bottom = dockWidgetArea(home.dock) == Qt::BottomDockWidgetArea;
        home.dock->widget()->setMaximumHeight(folded && bottom ? 1 : QWIDGETSIZE_MAX);
        home.dock->layout()->activate();
    }
    for (const Home& home : homes_) {
        if (dockWidgetArea(home.dock) == Qt::BottomDockWidgetArea) {
            resizeDocks({home.dock}, {folded ? 1 : height() * (low() ? 42 : 33) / 100}, Qt::Vertical);
        }
    }
}

bool DockedPage::low() const {
    constexpr int linesForAll = 38;
    return height() - reserved_ < linesForAll * fontMetrics().height();
}

void DockedPage::reserveHeight(int height) {
    if (std::exchange(reserved_, height) != height) {
        foldIfNowLow();
    }
}

void DockedPage::resizeEvent(QResizeEvent* event) {
    QMainWindow::resizeEvent(event);
    foldIfNowLow();
}

void DockedPage::foldIfNowLow() {
    if (std::exchange(wasLow_, low()) != low()) {
        setFolded(low());
    }
}

void DockedPage::childEvent(QChildEvent* event) {
    QMainWindow::childEvent(event);
    // Qt makes the docks' tab bars as it needs them.
    if (auto* tabs = event->polished() ? qobject_cast<QTabBar*>(event->child()) : nullptr) {
        disconnect(tabs, &QTabBar::tabBarClicked, this, nullptr);
        connect(tabs, &QTabBar::tabBarClicked, this,
                [this, tabs](int tab) { onTabClicked(tabs->tabText(tab), tab == tabs->currentIndex()); });
    }
}

void DockedPage::onTabClicked(const QString& title, bool again) {
    for (const Home& home : homes_) {
        if (home.dock->windowTitle() == title && dockWidgetArea(home.dock) == Qt::BottomDockWidgetArea) {
            setFolded(again && !folded_);
        }
    }
}

} // namespace cascade::gui
