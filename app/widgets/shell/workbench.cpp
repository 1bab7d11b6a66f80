#include "app/widgets/shell/workbench.h"

namespace cascade::gui {
namespace {

std::multimap<int, void (*)(Workbench&)>& registeredFeatures() {
    static std::multimap<int, void (*)(Workbench&)> all;
    return all;
}

} // namespace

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
