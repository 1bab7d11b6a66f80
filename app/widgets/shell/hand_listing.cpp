#include "app/widgets/shell/hand_listing.h"

namespace cascade::gui {

void findAndListHands(Workbench& bench, const QString& title, const Pass& pass,
                      const std::function<std::vector<Origin>(const Pass&)>& find) {
    bench.session().jobs().run(
        {.title = "Finding the hands", .owner = bench.window()},
        [pass, find](JobControl& job) { return find(job.attached(pass)); },
        [&bench, title](const std::vector<Origin>& hands) {
            hands.empty() ? bench.say(title + ": no such hand is open.") : bench.listHands(title, hands);
        });
}

} // namespace cascade::gui
