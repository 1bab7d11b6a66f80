#pragma once

#include <QBoxLayout>
#include <QDockWidget>
#include <QMainWindow>

#include <map>

namespace cascade::gui {

/// The hands page: panes down the middle, docks around them.
class DockedPage : public QMainWindow {
public:
    DockedPage();

    void addPane(QWidget* pane, int stretch) { middle_->addWidget(pane, stretch); }
    QDockWidget* addDock(const QString& name, const QString& title, QWidget* content, Qt::DockWidgetArea area,
                         bool shown);
    /// Title bars, by which docks are moved and closed, take room; so they show only while rearranging.
    void setRearranging(bool rearranging);
    /// Each dock back in its place, sized for a window of `size`.
    void resetLayout(QSize size);

private:
    struct Home {
        QDockWidget* dock;
        Qt::DockWidgetArea area;
        bool shown;
    };
    void place(const Home& home);

    QVBoxLayout* middle_;
    std::vector<Home> homes_;
    /// The dock that others in its area are tabbed with.
    std::map<Qt::DockWidgetArea, QDockWidget*> anchors_;
};

} // namespace cascade::gui
