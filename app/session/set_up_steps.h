#pragma once

#include "app/session/session.h"

#include <array>

namespace cascade::gui {

/// One of the things that a game can give Cascade, each of which lets it check more.
struct SetUpStep {
    QString title;
    bool done = false;
    /// What there is if it is done, and otherwise what it would add. Plain text.
    QString detail;
    QString button;
    /// The window's action that does it.
    QString action;
};

/// Hands, rules, resolver and goldens, in the order in which they are best done.
std::array<SetUpStep, 4> setUpSteps(Session& session);

} // namespace cascade::gui
