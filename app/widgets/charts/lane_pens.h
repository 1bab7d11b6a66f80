#pragma once

#include "app/session/session.h"

#include <QPen>

namespace cascade::gui {

/// How a lane is drawn, in every chart and in the legend.
struct LanePen {
    size_t lane = 0;
    QPen pen;
};

/// From the bottom up: wide lines lie under thin ones, and a track that differs lies on top of all.
std::vector<LanePen> lanePens(Session& session);

} // namespace cascade::gui
