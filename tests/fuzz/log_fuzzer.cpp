#include "recorder/input/line_records.h"
#include "tests/fuzz/fuzzer.h"

namespace cascade::fuzz {

/// What `record` reads: tagged log lines, report blocks and plain records.
CASCADE_FUZZER(log) {
    const auto transcriptInPiecesOf = [&](size_t length) {
        std::string transcript;
        LineRecords lines("log", {[&](std::string_view json, const RulesetPtr&) {
                                      transcript.append("record ").append(json);
                                  },
                                  [&](std::string_view line) { transcript.append("other ").append(line); },
                                  [&](const Problem& problem) { transcript += problem.text(); }});
        for (size_t start = 0; start < input.size(); start += length) {
            lines.feed(input.substr(start, length));
        }
        lines.finish();
        return transcript;
    };
    require(transcriptInPiecesOf(7) == transcriptInPiecesOf(input.size()),
            "how the bytes arrive changes nothing");
}

} // namespace cascade::fuzz
