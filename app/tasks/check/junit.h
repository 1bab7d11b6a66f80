#pragma once

#include "model/words/check_tally.h"
#include "recorder/files/atomic_file.h"

namespace cascade {

/// A JUnit XML report with a test case for each hand, streamed so that its size costs no memory.
class JunitReport {
public:
    static OrProblem<JunitReport> create(const std::string& path);

    /// Appends the hand's test case to `cases`. Safe side by side.
    static void encode(std::string& cases, const Evaluation& evaluation);
    void append(std::string_view cases);
    /// `otherErrors` counts what was unreadable outside any one hand, which must fail the suite too.
    OrProblem<void> commit(const CheckTally& tally, uint64_t otherErrors);

private:
    explicit JunitReport(AtomicFile file) : file_(std::move(file)) {}

    AtomicFile file_;
};

} // namespace cascade
