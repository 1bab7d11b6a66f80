#pragma once

#include "model/compare/comparison.h"
#include "model/rules/ruleset.h"

/// Names for what changed between two versions of a hand, A against B. One change gets the same words in
/// every hand that it touches, so that hands can be grouped by them. Not yet `printable`.
namespace cascade {

/// One version of a hand: its bound spec and the track that stands for it.
struct HandVersion {
    const HandSpec& spec;
    const Track& track;
    const Ruleset& rules;
};

/// Each independent change, the first first, none twice. `comparison` holds `b` against `a`.
std::vector<std::string> resultChanges(const HandVersion& a, const HandVersion& b,
                                       const Comparison& comparison);

struct SpecChanges {
    std::vector<std::string> words;
    /// More than numbers changed, so that comparing the results says nothing new.
    bool anotherHand = false;
};

/// A number that both specs leave to their rulesets is no part of either.
SpecChanges specChanges(const HandSpec& a, const HandSpec& b);

/// "the magician: +3 mult against +4"
std::string amountChange(const std::string& actor, Part part, const FieldValue& a, const FieldValue& b);
/// "the mercy cap: 100 against none"
std::string capChange(double a, double b);

} // namespace cascade
