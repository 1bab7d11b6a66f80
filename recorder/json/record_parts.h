#pragma once

#include "model/hand/hand.h"
#include "recorder/json/record_values.h"

class QDir;

/// Readers for the parts of a record. Private to recorder/; they throw BadValue.
namespace cascade::json {

/// A record's own members, in the order of `recordKeys`.
enum class RecordKey : uint8_t { Id, Meta, Spec, Golden, Harness, Ui };
inline constexpr std::array<std::string_view, 6> recordKeys{"id", "meta", "spec", "golden", "harness", "ui"};

/// A `bare` spec stands for a whole record, so a record's own members in it are not unknown.
void readSpec(Value& value, bool bare, HandSpec& spec, Remarks& remarks);
void readTrack(Value& value, TrackId id, Track& track, Remarks& remarks);
/// If `part` is a track or an event, warns that its field is not used.
void warnOfUnknown(RecordPart part, std::string_view name, Remarks& remarks);
std::shared_ptr<const Meta> readMeta(Element value);
/// Only a ruleset with a `folder` has pictures.
Ruleset readRuleset(Element value, Remarks& remarks, const QDir* folder = nullptr);

/// Puts back the NaNs and infinities that the Dart package wrote as null. `places` is `meta.unencodable`.
void restoreUnencodable(Element places, Hand& hand, Remarks& remarks);

} // namespace cascade::json
