#pragma once

#include "model/words/check_tally.h"
#include "recorder/files/atomic_file.h"

#include <unordered_set>

namespace cascade {

/// A JUnit XML report with a test case for each hand, streamed: only a digest of each name is kept.
class JunitReport {
public:
    static OrProblem<JunitReport> create(const std::string& path);

    struct Case {
        Origin origin;
        std::string name;
        /// The element that says why it did not pass; null if it did.
        const char* outcome = nullptr;
        std::string message;
    };
    /// Safe side by side.
    static Case caseOf(const Evaluation& evaluation);
    /// A name that was used before gets its place added, since GitLab drops the later cases of one name.
    void append(std::span<const Case> cases);
    /// `otherErrors` counts what was unreadable outside any one hand, which must fail the suite too.
    OrProblem<void> commit(const CheckTally& tally, uint64_t otherErrors);

private:
    explicit JunitReport(AtomicFile file) : file_(std::move(file)) {}

    void write(std::string_view xml);

    AtomicFile file_;
    std::unordered_set<size_t> names_;
};

} // namespace cascade
