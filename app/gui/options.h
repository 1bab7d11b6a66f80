#pragma once

#include "app/tasks/options/game_fit.h"
#include "app/widgets/look/theme.h"

#include <QSize>

namespace cascade::gui {

/// The command line of cascade-gui.
struct Options {
    std::vector<std::string> paths;
    GameFit fit;
    /// The command line names no file, hand or game option, so the window reopens its last work.
    bool resumes = false;
    std::optional<std::string> hand;
    std::optional<int> event;
    std::vector<std::string> actions;
    std::string screenshot;
    QSize size;
    std::optional<Theme> theme;
};

/// The error is the exit status, returned after the help, the version or a usage error has been printed.
tl::expected<Options, int> parseOptions(int argc, char** argv);

constexpr int troubleStatus = 2;

} // namespace cascade::gui
