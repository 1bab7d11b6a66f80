#include "app/widgets/shell/shown_dock.h"

#include <memory>
#include <utility>

namespace cascade::gui {

std::function<void()> onlyWhileShown(QDockWidget* dock, std::function<void()> refresh) {
    struct Waiting {
        std::function<void()> refresh;
        bool shown = false;
        bool stale = true;

        void catchUp() {
            if (shown && std::exchange(stale, false)) {
                refresh();
            }
        }
    };
    const auto waiting = std::make_shared<Waiting>(Waiting{std::move(refresh)});
    QObject::connect(dock, &QDockWidget::visibilityChanged, dock->widget(), [waiting](bool shown) {
        waiting->shown = shown;
        waiting->catchUp();
    });
    return [waiting] {
        waiting->stale = true;
        waiting->catchUp();
    };
}

} // namespace cascade::gui
