#pragma once

#include "model/verdict/evaluation.h"
#include "recorder/files/problem.h"

namespace cascade {

/// What is known of a report beside its hand. Any of it may be empty.
struct ReportDetails {
    std::string name;
    std::string comment;
    std::string build;
    std::string platform;
};

/// The record of a hand that was typed in.
OrProblem<std::string> reportRecord(Hand hand, const ReportDetails& details);

struct UnpackedReports {
    /// JSON Lines: each record in the game's own fields, and with its ruleset if it came with one.
    std::string lines;
    /// Empty if that hand has none.
    std::string firstId;
};

/// The hands in a report block, a log or JSON; or the first thing that is wrong with the text.
OrProblem<UnpackedReports> unpackReports(const std::string& text, const CheckSettings& settings);

/// Where reports are added to these inputs: the first that is a JSON Lines file, or such a file in the first
/// that is a folder. Empty if there is neither.
std::string inboxFileAmong(const std::vector<std::string>& inputs);

/// Puts `lines` at the end of the file, which need not exist, whole or not at all.
OrProblem<void> appendReports(const std::string& path, std::string_view lines);

} // namespace cascade
