#pragma once

#include "model/features/filter/syntax.h"

namespace cascade {

/// One word, such as `score:10..20` or `kind:missing,extra`. An error's offset is within the word.
tl::expected<FilterNode, FilterError> readFilterWord(std::string_view word);

/// Where the word's key ends and its operator starts; npos for free text.
size_t filterOperatorAt(std::string_view word);

} // namespace cascade
