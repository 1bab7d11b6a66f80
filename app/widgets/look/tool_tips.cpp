#include "app/widgets/look/tool_tips.h"

#include "app/session/hands/display_text.h"

#include <QMouseEvent>
#include <QToolTip>

namespace cascade::gui {
namespace {

class ToolTipOffer : public QObject {
public:
    ToolTipOffer(QWidget* widget, std::function<QString(QPoint)> textAt, bool atOnce)
        : QObject(widget), textAt_(std::move(textAt)), atOnce_(atOnce) {
        widget->installEventFilter(this);
    }

    bool eventFilter(QObject* watched, QEvent* event) override {
        const bool rests = event->type() == QEvent::ToolTip;
        if (rests || (atOnce_ && event->type() == QEvent::MouseMove)) {
            auto* widget = static_cast<QWidget*>(watched);
            const QPoint at =
                rests ? static_cast<QHelpEvent*>(event)->pos() : static_cast<QMouseEvent*>(event)->pos();
            QToolTip::showText(widget->mapToGlobal(at), plainToolTip(textAt_(at)), widget);
        }
        return rests;
    }

private:
    std::function<QString(QPoint)> textAt_;
    bool atOnce_;
};

} // namespace

void offerToolTip(QWidget* widget, std::function<QString(QPoint at)> textAt, bool atOnce) {
    new ToolTipOffer(widget, std::move(textAt), atOnce);
}

} // namespace cascade::gui
