#pragma once

#include "app/widgets/shell/action_book.h"
#include "app/widgets/shell/notice_bar.h"

#include <QMainWindow>
#include <QStackedWidget>
#include <QTabBar>

namespace cascade::gui {

class DockedPage;

/// The frame that features fill: menus, toolbar, pages and status bar.
class MainWindow : public QMainWindow, public Workbench {
public:
    /// With a `size`, the remembered one is not used.
    explicit MainWindow(QSettings& settings, QSize size = {});
    ~MainWindow() override;

    Session& session() override { return session_; }
    QWidget* window() override { return this; }
    QSettings& settings() override { return settings_; }
    QAction* addAction(const ActionSpec& spec, std::function<void()> run) override;
    QAction* action(const QString& name) const override { return actions_.find(name); }
    QDockWidget* addDock(const QString& name, const QString& title, QWidget* content, Qt::DockWidgetArea area,
                         const QKeySequence& key) override;
    void addPage(const QString& name, const QString& title, QWidget* content,
                 const QKeySequence& key) override;
    void showPage(const QString& name) override;
    void setWelcome(QWidget* page) override;
    void addPane(QWidget* pane, int stretch) override;
    void addBar(QWidget* bar) override;
    void addSteppingWidget(QWidget* widget) override;
    void addStatusWidget(QWidget* widget) override;
    void addCloseGuard(std::function<bool()> mayClose) override { guards_.push_back(std::move(mayClose)); }
    QString askWhereToSave(const QString& title, const QString& name, const QString& filter) override;
    void say(const QString& message) override;
    void complain(const Problem& problem) override;

    const ActionBook& actionBook() const { return actions_; }
    QString currentPage() const override { return tabs_->tabData(tabs_->currentIndex()).toString(); }
    /// What the complaint bar says; empty if it is not showing.
    QString complaint() const { return complaint_->text(); }
    /// The last complaint about the open hands that was no mere warning.
    const std::optional<Problem>& lastError() const { return lastError_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void buildFrame();
    void addFrameActions();
    void refresh();

    QSettings& settings_;
    Session session_;
    ActionBook actions_;
    std::vector<std::function<bool()>> guards_;
    QToolBar* toolbar_ = nullptr;
    QTabBar* tabs_ = new QTabBar;
    QStackedWidget* pages_ = new QStackedWidget;
    QStackedWidget* handsOrWelcome_ = new QStackedWidget;
    DockedPage* docked_;
    std::optional<Problem> lastError_;
    NoticeBar* complaint_ = new NoticeBar("complaint");
};

} // namespace cascade::gui
