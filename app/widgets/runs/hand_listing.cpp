#include "app/widgets/runs/hand_listing.h"

namespace cascade::gui {

void findAndListHands(Workbench& bench, const QString& title, const Pass& pass,
                      const std::function<std::vector<Origin>(const Pass&)>& find) {
    bench.session().jobs().run(
        {.title = "Finding the hands", .owner = bench.window()},
        [pass, find](JobControl& job) {
            Pass own = pass;
            job.attach(own);
            return find(own);
        },
        [&bench, title](const std::vector<Origin>& hands) {
            hands.empty() ? bench.say(title + ": there is no such hand.") : bench.listHands(title, hands);
        });
}

} // namespace cascade::gui
