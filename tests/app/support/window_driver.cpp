#include "tests/app/support/window_driver.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QTextEdit>
#include <QTimer>

namespace cascade::testing {
namespace {

QWidget* keyTarget(QWidget* otherwise) {
    if (QWidget* popup = QApplication::activePopupWidget()) {
        return popup;
    }
    QWidget* top =
        QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : otherwise;
    // No window manager hands the focus back when a dialog closes.
    if (!top->isActiveWindow()) {
        top->activateWindow();
        static_cast<void>(QTest::qWaitForWindowActive(top));
    }
    return top->focusWidget() != nullptr ? top->focusWidget() : top;
}

QMenu& openMenu() {
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    if (menu == nullptr) {
        throw std::runtime_error("no menu is open");
    }
    return *menu;
}

QString titleOf(const QAction* item) {
    return item->text().replace("&&", "\n").remove('&').replace('\n', '&');
}

} // namespace

WindowDriver::WindowDriver()
    : settings_(std::make_unique<QSettings>(files.path("settings.ini"), QSettings::IniFormat)) {
    // Where approvals of resolvers go, and simulated hands.
    qputenv("XDG_CONFIG_HOME", files.path("config").toUtf8());
    qputenv("XDG_CACHE_HOME", files.path("cache").toUtf8());
    restart();
}

WindowDriver::~WindowDriver() {
    window_.reset();
    // Later tests look for Dart in the user's own cache. To its readers an empty variable is an unset one.
    qputenv("XDG_CACHE_HOME", userCache_);
}

void WindowDriver::restart() {
    if (window_ && !window_->close()) {
        throw std::runtime_error("the window refused to close");
    }
    window_.reset();
    window_ = std::make_unique<gui::MainWindow>(*settings_, QSize(1280, 720));
    window_->show();
    keyTarget(window_.get());
}

void WindowDriver::waitUntil(const std::function<bool()>& condition) {
    constexpr int patienceMs = 60'000;
    if (!QTest::qWaitFor(condition, patienceMs)) {
        throw std::runtime_error("what the test waited for did not happen");
    }
}

void WindowDriver::settle() {
    // Painting asks for the rows in view, which is more work.
    for (int round = 0; round < 2; ++round) {
        QCoreApplication::processEvents();
        waitUntil([this] { return !session().busy(); });
    }
}

void WindowDriver::open(const QStringList& paths) {
    std::vector<std::string> names;
    for (const QString& path : paths) {
        names.push_back(path.toStdString());
    }
    session().open(names);
    settle();
}

void WindowDriver::useRules(std::string_view json, const QString& name) {
    session().hands().setFit({.rulesPath = files.write(name, json).toStdString()});
}

QString WindowDriver::openHands(const std::vector<Hand>& hands, const QString& name) {
    QString path = files.write(name, jsonLines(hands));
    open({path});
    return path;
}

void WindowDriver::press(const QString& keys) {
    QTest::keySequence(keyTarget(window_.get()), QKeySequence(keys));
    settle();
}

void WindowDriver::type(const QString& text) {
    for (const QChar letter : text) {
        QTest::keyClick(keyTarget(window_.get()), letter.toLatin1());
    }
    settle();
}

void WindowDriver::click(QWidget* widget, QPoint at) {
    if (!widget->isVisible() || !widget->isEnabled()) {
        throw std::runtime_error("a user could not click " + widget->objectName().toStdString());
    }
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    // Such a Qt's menu takes no click until the pointer has moved over it a few times.
    for (int move = 0; move < 8 && qobject_cast<QMenu*>(widget) != nullptr; ++move) {
        QMouseEvent event(QEvent::MouseMove, at, widget->mapToGlobal(at), Qt::NoButton, {}, {});
        QApplication::sendEvent(widget, &event);
    }
#endif
    QTest::mouseClick(widget, Qt::LeftButton, {}, at);
    settle();
}

void WindowDriver::clickRow(QAbstractItemView* view, int row, int column) {
    const QModelIndex index = view->model()->index(row, column);
    view->scrollTo(index);
    click(view->viewport(), view->visualRect(index).center());
}

void WindowDriver::clickTitle(QHeaderView* header, int column) {
    click(header->viewport(), {header->sectionViewportPosition(column) + header->sectionSize(column) / 2, 8});
}

void WindowDriver::rightClick(QWidget* widget, QPoint at) {
    if (!widget->isVisible() || !widget->isEnabled()) {
        throw std::runtime_error("a user could not click " + widget->objectName().toStdString());
    }
    // It is the window that turns a right click into a request for a menu.
    QWindow* window = widget->window()->windowHandle();
    const QPoint place = widget->mapTo(widget->window(), at.isNull() ? widget->rect().center() : at);
    // Newer Qt asks the widget that the pointer last moved over, so arrive there as a real pointer does.
    QTest::mouseMove(window, place + QPoint(1, 0));
    QTest::mouseClick(window, Qt::RightButton, {}, place);
    settle();
}

void WindowDriver::rightClickRow(QAbstractItemView* view, int row, int column) {
    const QModelIndex index = view->model()->index(row, column);
    view->scrollTo(index);
    rightClick(view->viewport(), view->visualRect(index).center());
}

QStringList WindowDriver::menuItems() {
    QStringList titles;
    for (const QAction* item : openMenu().actions()) {
        if (!item->isSeparator()) {
            titles << titleOf(item);
        }
    }
    return titles;
}

void WindowDriver::choose(const QString& title) {
    QMenu& menu = openMenu();
    for (QAction* item : menu.actions()) {
        if (item->isEnabled() && titleOf(item).startsWith(title)) {
            const QPointer<QMenu> submenu = item->menu();
            click(&menu, menu.actionGeometry(item).center());
            return waitUntil([&] { return submenu.isNull() || submenu->isVisible(); });
        }
    }
    throw std::runtime_error("a user could not choose " + title.toStdString() + " among " +
                             menuItems().join(", ").toStdString());
}

void WindowDriver::trigger(const QString& action) {
    QAction* found = window_->action(action);
    if (found == nullptr || !found->isEnabled()) {
        throw std::runtime_error("a user could not choose " + action.toStdString());
    }
    found->trigger();
    settle();
}

void WindowDriver::onNextDialog(std::function<void(QWidget*)> answer) {
    auto* poll = new QTimer(window_.get());
    QObject::connect(poll, &QTimer::timeout, poll, [poll, answer = std::move(answer)] {
        if (QWidget* dialog = QApplication::activeModalWidget()) {
            poll->stop();
            answer(dialog);
        }
    });
    poll->start(0);
}

void WindowDriver::chooseInNextDialog(const QString& path) {
    onNextDialog([path](QWidget* dialog) {
        auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

std::string WindowDriver::text(const QString& name) {
    const auto* widget = find<QWidget>(name);
    if (const auto* document = qobject_cast<const QTextEdit*>(widget)) {
        return document->toPlainText().toStdString();
    }
    const QVariant plain = widget->property("plainText");
    return (plain.isValid() ? plain : widget->property("text")).toString().toStdString();
}

std::string WindowDriver::handName() {
    return cursor().hand() != nullptr ? cursor().hand()->hand.displayName() : "";
}

} // namespace cascade::testing
