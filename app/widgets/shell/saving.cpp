#include "app/widgets/shell/saving.h"

namespace cascade::gui {

void saveInBackground(Workbench& bench, const QString& path,
                      const std::function<OrProblem<void>(JobControl&)>& save,
                      const std::function<void()>& onSaved) {
    if (path.isEmpty()) {
        return;
    }
    const auto done = [&bench, path, onSaved](const OrProblem<void>& saved) {
        if (!saved) {
            return bench.complain(saved.error());
        }
        if (onSaved) {
            onSaved();
        }
        bench.say("Saved " + path);
    };
    bench.session().jobs().run({.title = "Saving " + path, .owner = bench.window(), .outlivesHands = true},
                               save, done);
}

} // namespace cascade::gui
