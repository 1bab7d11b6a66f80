#include "recorder/input/line_records.h"

#include "model/scoring/limits.h"
#include "recorder/input/report_block.h"
#include "recorder/json/record_splitter.h"
#include "recorder/json/ruleset_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace cascade {
namespace {

std::string_view withoutBlanks(std::string_view line) {
    constexpr std::string_view blanks = " \t\r\n";
    line.remove_prefix(std::min(line.size(), line.find_first_not_of(blanks)));
    return line.substr(0, line.find_last_not_of(blanks) + 1);
}

/// A game's own `print` of a map, as in `{hp: 3}`, is not one.
bool startsRecord(std::string_view line) {
    if (!startsLikeJson(line)) {
        return false;
    }
    const std::string_view inside = withoutBlanks(line.substr(line.find('{') + 1));
    return inside.empty() || inside.starts_with('"') ||
           (inside.find("cards") != std::string_view::npos && inside.find("spec") != std::string_view::npos);
}

/// A chat program may put a Markdown fence on the record's own line.
std::string_view withoutOpeningFence(std::string_view line) {
    const size_t fence = line.find_first_not_of(" \t");
    if (fence == std::string_view::npos || !line.substr(fence).starts_with("```")) {
        return line;
    }
    const std::string_view rest =
        line.substr(std::min(line.size(), line.find_first_not_of("`jsonl ", fence)));
    return startsRecord(rest) ? rest : line;
}

} // namespace

bool startsLikeJson(std::string_view text) {
    text = withoutBlanks(text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text);
    return (text.starts_with('[') ? withoutBlanks(text.substr(1)) : text).starts_with('{');
}

LineRecords::LineRecords(std::string name, Handlers handlers)
    : name_(std::move(name)), handlers_(std::move(handlers)), reportBytesLeft_(mostReportBytes) {}

void LineRecords::feed(std::string_view bytes) {
    while (!bytes.empty()) {
        const std::string_view piece = bytes.substr(0, std::min(bytes.size() - 1, bytes.find('\n')) + 1);
        bytes.remove_prefix(piece.size());
        if (!skippingLongLine_ && partialLine_.size() + piece.size() > limits::recordBytes + 2) {
            complain(fmt::format("the line is longer than the limit of {} MiB", limits::recordBytes >> 20U));
            std::string().swap(partialLine_);
            skippingLongLine_ = true;
        }
        if (!skippingLongLine_) {
            partialLine_ += piece;
        }
        if (piece.ends_with('\n')) {
            if (!std::exchange(skippingLongLine_, false)) {
                takeLine(partialLine_);
            }
            partialLine_.clear();
            passedOn_ = 0;
            ++lineNumber_;
        }
    }
}

void LineRecords::passOnPrompt() {
    const std::string_view line = withoutBlanks(partialLine_);
    const bool mayBeOurs = gathering_ != Gathering::Nothing || line.empty() || line == "[" ||
                           startsRecord(line) || line.find(logTag) != std::string_view::npos ||
                           line.find("-----") != std::string_view::npos;
    if (!mayBeOurs && passedOn_ < partialLine_.size()) {
        handlers_.onOther(
            std::string_view(partialLine_).substr(std::exchange(passedOn_, partialLine_.size())));
    }
}

void LineRecords::finish() {
    if (!partialLine_.empty()) {
        takeLine(std::exchange(partialLine_, {}));
    }
    abandonBlock();
    log_.finish();
    for (std::string& loss : log_.takeLosses()) {
        handlers_.onProblem({.place = name_, .cause = std::move(loss)});
    }
}

std::string LineRecords::place() const { return fmt::format("{}:{}", name_, lineNumber_); }

void LineRecords::takeLine(std::string_view line) {
    const std::string_view notPassedOn = line.substr(passedOn_);
    line = withoutOpeningFence(line.substr(line.starts_with("\xEF\xBB\xBF") ? 3 : 0));
    if (endsBlock(line)) {
        abandonBlock();
    }
    if (gathering_ == Gathering::Record || startsRecord(line)) {
        takeRecordLine(line);
    } else if (LogReassembler::isTagged(line)) {
        takeLogLine(line);
    } else if (const std::string plain = withPlainMarkers(line);
               gathering_ == Gathering::Report || plain.find(reportBegin) != std::string::npos) {
        takeReportLine(plain);
    } else {
        handlers_.onOther(notPassedOn);
    }
}

/// A broken record must not swallow the good one behind it, so it is the indent that ends one.
bool LineRecords::endsBlock(std::string_view line) const {
    const size_t indent = line.find_first_not_of(" \t\r\n");
    const bool continues = indent > blockIndent_ || line.find_first_of("\"}],") == indent;
    return block_.size() > limits::recordBytes || (gathering_ == Gathering::Record && !continues) ||
           (gathering_ == Gathering::Report && startsRecord(line));
}

void LineRecords::takeRecordLine(std::string_view line) {
    const size_t indent = line.find_first_not_of(" \t");
    size_t taken = 0;
    bool inString = false;
    for (size_t i = 0; i < line.size(); ++i) {
        if (inString || line[i] == '"') {
            inString ^= line[i] == '"';
            i += line[i] == '\\' ? 1 : 0;
        } else if (line[i] == '{' && depth_++ == 0) {
            gathering_ = Gathering::Record;
            blockIndent_ = indent;
            blockLine_ = lineNumber_;
            taken = i;
        } else if (line[i] == '}' && depth_ > 0 && --depth_ == 0) {
            gathering_ = Gathering::Nothing;
            takeJson(block_.append(line, taken, i + 1 - taken), rules_);
            block_.clear();
            taken = i + 1;
        }
    }
    if (gathering_ == Gathering::Record) {
        block_ += line.substr(taken);
    } else if (line.find_first_not_of(" \t\r\n],`", taken) != std::string_view::npos) {
        complain("the text after the record is not JSON");
    }
    if (inString) {
        abandonBlock();
    }
}

void LineRecords::takeReportLine(std::string_view line) {
    if (const size_t begin = line.find(reportBegin); begin != std::string_view::npos) {
        decoration_ = line.substr(0, begin);
    } else {
        line = undecorated(line, decoration_);
    }
    while (!line.empty()) {
        const size_t dashes = std::min(line.size(), line.find("-----"));
        if (gathering_ == Gathering::Report) {
            block_ += line.substr(0, dashes);
        }
        line.remove_prefix(dashes);
        if (line.starts_with(reportBegin)) {
            abandonBlock();
            gathering_ = Gathering::Report;
            blockLine_ = lineNumber_;
            line.remove_prefix(reportBegin.size());
        } else if (gathering_ == Gathering::Report && line.starts_with(reportEnd)) {
            gathering_ = Gathering::Nothing;
            line.remove_prefix(reportEnd.size());
            takeReport(std::exchange(block_, {}));
        } else if (!line.empty()) {
            line.remove_prefix(1);
        }
    }
}

void LineRecords::takeReport(std::string_view body) {
    const auto records = unpackReport(body, reportBytesLeft_);
    if (!records) {
        complain(records.error());
    } else if (reportsTaken_.insert(std::hash<std::string>()(*records)).second) {
        RulesetPtr ownRules;
        takeJson(*records, ownRules);
    }
}

void LineRecords::takeLogLine(std::string_view line) {
    constexpr size_t mostSenders = 64;
    const auto record = log_.add(line);
    for (std::string& loss : log_.takeLosses()) {
        complain(std::move(loss));
    }
    if (!record) {
        return;
    }
    // A key starts with the time its game was started, and a game repeats its ruleset.
    if (rulesBySender_.size() == mostSenders && !rulesBySender_.contains(record->sender)) {
        rulesBySender_.erase(rulesBySender_.begin());
    }
    takeJson(record->json, rulesBySender_[record->sender]);
}

void LineRecords::takeJson(std::string_view text, RulesetPtr& rules) {
    RecordSplitter splitter;
    size_t offset = 0;
    while (const auto span = splitter.next(text, offset, true)) {
        const std::string_view json = text.substr(span->offset, span->length);
        std::vector<Problem> problems;
        if (span->fault != SpanFault::None) {
            complain(describe(span->fault));
        } else if (const auto embedded = couldEmbedRuleset(json)
                                             ? parseEmbeddedRuleset(json, place(), problems)
                                             : std::nullopt) {
            rules = *embedded;
        } else {
            handlers_.onRecord(json, rules);
        }
        std::ranges::for_each(problems, handlers_.onProblem);
    }
}

void LineRecords::abandonBlock() {
    if (gathering_ != Gathering::Nothing) {
        handlers_.onProblem(
            {.place = fmt::format("{}:{}", name_, blockLine_),
             .cause = gathering_ == Gathering::Report
                          ? fmt::format("the report is cut short: it lacks its last line, {}", reportEnd)
                          : describe(block_.size() > limits::recordBytes ? SpanFault::TooLarge
                                                                         : SpanFault::CutShort)});
    }
    gathering_ = Gathering::Nothing;
    block_.clear();
    depth_ = 0;
}

void LineRecords::complain(std::string cause) const {
    handlers_.onProblem({.place = place(), .cause = std::move(cause)});
}

} // namespace cascade
