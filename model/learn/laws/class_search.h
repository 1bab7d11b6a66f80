#pragma once

#include "model/learn/laws/law_search.h"

namespace cascade {

/// Gives a law of a hand its moves: a list of classes, each with the condition that tells it from those
/// below. A case's `to` is its position in `classes`. The classes that no condition tells apart share the
/// last move.
void searchClasses(Law& law, LawCases cases, std::span<const Name> classes, const VocabularyFor& words);

} // namespace cascade
