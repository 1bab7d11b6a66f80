#pragma once

#include "model/hand/hand.h"
#include "recorder/json/hand_parser.h"

namespace cascade {

class FieldMap;

/// One line from a game's resolver, as a track. `map`, if there is one, is applied only where it makes
/// more of the answer known, since a resolver may answer in our names whatever its game records in.
tl::expected<Track, HandError> readAnswer(std::string_view line, const HandSpec& spec, const FieldMap* map,
                                          HandParser& parser);

/// Why an answer says too little to hold a hand to; empty if it will do.
std::string_view emptinessOf(const Track& answer, const HandSpec& spec);

} // namespace cascade
