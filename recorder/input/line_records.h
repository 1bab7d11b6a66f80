#pragma once

#include "model/rules/ruleset.h"
#include "recorder/files/problem.h"
#include "recorder/input/log_reassembler.h"

#include <functional>

namespace cascade {

/// Whether `text` starts as a record or an array of them does.
bool startsLikeJson(std::string_view text);

/// Picks records out of text as it arrives, line by line: JSON Lines, pretty-printed records, tagged
/// log lines and report blocks. Unlike a file's reader it never waits for what follows a record.
class LineRecords {
public:
    struct Handlers {
        /// A hand's JSON, and the ruleset that its own sender embedded before it.
        std::function<void(std::string_view json, const RulesetPtr& rules)> onRecord;
        /// A line that is no part of a record, with its line break.
        std::function<void(std::string_view line)> onOther;
        std::function<void(const Problem&)> onProblem;
    };

    /// `name` stands for the text in problems.
    LineRecords(std::string name, Handlers handlers);

    void feed(std::string_view bytes);
    /// The text has paused. Gives `onOther` the start of a line that waits for an answer, unless it may be a
    /// record's.
    void passOnPrompt();
    /// The text has ended.
    void finish();
    /// "stdin:12", of the line being read.
    std::string place() const;

private:
    void takeLine(std::string_view line);
    bool endsBlock(std::string_view line) const;
    void takeRecordLine(std::string_view line);
    void takeReportLine(std::string_view line);
    void takeReport(std::string_view body);
    void takeLogLine(std::string_view line);
    void takeJson(std::string_view text, RulesetPtr& rules);
    void abandonBlock();
    void complain(std::string cause) const;

    std::string name_;
    Handlers handlers_;
    uint64_t lineNumber_ = 1;
    std::string partialLine_;
    /// How much of it `onOther` has had.
    size_t passedOn_ = 0;
    bool skippingLongLine_ = false;
    RulesetPtr rules_;

    /// What is being gathered over several lines.
    enum class Gathering : uint8_t { Nothing, Record, Report } gathering_ = Gathering::Nothing;
    std::string block_;
    uint64_t blockLine_ = 0;
    size_t blockIndent_ = 0;
    /// Braces that are open in a record.
    size_t depth_ = 0;
    /// What stood before a report's first line, and may stand before the others.
    std::string decoration_;
    size_t reportBytesLeft_;
    /// Their digests. A mail has its report once as text and once as HTML, and each reply quotes it.
    std::unordered_set<size_t> reportsTaken_;

    LogReassembler log_;
    std::map<std::string, RulesetPtr> rulesBySender_;
};

} // namespace cascade
