#include "app/widgets/look/dialog_frame.h"
#include "app/widgets/shell/workbench.h"

#include <QActionGroup>

namespace cascade::gui {
namespace {

void installAppearance(Workbench& bench) {
    auto* themes = new QActionGroup(bench.window());
    for (const auto& [name, text, theme] : {std::tuple{"system", "&System Theme", Theme::System},
                                            {"light", "&Light Theme", Theme::Light},
                                            {"dark", "&Dark Theme", Theme::Dark}}) {
        QAction* action = bench.addAction({.name = QString("theme-") + name,
                                           .text = text,
                                           .menu = Menu::View,
                                           .group = 90,
                                           .checkable = true},
                                          [&bench, chosen = theme] {
                                              bench.settings().setValue("theme", static_cast<int>(chosen));
                                              applyTheme(chosen);
                                          });
        themes->addAction(action)->setChecked(theme == appliedTheme());
    }
    bench
        .addAction({"about", "&About Cascade", Menu::Help, 90},
                   [&bench] {
                       showToRead(bench.window(), "About Cascade", "Cascade " CASCADE_VERSION,
                                  "A replay recorder and visual debugger for a scoring cascade.", nullptr);
                   })
        ->setMenuRole(QAction::AboutRole);
}

CASCADE_FEATURE(installAppearance, 2)

} // namespace
} // namespace cascade::gui
