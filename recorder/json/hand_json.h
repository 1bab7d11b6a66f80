#pragma once

#include "model/hand/hand.h"
#include "recorder/json/json_writer.h"

namespace cascade {

/// Writes what the spec has marked as written; see `selfContained` for all of it.
void writeSpec(JsonWriter& json, const HandSpec& spec);
void writeEvents(JsonWriter& json, const Track& track);
void writeTrack(JsonWriter& json, const Track& track);

/// Appends the record as one line, without the newline: its `original` if it has one.
void appendHandJson(std::string& out, const Hand& hand);
std::string handJson(const Hand& hand);

} // namespace cascade
