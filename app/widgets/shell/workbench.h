#pragma once

#include "app/session/session.h"
#include "app/widgets/look/glyphs.h"

#include <QAction>
#include <QDockWidget>
#include <QSettings>

/// How a feature plugs into the window. A feature is a folder of app/widgets with one function:
///
///     void installTriage(Workbench& bench) { bench.addPage(…); bench.addAction(…); }
///     CASCADE_FEATURE(installTriage, 300)
///
/// It runs once for each window. Parent what you make to `bench.window()` or hand it to the bench;
/// all of it is destroyed before the session is.
namespace cascade::gui {

enum class Menu : uint8_t { File, Edit, View, Go, Play, Tools, Help };

struct ActionSpec {
    /// For `Workbench::action`, `--action` and tests: "export-chart".
    QString name;
    /// "Export &Chart…"
    QString text;
    Menu menu = Menu::Tools;
    /// Actions of one group stand together, groups in rising order with a line between them.
    int group = 50;
    QList<QKeySequence> keys;
    /// With one, the action is also on the toolbar.
    std::optional<Glyph> toolbar;
    bool checkable = false;
    /// When the action is enabled, if the bench is to see to that. `Stepping` is a current hand
    /// with the hands page in view.
    enum class Needs : uint8_t { Nothing, OpenHands, CurrentHand, Stepping } needs = Needs::Nothing;
};

/// The page with the hand list, the stage and the timeline.
constexpr auto handsPage = "hands";
/// The docks that show the whole cascade. They are tabs at the top right, over all other docks of that side.
constexpr auto timelineDock = "timeline";
constexpr auto chartDock = "chart";

class Workbench {
public:
    Workbench() = default;
    Workbench(const Workbench&) = delete;
    Workbench& operator=(const Workbench&) = delete;
    virtual ~Workbench() = default;

    virtual Session& session() = 0;
    /// The parent for dialogs.
    virtual QWidget* window() = 0;
    /// The user's, or a throwaway one under --screenshot and in tests.
    virtual QSettings& settings() = 0;

    /// It shows in its menu, the command palette and the shortcut sheet.
    virtual QAction* addAction(const ActionSpec& spec, std::function<void()> run) = 0;
    /// Null if there is none.
    virtual QAction* action(const QString& name) const = 0;
    /// A dock of the hands page. It becomes a tab beside the others
    /// of its side. The action "show-NAME" brings it up.
    virtual QDockWidget* addDock(const QString& name, const QString& title, QWidget* content,
                                 Qt::DockWidgetArea area, const QKeySequence& key) = 0;
    /// A view that takes the whole window, with a tab in the toolbar and the action "page-NAME".
    virtual void addPage(const QString& name, const QString& title, QWidget* content,
                         const QKeySequence& key) = 0;
    virtual void showPage(const QString& name) = 0;
    virtual QString currentPage() const = 0;
    /// Shows the hands page with just these hands, under a plain-text `title`, and goes to the first.
    void listHands(const QString& title, std::span<const Origin> hands);
    /// The same for the hands that match `filter`, which is put in the filter box.
    void listHands(const QString& filter);
    /// What the hands page shows while nothing is open.
    virtual void setWelcome(QWidget* page) = 0;
    /// Below those already in the middle of the hands page.
    virtual void addPane(QWidget* pane, int stretch = 0) = 0;
    /// Across the top of every page. See NoticeBar.
    virtual void addBar(QWidget* bar) = 0;
    /// After the toolbar's actions. Like those that need `Stepping`, it shows only while they can be used.
    virtual void addSteppingWidget(QWidget* widget) = 0;
    virtual void addStatusWidget(QWidget* widget) = 0;
    /// Asked before the window closes; false keeps it open.
    virtual void addCloseGuard(std::function<bool()> mayClose) = 0;

    /// Asks where to save, starting in the folder used last. Empty if the user cancels.
    virtual QString askWhereToSave(const QString& title, const QString& name, const QString& filter) = 0;

    /// A passing message in the status bar, in plain text.
    virtual void say(const QString& message) = 0;
    /// A bar across the window that stays until dismissed. An error, unlike a warning, fails a --screenshot
    /// run.
    virtual void complain(const Problem& problem) = 0;
};

/// Features are installed by rising `order`, which is also that of their pages. The window's own are
/// below 100.
bool registerFeature(void (*install)(Workbench&), int order) noexcept;
void installFeatures(Workbench& bench);

} // namespace cascade::gui

#define CASCADE_FEATURE(install, order)                                                                      \
    const bool registered##install = cascade::gui::registerFeature(install, order);
