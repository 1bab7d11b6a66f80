#pragma once

#include "model/reference/blanks.h"
#include "model/reference/readings.h"
#include "model/scoring/contribution.h"
#include "model/scoring/hand_error.h"
#include "model/scoring/hand_spec.h"

#include <memory>

namespace cascade {

struct AuditTerms {
    Readings readings = Readings::opening(OpenConventions().set());
    TrustedLimits trusted;
    bool exact = false;
    Rounding shownRounding = Rounding::Nearest;
    /// Whose dealer's line tells the engine moment where the audited track does not.
    const Track* ui = nullptr;
};

/// What the seven steps make of a track's own contributions.
struct Audit {
    Contributions contributions;
    /// Those under which the track adds up, else those that take it furthest.
    Conventions conventions;
    Events events;
    Blanks blanks;
    double mercyCap = noMercyCap;
    int64_t engineMomentMinChips = 0;
    /// The track has these events, in every value that it records.
    bool addsUp = false;
    std::optional<HandError> error;
};

/// Holds one track to the steps under any number of readings.
class Auditor {
public:
    /// `known` is what the rules give; the rest comes from `track`. All must outlive the auditor.
    Auditor(const HandSpec& spec, const Contributions& known, const Track& track, const AuditTerms& terms);
    ~Auditor();

    /// Under the likeliest reading alone.
    Audit& tryLikeliest();
    /// Searches the readings that the terms allow.
    Audit& settle();
    bool addsUpUnder(const Conventions& conventions);

private:
    class Work;
    /// That of an earlier auditor of this thread, whose buffers the next one takes over.
    static std::unique_ptr<Work>& spare();

    std::unique_ptr<Work> work_;
};

inline TrustedLimits limitsNotIn(const HandSpec& spec) {
    return {!spec.written.has(SpecField::MercyCap), !spec.written.has(SpecField::EngineMomentMinChips)};
}

/// What fires when no effect has a rule: the cards' pips, with every effect unknown.
Contributions pipsAlone(const HandSpec& spec);

/// Audits a track with every effect on trust, and so are a cap and a threshold that the spec does not give.
Audit audit(const HandSpec& spec, const Track& track, AuditTerms terms = {});

} // namespace cascade
