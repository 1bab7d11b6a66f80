#pragma once

#include <QBoxLayout>
#include <QDockWidget>
#include <QMainWindow>
#include <QSettings>

#include <map>
#include <vector>

namespace cascade::gui {

/// The hands page: panes down the middle, docks around them.
class DockedPage : public QMainWindow {
public:
    DockedPage();

    void addPane(QWidget* pane, int stretch) { middle_->addWidget(pane, stretch); }
    QDockWidget* addDock(const QString& name, const QString& title, QWidget* content,
                         Qt::DockWidgetArea area);
    /// Title bars, by which docks are moved and closed, take room; so they show only while rearranging.
    void setRearranging(bool rearranging);
    /// Each dock back in its place, sized for a window of `size`.
    void resetLayout(QSize size);
    void saveTo(QSettings& settings) const;
    void restoreFrom(const QSettings& settings);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// A side, and whether it is the upper part of it.
    using Group = std::pair<Qt::DockWidgetArea, bool>;
    struct Home {
        QDockWidget* dock;
        Group group;
    };
    void place(const Home& home);
    int usualWidthOf(Qt::DockWidgetArea side, int pageWidth) const;

    QVBoxLayout* middle_;
    std::vector<Home> homes_;
    /// The dock that the others of its group are tabbed with.
    std::map<Group, QDockWidget*> anchors_;
    /// The width of the page that the sides were last fitted to.
    int fittedWidth_ = 0;
};

} // namespace cascade::gui
