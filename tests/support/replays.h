#pragma once

#include "recorder/files/problem.h"
#include "tests/support/hands.h"

#include <QString>

namespace cascade::testing {

/// All that a reader makes of some bytes.
struct ReadBack {
    std::vector<Hand> hands;
    /// One a line.
    std::string errors;
    std::string warnings;

    /// Each hand as JSON.
    std::vector<std::string> records() const;
    /// "a b c"
    std::string ids() const;
};

ReadBack readBack(const std::string& bytes);

/// A record on one line, with its line break, that scores 319 by its own numbers and says so.
std::string plainRecord(const std::string& id);
/// A resolver's answer to that record's spec. With 11 mult it gives the harness's score.
QString plainAnswer(int mult = 11);
/// A shell command that gives this answer to every spec.
QString resolverAnswering(const QString& answer);
/// What stands between the markers of a bug report of these records, on one line.
std::string reportBodyOf(const std::string& lines);
/// Seeded hands named "hand-0" and on, each with a healthy harness track.
std::vector<Hand> dealtHands(size_t count, uint64_t seed = 1);
/// The bytes of a closed replay whose chunks hold `perChunk` hands.
std::string replayOf(const std::vector<Hand>& hands, size_t perChunk = 1024);

} // namespace cascade::testing
