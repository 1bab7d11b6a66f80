#pragma once

#include "app/widgets/shell/main_window.h"
#include "app/widgets/table/card_table.h"
#include "tests/app/support/sample_hands.h"
#include "tests/support/suite.h"
#include "tests/support/workspace.h"

#include <QAbstractItemView>
#include <QHeaderView>

namespace cascade::testing {

/// A real window with all features and throwaway settings, driven as a user would drive it. Each call
/// returns once background work has settled, and throws, failing the test, if it cannot be done.
class WindowDriver {
public:
    WindowDriver();
    ~WindowDriver();

    Workspace files;
    gui::MainWindow& window() { return *window_; }
    gui::Session& session() { return window_->session(); }
    gui::Cursor& cursor() { return session().cursor(); }
    gui::CardTable& table() { return *static_cast<gui::CardTable*>(find<QWidget>("table")); }

    void open(const QStringList& paths);
    /// Writes the ruleset to a file of `files`, and has hands checked by it.
    void useRules(std::string_view json, const QString& name = "rules.json");
    /// Writes the hands to a file of `files`, opens it and returns its path.
    QString openHands(const std::vector<Hand>& hands, const QString& name = "hands.jsonl");
    /// Closes the window and starts another with the same settings.
    void restart();
    void settle();
    void waitUntil(const std::function<bool()>& condition);

    /// To whatever has the focus: "Ctrl+O", "F8".
    void press(const QString& keys);
    void type(const QString& text);
    /// In its middle, unless `at` is given.
    void click(QWidget* widget, QPoint at = {});
    /// The widget with this object name.
    void click(const QString& name) { click(find<QWidget>(name)); }
    void clickRow(QAbstractItemView* view, int row, int column = 0);
    void clickTitle(QHeaderView* header, int column);
    /// Opens a context menu with the right button: in the widget's middle, unless `at` is given.
    void rightClick(QWidget* widget, QPoint at = {});
    void rightClickRow(QAbstractItemView* view, int row, int column = 0);
    /// The titles in the open menu, without their "&".
    static QStringList menuItems();
    /// Clicks the item of the open menu whose title starts so.
    void choose(const QString& title);
    /// As from its menu.
    void trigger(const QString& action);
    /// Has the next modal dialog handled by `answer`, which must close it. Call it before opening one.
    void onNextDialog(std::function<void(QWidget*)> answer);
    /// Types `path` into the next file dialog and accepts it.
    void chooseInNextDialog(const QString& path);

    /// By object name.
    template <class Widget> Widget* find(const QString& name) {
        auto* found = window_->findChild<Widget*>(name);
        if (found == nullptr) {
            throw std::runtime_error("the window has no " + name.toStdString());
        }
        return found;
    }
    /// What a label or a text browser reads.
    std::string text(const QString& name);
    /// The current hand's name; empty if there is none.
    std::string handName();

private:
    QByteArray userCache_ = qgetenv("XDG_CACHE_HOME");
    std::unique_ptr<QSettings> settings_;
    std::unique_ptr<gui::MainWindow> window_;
};

} // namespace cascade::testing
