#pragma once

#include <QBoxLayout>
#include <QDockWidget>
#include <QMainWindow>
#include <QSettings>

#include <map>
#include <optional>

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
    void saveTo(QSettings& settings) const;
    void restoreFrom(const QSettings& settings);

    void bringUp(QDockWidget* dock);
    /// Folded, the docks at the bottom show only their tabs. A low window folds them for the timeline's sake.
    void setFolded(bool folded);
    bool folded() const { return folded_; }
    /// The page counts as lower by this much.
    void reserveHeight(int height);

protected:
    void childEvent(QChildEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Home {
        QDockWidget* dock;
        Qt::DockWidgetArea area;
        bool shown;
    };
    void place(const Home& home);
    void onTabClicked(const QString& title, bool again);
    bool low() const;
    void foldIfNowLow();

    QVBoxLayout* middle_;
    std::vector<Home> homes_;
    /// The dock that others in its area are tabbed with.
    std::map<Qt::DockWidgetArea, QDockWidget*> anchors_;
    bool folded_ = false;
    int reserved_ = 0;
    std::optional<bool> wasLow_;
};

} // namespace cascade::gui
