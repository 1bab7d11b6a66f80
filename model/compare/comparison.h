#pragma once

#include "model/compare/alignment.h"
#include "model/compare/divergence.h"
#include "model/compare/shown_text.h"
#include "model/scoring/animator.h"
#include "model/scoring/hand_spec.h"

namespace cascade {

struct CompareOptions {
    /// Doubles must have equal bits.
    bool exact = false;
    /// A hitch is a divergence.
    bool strictTiming = false;
};

/// What a comparison needs to know beside the two tracks.
struct CompareContext {
    const HandSpec& spec;
    Conventions conventions;
    Animator animator;
    CompareOptions options;
};

/// A gap that was too long, but not a divergence.
struct Hitch {
    /// Of the beat that was held, in the subject.
    int position = 0;
    double expectedMs = 0;
    double actualMs = 0;
};

/// How much of a UI's text was compared.
struct TextCount {
    uint64_t beats = 0;
    /// On how many of them each counter's text was judged.
    uint64_t chips = 0;
    uint64_t mult = 0;
    uint64_t unread = 0;
    /// Scores on screen before the last beat, which the rules say nothing about.
    uint64_t earlyScores = 0;

    TextCount& operator+=(const TextCount& other) {
        return *this = {beats + other.beats, chips + other.chips, mult + other.mult, unread + other.unread,
                        earlyScores + other.earlyScores};
    }
};

/// How a subject track differs from a reference track.
struct Comparison {
    Alignment alignment;
    /// By index, causes ahead of echoes.
    std::vector<Divergence> divergences;
    std::vector<Hitch> hitches;
    FieldSet compared;
    TextCount texts;
    /// How the subject's text was read.
    Reading reading = Reading::DecimalPoint;
    /// Events that a skipped or unfinished track was allowed to leave out.
    int excused = 0;
    /// The wrong text on screen behaves like wrong numbers behind it: it is carried on by the
    /// cascade's arithmetic, or stands at the end.
    bool shownNumbersWrong = false;

    bool agrees() const { return divergences.empty(); }
};

/// Lines the tracks up by their steps, holds each pair of events to `Agreement`, and then looks at the gaps
/// between beats. Only where something differs does it go on to tell causes from echoes.
///
/// Values and order always; the subject's text, timing and voice if `presentation` is set.
Comparison compare(const Track& reference, const Track& subject, const CompareContext& context,
                   bool presentation = true);

/// Whether one track runs the cascade and the other says that the hand scores nothing.
bool disagreeOnScoring(const Track& a, const Track& b);

/// The separators under which most of the subject's text is right. Its locale breaks a tie.
Reading readingOf(const Track& reference, const Track& subject, const Alignment& alignment,
                  Rounding rounding);
/// The same for a UI with nothing but its own values to go by.
Reading readingOf(const Track& ui, Rounding rounding);

} // namespace cascade
