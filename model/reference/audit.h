#pragma once

#include "model/profile/allowed_conventions.h"
#include "model/reference/blanks.h"
#include "model/scoring/contribution.h"
#include "model/scoring/hand_error.h"

#include <memory>

/// The **audit** works out a hand's reference where no rule says what some effects give.
///
/// It reads those effects' firings back out of one recorded track, puts them in the documented order among
/// the firings that are known, and runs the seven steps on the lot. A healthy track comes out as it went in.
/// One with a wrong total, a wrong order or a firing that nothing in the hand could have made does not.
///
/// What a track's numbers mean depends on the conventions: an archetype's mult may have the Long Game in it
/// or not. So where several are allowed, they are searched for those under which the track adds up, or else
/// gets furthest. A track with amounts and no totals can add up under several, and then the UI's counters
/// decide.
///
/// A track may also tell too little: an event with neither amount nor total, or a skip. From there on the
/// events are **blanks**, which keep their order and lose their numbers.
namespace cascade {

struct AuditTerms {
    bool exact = false;
    Rounding shownRounding = Rounding::Nearest;
    /// It may tell what the audited track does not: whose an event is, the totals, the engine moment.
    const Track* ui = nullptr;
};

/// What the seven steps make of a track's own contributions.
struct Audit {
    Contributions contributions;
    Conventions conventions;
    Events events;
    Blanks blanks;
    /// The track has these events, in every value that it records.
    bool addsUp = false;
    std::optional<HandError> error;
};

/// How well a track fits the best of some conventions, from worst to best.
enum class Fit : uint8_t { None, Track, TrackAndScreen };

/// Holds one track to the steps under any number of conventions.
class Auditor {
public:
    /// `known` is what the rules give; the rest comes from `track`. All must outlive the auditor.
    Auditor(const HandSpec& spec, const Contributions& known, const Track& track, const AuditTerms& terms);
    ~Auditor();

    /// Under the allowed conventions that fit best. Where the track takes a side in a tie, under the other
    /// side's.
    Audit& settle(const AllowedConventions& allowed);
    Fit fitUnder(const AllowedConventions& allowed);
    /// Those that the last call chose.
    const Conventions& conventions() const;

private:
    class Work;
    /// That of an earlier auditor of this thread, whose buffers the next one takes over.
    static std::unique_ptr<Work>& spare();

    std::unique_ptr<Work> work_;
};

/// What fires when no effect has a rule: the cards' pips, with every effect unknown.
Contributions pipsAlone(const HandSpec& spec);

/// Audits a track with every effect on trust.
Audit audit(const HandSpec& spec, const Track& track, const AllowedConventions& allowed,
            const AuditTerms& terms = {});

/// By the track's own tag or, if it records none, by the dealer's line in `ui`.
bool hasEngineMoment(const Track& track, const Track* ui);

} // namespace cascade
