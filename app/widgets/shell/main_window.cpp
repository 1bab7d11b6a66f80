#include "app/widgets/shell/main_window.h"

#include "app/session/hands/message_text.h"
#include "app/widgets/look/labels.h"
#include "app/widgets/shell/docked_page.h"
#include "app/widgets/shell/job_meter.h"
#include "app/widgets/shell/key_guides.h"
#include "app/widgets/shell/scrolling_room.h"

#include <QApplication>
#include <QCloseEvent>
#include <QComboBox>
#include <QFileDialog>
#include <QScreen>
#include <QStatusBar>

namespace cascade::gui {

MainWindow::MainWindow(QSettings& settings, QSize size) : settings_(settings), docked_(new DockedPage) {
    setWindowIcon(applicationIcon());
    setContextMenuPolicy(Qt::NoContextMenu);
    buildFrame();
    MainWindow::addPage(handsPage, "Hands", handsOrWelcome_, {"Ctrl+1"});
    addFrameActions();
    installFeatures(*this);
    handsOrWelcome_->addWidget(docked_);
    handsOrWelcome_->setFocusProxy(handsOrWelcome_->currentWidget());

    // The title bar is not known until the window shows, and must not push the status bar off screen.
    constexpr QSize roomForFrame(8, 40);
    if (size.isValid() || !restoreGeometry(settings.value("geometry").toByteArray())) {
        resize(size.isValid() ? size : QSize(1440, 860).boundedTo(screen()->availableSize() - roomForFrame));
    }
    docked_->resize(this->size());
    docked_->resetLayout(this->size());
    docked_->restoreFrom(settings);

    connect(&session_, &Session::failed, this, &MainWindow::complain);
    connect(&session_.hands(), &OpenHands::aboutToReset, this, [this] {
        complaint_->dismiss();
        lastError_.reset();
    });
    connect(&session_.hands(), &OpenHands::reset, this, &MainWindow::refresh);
    connect(&session_.hands(), &OpenHands::loaded, this, &MainWindow::refresh);
    connect(&session_.cursor(), &Cursor::handChanged, this, &MainWindow::refresh);
    connect(tabs_, &QTabBar::currentChanged, this, &MainWindow::refresh);
    connect(tabs_, &QTabBar::tabBarClicked, this,
            [this](int tab) { showPage(tabs_->tabData(tab).toString()); });
    qApp->installEventFilter(this);
    refresh();
    handsOrWelcome_->currentWidget()->setFocus();
}

MainWindow::~MainWindow() {
    // Features refer to the session, which as a member would go before the children do.
    qApp->removeEventFilter(this);
    session_.jobs().shutDown();
    for (QObject* source :
         std::initializer_list<QObject*>{&session_, &session_.hands(), &session_.cursor(), tabs_}) {
        source->disconnect(this);
    }
    hide();
    // Latest first: a feature's own objects go before the frame that holds their widgets.
    while (!children().empty()) {
        delete children().back();
    }
}

void MainWindow::buildFrame() {
    toolbar_ = addToolBar("Toolbar");
    toolbar_->setMovable(false);
    toolbar_->setIconSize({18, 18});
    tabs_->setObjectName("pages");
    tabs_->setAccessibleName("Pages");
    tabs_->setUsesScrollButtons(false);
    toolbar_->addWidget(tabs_);
    toolbar_->addSeparator();
    actions_.attach(menuBar(), toolbar_, toolbar_->addSeparator());
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setMinimumWidth(1);
    statusBar()->addPermanentWidget(new JobMeter(session_.jobs()));

    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(complaint_);
    column->addWidget(pages_, 1);
}

void MainWindow::addFrameActions() {
    actions_
        .add({.name = "quit", .text = "&Quit", .menu = Menu::File, .group = 99, .keys = {{"Ctrl+Q"}}},
             [this] { close(); })
        ->setMenuRole(QAction::QuitRole);
    actions_.add({.name = "stop",
                  .text = "&Stop Background Work",
                  .menu = Menu::Tools,
                  .group = 90,
                  .keys = {{"Ctrl+."}}},
                 [this] { session_.jobs().cancelVisible(); });
    actions_.add(
        {.name = "rearrange", .text = "Re&arrange Panes", .menu = Menu::View, .group = 30, .checkable = true},
        [this] { docked_->setRearranging(actions_.find("rearrange")->isChecked()); });
    actions_.add({.name = "reset-layout", .text = "&Reset Layout", .menu = Menu::View, .group = 30},
                 [this] { docked_->resetLayout(size()); });
    actions_.add({.name = "palette",
                  .text = "&Command Palette…",
                  .menu = Menu::Help,
                  .group = 10,
                  .keys = {{"Ctrl+K"}, {"Ctrl+Shift+P"}}},
                 [this] { showCommandPalette(actions_, this); });
    actions_.add({.name = "shortcuts",
                  .text = "&Keyboard Shortcuts",
                  .menu = Menu::Help,
                  .group = 10,
                  .keys = {{"F1"}, {"?"}}},
                 [this] { showShortcutSheet(actions_, this); });
}

QAction* MainWindow::addAction(const ActionSpec& spec, std::function<void()> run) {
    return actions_.add(spec, std::move(run));
}

QDockWidget* MainWindow::addDock(const QString& name, const QString& title, QWidget* content,
                                 Qt::DockWidgetArea area, const QKeySequence& key) {
    QDockWidget* dock = docked_->addDock(name, title, content, area);
    actions_.add({.name = "show-" + name, .text = title, .menu = Menu::View, .group = 20, .keys = {key}},
                 [this, dock] {
                     showPage(handsPage);
                     dock->show();
                     dock->raise();
                     dock->widget()->setFocus();
                 });
    return dock;
}

void MainWindow::addPage(const QString& name, const QString& title, QWidget* content,
                         const QKeySequence& key) {
    pages_->addWidget(content == handsOrWelcome_ ? content : new ScrollingRoom(content));
    tabs_->setTabData(tabs_->addTab(title), name);
    actions_.add(
        {.name = "page-" + name, .text = title + " Page", .menu = Menu::View, .group = 10, .keys = {key}},
        [this, name] { showPage(name); });
}

void MainWindow::showPage(const QString& name) {
    for (int tab = 0; tab < tabs_->count(); ++tab) {
        if (tabs_->tabData(tab) == name) {
            tabs_->setCurrentIndex(tab);
        }
    }
    if (QWidget* page = pages_->currentWidget(); !page->isAncestorOf(focusWidget())) {
        (page->focusWidget() != nullptr && page->focusWidget()->isVisible() ? page->focusWidget() : page)
            ->setFocus();
    }
}

void MainWindow::setWelcome(QWidget* page) { handsOrWelcome_->addWidget(new ScrollingRoom(page)); }

void MainWindow::addPane(QWidget* pane, int stretch) { docked_->addPane(pane, stretch); }

void MainWindow::addBar(QWidget* bar) {
    auto* column = static_cast<QVBoxLayout*>(centralWidget()->layout());
    column->insertWidget(column->indexOf(pages_), bar);
}

void MainWindow::addSteppingWidget(QWidget* widget) { actions_.addSteppingWidget(widget); }

void MainWindow::addStatusWidget(QWidget* widget) {
    // One that stretches stands on the left, where passing messages cover it.
    widget->sizePolicy().horizontalPolicy() == QSizePolicy::Ignored ? statusBar()->addWidget(widget, 1)
                                                                    : statusBar()->addPermanentWidget(widget);
}

QString MainWindow::askWhereToSave(const QString& title, const QString& name, const QString& filter) {
    QFileDialog dialog(this, title, QDir(settings_.value("folder").toString()).filePath(name), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(name).suffix());
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    QString path = dialog.selectedFiles().value(0);
    settings_.setValue("folder", QFileInfo(path).path());
    return path;
}

void MainWindow::say(const QString& message) {
    constexpr int shownMs = 5000;
    statusBar()->showMessage(message, shownMs);
}

void MainWindow::complain(const Problem& problem) {
    lastError_ = problem.isError() ? problem : lastError_;
    const std::string text = problem.text();
    complaint_->say(
        shortened(messageText(problem.place.empty() && problem.field.empty() ? capitalised(text) : text),
                  600),
        problem.isError() ? &Colours::bad : &Colours::caution);
}

void MainWindow::refresh() {
    const OpenHands& hands = session_.hands();
    const bool hasHand = session_.cursor().hand() != nullptr;
    const bool working = hasHand || !hands.empty();
    pages_->setCurrentIndex(tabs_->currentIndex());
    if (working != (handsOrWelcome_->currentWidget() == docked_)) {
        handsOrWelcome_->setCurrentIndex(working ? 1 : 0);
        handsOrWelcome_->setFocusProxy(handsOrWelcome_->currentWidget());
        if (currentPage() == handsPage) {
            working ? actions_.find("show-hands")->trigger() : handsOrWelcome_->setFocus();
        }
    }
    actions_.enableFor(!hands.empty(), hasHand, hasHand && currentPage() == handsPage);

    QString title = "Cascade";
    if (const std::string& project = hands.fit().projectPath; !project.empty()) {
        title.prepend(QFileInfo(displayText(project)).dir().dirName() + " – ");
    }
    if (const auto& paths = hands.paths(); !paths.empty()) {
        const QString more = paths.size() > 1 ? QString(" and %1 more").arg(paths.size() - 1) : "";
        title.prepend(QDir(displayText(paths.front())).dirName() + more + " – ");
    }
    setWindowTitle(title);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!std::all_of(guards_.begin(), guards_.end(), [](const auto& mayClose) { return mayClose(); })) {
        event->ignore();
        return;
    }
    settings_.setValue("geometry", saveGeometry());
    docked_->saveTo(settings_);
    event->accept();
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride) {
        return false;
    }
    // Space and the arrows step through the hand, but not at the cost of a control that needs them.
    const int key = static_cast<QKeyEvent*>(event)->key();
    const bool pressable =
        qobject_cast<QAbstractButton*>(watched) != nullptr || qobject_cast<QComboBox*>(watched) != nullptr;
    const bool sideways = key == Qt::Key_Left || key == Qt::Key_Right;
    if ((key == Qt::Key_Space && pressable) || (sideways && qobject_cast<QTabBar*>(watched) != nullptr)) {
        event->accept();
        return true;
    }
    return false;
}

} // namespace cascade::gui
