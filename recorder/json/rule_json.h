#pragma once

#include "model/laws/law.h"
#include "model/rules/rule.h"

#include <string>

namespace cascade {

class JsonWriter;

/// As an entry of a ruleset, on one line and as a person would write it. It reads back as the same rule.
std::string ruleJson(const Rule& rule);

/// One owner's laws, as an entry of a ruleset's `laws`.
std::string lawsJson(std::span<const LawPtr> laws);

/// The parts that a law shares with a rule, as members of the open object.
void writeMember(JsonWriter& out, std::string_view name, const Condition& condition);
void writeMember(JsonWriter& out, std::string_view name, const Amount& amount);

} // namespace cascade
