#pragma once

#include "model/compare/comparison.h"
#include "model/hand/hand.h"
#include "model/laws/ruling.h"

namespace cascade {

enum class Status : uint8_t { Agrees, Diverged, Unchecked, Error };
inline constexpr std::array<std::string_view, 4> statusNames{"agrees", "diverged", "unchecked", "error"};
constexpr std::string_view nameOf(Status status) { return statusNames[static_cast<size_t>(status)]; }

/// Who is wrong. `Game` means that the layer is unknown, and `Engine` that the spec itself breaks a law.
enum class Culprit : uint8_t { Ui, Harness, Golden, Resolver, Game, Engine };
inline constexpr std::array allCulprits{Culprit::Ui,       Culprit::Harness, Culprit::Golden,
                                        Culprit::Resolver, Culprit::Game,    Culprit::Engine};
inline constexpr std::array<std::string_view, 6> culpritNames{"ui",       "harness", "golden",
                                                              "resolver", "game",    "engine"};
constexpr std::string_view nameOf(Culprit culprit) { return culpritNames[static_cast<size_t>(culprit)]; }
constexpr Culprit culpritOf(TrackId track) {
    return track == TrackId::Ui ? Culprit::Ui
                                : (track == TrackId::Golden ? Culprit::Golden : Culprit::Harness);
}

using Blame = EnumSet<Culprit>;

struct PairResult {
    TrackId track;
    TrackId against;
    Comparison comparison;
};

/// What the comparison of all of a hand's tracks comes to.
struct Verdict {
    Status status = Status::Unchecked;
    Blame blame;
    /// Those of `blame` that differ only in what the reference cannot judge, so that any of them may be
    /// right.
    Blame undecided;
    /// Two recorded tracks are compared only where that could tell more than the reference does.
    std::vector<PairResult> pairs;
    /// By recorded track: the fields held against another track, and those that never were.
    std::array<FieldSet, recordedTracks.size()> compared;
    std::array<FieldSet, recordedTracks.size()> ignored;

    /// By recorded track: the reference's events that it was allowed to leave out.
    std::array<int, recordedTracks.size()> excused{};
    /// Of the UI.
    TextCount texts;
    /// The laws that the hand breaks, or the step to it.
    Rulings breaches;

    /// Null if that pair was not compared.
    const Comparison* find(TrackId track, TrackId against) const;
    /// The game's resolver does not give what the steps or the rules do.
    bool resolverDeparts() const { return find(TrackId::Resolver, TrackId::Rules) != nullptr; }
    /// For a track that agrees with the reference: the findings against another track that count against it.
    const PairResult* beyondTheReference(TrackId track) const;
    /// The pair whose first cause shows what `culprit` got wrong. Null for the engine.
    const PairResult* evidenceAgainst(Culprit culprit) const;
    /// The UI's gaps that were too long, yet no divergence.
    std::span<const Hitch> hitches() const;
};

/// The first divergence that is no echo, else the first. `comparison` must not agree.
const Divergence& firstCause(const Comparison& comparison);

/// Compares each recorded track with `resolver`, the UI with the harness, and the harness with the
/// golden, and says who is wrong. If `resolver` is the game's, and may depart from the steps or the rules,
/// `approved` is what those give: the resolver is held to it, and a track that sides with it is not blamed.
/// `into` is blank.
void judge(const Hand& hand, const Track& resolver, const CompareContext& context, const Track* approved,
           Verdict& into);

} // namespace cascade
