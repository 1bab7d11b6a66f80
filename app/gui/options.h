#pragma once

#include "app/tasks/options/game_fit.h"
#include "app/widgets/look/theme.h"

#include <QSize>

namespace cascade::gui {

/// The command line of cascade-gui.
struct Options {
    std::vector<std::string> paths;
    GameFit fit;
    /// Nothing was said of what to open or how to check it, so the last work is wanted.
    bool resumes = false;
    std::optional<std::string> hand;
    std::optional<int> event;
    std::vector<std::string> actions;
    std::string screenshot;
    QSize size;
    std::optional<Theme> theme;
};

/// Else the exit status, once the help, the version or the error has been printed.
tl::expected<Options, int> parseOptions(int argc, char** argv);

constexpr int troubleStatus = 2;

} // namespace cascade::gui
