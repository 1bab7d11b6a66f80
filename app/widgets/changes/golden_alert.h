#pragma once

#include "app/widgets/changes/changes_page.h"

namespace cascade::gui {

/// After each check, counts the hands that depart from their goldens. While there are any, and the page does
/// not show them, a button in the status bar leads there.
class GoldenAlert : public QObject {
public:
    GoldenAlert(Workbench& bench, ChangesPage& page);

private:
    void count();
    void take(const Changes& changes);
    void refresh();

    Session& session_;
    ChangesPage& page_;
    QAction* offer_;
    uint64_t changed_ = 0;
    Against against_ = Against::Resolver;
    bool counted_ = false;
};

} // namespace cascade::gui
