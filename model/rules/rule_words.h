#pragma once

#include "model/rules/rule.h"

#include <string>

/// Rules in English. Ids and paths in it are a stranger's text: pass it through `printable`.
namespace cascade {

/// As on a card: "+3 mult for each heart or diamond", "×3 if the total is 21", "as recorded".
std::string sentenceOf(const Rule& rule);
/// How it shapes its events, where that is not the default: "+0 and ×1 have an event too".
std::vector<std::string> finePrintOf(const Rule& rule);

/// Why a rule that fired nothing in this seat did not: "needs 21; the hand is 20".
/// Empty if the rule gives no reason, as when it should have fired.
std::string whySilent(const Rule& rule, const Viewpoint& view);

/// What `to` does that `from` does not, to follow the effect's name: "fires for diamonds too",
/// "gives its counter + 1", "tests the hard total". Empty if they are equal.
std::string differenceOf(const Rule& from, const Rule& to);

/// "+4 mult", "×1, +0.2 per point of its counter", "twice"
std::string amountWords(Gift gift, const Amount& amount);
/// "its left neighbour"
std::string_view copyTargetWords(CopyTarget target);
/// One clause of a sentence.
std::string clauseWords(const Clause& clause);

} // namespace cascade
