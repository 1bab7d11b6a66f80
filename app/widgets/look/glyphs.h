#pragma once

#include "app/widgets/look/theme.h"
#include "model/verdict/verdict.h"

#include <QIcon>

namespace cascade::gui {

enum class Glyph : uint8_t {
    Open,
    First,
    Back,
    Play,
    Pause,
    Forward,
    Last,
    PreviousFault,
    NextFault,
    Slow,
    Record,
    Stop,
    Remove,
    Up,
    Down,
    Close,
    Search,
    Undo,
    Redo,
    Agrees,
    Diverged,
    Unchecked,
    Error
};

/// Drawn as vectors, in the theme's colour at the time of painting.
QIcon glyphIcon(Glyph glyph, QColor Colours::*colour = &Colours::text);
QIcon statusIcon(Status status);
QColor Colours::*statusColour(Status status);
QIcon applicationIcon();

} // namespace cascade::gui
