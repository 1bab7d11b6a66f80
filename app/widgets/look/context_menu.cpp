#include "app/widgets/look/context_menu.h"

#include "app/session/hands/display_text.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QHeaderView>

#include <optional>

namespace cascade::gui {
namespace {

class MenuOffer : public QObject {
public:
    MenuOffer(QWidget* widget, std::function<void(QMenu&, QPoint)> fill)
        : QObject(widget), widget_(widget), surface_(widget), fill_(std::move(fill)) {
        if (const auto* area = qobject_cast<QAbstractScrollArea*>(widget)) {
            surface_ = area->viewport();
        }
        widget_->installEventFilter(this);
        surface_->installEventFilter(this);
    }

    bool eventFilter(QObject* watched, QEvent* event) override {
        std::optional<QPoint> clicked;
        if (event->type() == QEvent::KeyPress) {
            const QKeyCombination key = static_cast<QKeyEvent*>(event)->keyCombination();
            if (key.key() != Qt::Key_Menu && key != (Qt::SHIFT | Qt::Key_F10)) {
                return false;
            }
        } else if (event->type() != QEvent::ContextMenu) {
            return false;
        } else if (const auto* request = static_cast<QContextMenuEvent*>(event);
                   request->reason() == QContextMenuEvent::Mouse) {
            if (watched != surface_) {
                return false;
            }
            clicked = request->pos();
        }
        // Some desktops send both the key and a request for the menu.
        if (QApplication::activePopupWidget() == nullptr) {
            show(clicked);
        }
        event->accept();
        return true;
    }

private:
    void show(std::optional<QPoint> clicked) {
        QPoint at = clicked.value_or(surface_->rect().center());
        if (auto* view = qobject_cast<QAbstractItemView*>(widget_);
            view != nullptr && qobject_cast<QHeaderView*>(view) == nullptr) {
            const QModelIndex index = clicked ? view->indexAt(at) : view->currentIndex();
            if (!index.isValid()) {
                return;
            }
            view->setCurrentIndex(index);
            if (!clicked) {
                view->scrollTo(index);
                at = view->visualRect(index).center();
            }
        }
        auto* menu = new QMenu(widget_);
        menu->setObjectName("context-menu");
        fill_(*menu, at);
        if (menu->isEmpty()) {
            delete menu;
            return;
        }
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->popup(surface_->mapToGlobal(at));
    }

    QWidget* widget_;
    QWidget* surface_;
    std::function<void(QMenu&, QPoint)> fill_;
};

} // namespace

void offerMenu(QWidget* widget, std::function<void(QMenu& menu, QPoint at)> fill) {
    new MenuOffer(widget, std::move(fill));
}

void addCopyAction(QMenu& menu, const QString& title, const QString& text) {
    menu.addAction(title, &menu, [text] { QGuiApplication::clipboard()->setText(text); });
}

QString menuText(const QString& text) {
    constexpr qsizetype longest = 80;
    return shortened(text, longest).replace("&", "&&");
}

} // namespace cascade::gui
