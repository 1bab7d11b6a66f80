#pragma once

#include "model/rules/ruleset.h"
#include "recorder/json/json_values.h"

#include <QDir>

/// A ruleset's "looks". Private to recorder/.
namespace cascade::json {

constexpr std::string_view looksKey = "looks";

/// Pictures are taken only with a `folder` to find them from. Looks change no verdict, and a game may have
/// had a member of this name before we did, so what is wrong in them draws a warning and no more.
void readLooks(Element value, const QDir* folder, Ruleset& rules, Remarks& remarks);

/// The JSON of the looks of a ruleset, as it was written; empty if it has none.
std::string_view looksAsWritten(const Ruleset& rules);

/// A ruleset's `original`, less the paths of its pictures.
std::string withoutPictures(const Ruleset& rules);

} // namespace cascade::json
