#pragma once

#include "app/tasks/frames/page_data.h"
#include "model/verdict/evaluation.h"

/// The cards, charms and plaques on a hand's page.
namespace cascade::page {

Data tableOf(const Evaluation& hand);

/// The ids of the pieces that take part in the event, with spaces between them.
std::string piecesIn(const RecordedEvent& event, const HandSpec& spec);

} // namespace cascade::page
