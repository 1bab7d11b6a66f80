#include "app/widgets/shell/workbench.h"

namespace cascade::gui {
namespace {

std::multimap<int, void (*)(Workbench&)>& registeredFeatures() {
    static std::multimap<int, void (*)(Workbench&)> all;
    return all;
}

} // namespace

void Workbench::listHands(const QString& title, std::span<const Origin> hands) {
    emit session().filterWanted({});
    session().list().restrictTo(title, hands);
    if (!hands.empty()) {
        session().goTo(hands.front());
    }
    action("show-hands")->trigger();
}

void Workbench::listHands(const QString& filter) {
    session().list().lift();
    emit session().filterWanted(filter);
    action("show-hands")->trigger();
}

bool registerFeature(void (*install)(Workbench&), int order) noexcept {
    registeredFeatures().emplace(order, install);
    return true;
}

void installFeatures(Workbench& bench) {
    for (const auto& entry : registeredFeatures()) {
        entry.second(bench);
    }
}

} // namespace cascade::gui
