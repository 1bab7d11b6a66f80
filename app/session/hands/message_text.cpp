#include "app/session/hands/message_text.h"

#include "app/session/hands/display_text.h"

#include <QRegularExpression>

#include <array>

namespace cascade::gui {

std::span<const Control> controls() {
    static constexpr std::array all{
        Control{"--rules", "Game Settings › Rules", "game-settings"},
        Control{"--goldens", "Game Settings › Goldens", "game-settings"},
        Control{"convert it with --map", "run “cascade convert” on it in a terminal", ""},
        Control{"--map", "Game Settings › Field map", "game-settings"},
        Control{"--resolver", "Game Settings › Resolver", "game-settings"},
        Control{"--resolver-timeout", "Game Settings › Time limit", "game-settings"},
        Control{"with --resolver-a and --resolver-b", "to “cascade shrink” in a terminal", ""},
        Control{"--template", "Game Settings › Test template", "game-settings"},
        Control{"--amounts(?: recorded)?", "Game Settings › Recorded amounts", "game-settings"},
        Control{"--exact", "Game Settings › Exact", "game-settings"},
        Control{"--strict-timing", "Game Settings › Strict timing", "game-settings"},
        Control{R"(cascade calibrate(?: FILE --out rules\.json)?)", "Learn the Rules", "calibrate"},
        Control{"--verbose", "see the Summary", ""},
        Control{"cascade repair", "“cascade repair” in a terminal", ""},
    };
    return all;
}

QString messageText(std::string_view text) {
    // Only as words of their own, so that a path or a quoted id stays as it is.
    static const std::vector<QRegularExpression> patterns = [] {
        std::vector<QRegularExpression> compiled;
        for (const Control& control : controls()) {
            compiled.emplace_back(QString(R"((?<![^\s(])%1(?=[.,:;)]*(\s|$)))").arg(control.onCommandLine));
        }
        return compiled;
    }();
    QString shown = displayText(text);
    for (size_t i = 0; i < patterns.size(); ++i) {
        shown.replace(patterns[i], controls()[i].words);
    }
    return shown;
}

} // namespace cascade::gui
