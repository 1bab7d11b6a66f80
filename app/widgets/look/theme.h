#pragma once

#include <QColor>
#include <QObject>

#include <functional>

namespace cascade::gui {

enum class Theme : uint8_t { System, Light, Dark };

/// What each colour means. None of them may carry a meaning alone.
struct Colours {
    bool dark = false;
    QColor window;
    /// Behind content: lists, charts.
    QColor base;
    QColor text;
    QColor quiet;
    QColor line;
    QColor accent;
    QColor selection;
    QColor chips;
    QColor mult;
    QColor score;
    QColor good;
    QColor bad;
    QColor caution;
    /// What is supposed rather than recorded: a what-if, a hypothesis.
    QColor supposed;

    /// A faint ground of `colour` on which text stays readable.
    QColor wash(const QColor& colour, float strength = 0.13F) const;
};

const Colours& colours();
/// `System` is light or dark as the desktop's palette is.
void applyTheme(Theme theme);
Theme appliedTheme();
/// Calls `restyle` now, and after each change of theme while `owner` lives.
void followTheme(QObject* owner, const std::function<void()>& restyle);

} // namespace cascade::gui
