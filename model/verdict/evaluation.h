#pragma once

#include "model/profile/rule_book.h"
#include "model/reference/blanks.h"
#include "model/verdict/golden_index.h"
#include "model/verdict/timeline.h"

namespace cascade {

/// What the steps, and the rules if they were learned, make of a hand whose game's resolver says otherwise.
struct Expectation {
    Contributions contributions;
    Conventions conventions;
    Track track;
};

/// All that is worked out about one hand. Meaningless if the hand has an error.
struct Assessment {
    ChosenRules chosen;
    std::vector<BindingNote> notes;
    /// The ruleset's, with those that it leaves open settled for this hand.
    Conventions conventions;
    /// The reference, which the tracks are held to: the game's resolver if there is one, else the steps over
    /// the rules, with what has no rule taken on trust. `contributions.unknown` lists those effects.
    Contributions contributions;
    Events events;
    Blanks blanks;
    /// The track that was trusted, if any was.
    std::optional<TrackId> witness;
    TrustedLimits trustedLimits;
    /// The answer of the game's resolver, as it gave it.
    std::optional<Track> gameTrack;
    std::optional<Expectation> expected;
    Verdict verdict;
    bool goldenJoined = false;
    CompareOptions options;
};

/// A hand and its assessment. Its spec is bound, and a golden from elsewhere is joined to it. Reused from
/// hand to hand, to keep its buffers.
struct Evaluation : ReadHand, Assessment {
    const Ruleset& rules() const { return *chosen.rules; }
    CompareContext context() const { return {hand.spec, conventions, rules().animator, options}; }
    /// The reference, with every total and amount that is known.
    Track resolverTrack() const;
    /// The reference as a game would record it, for writing out.
    Track resolverRecord() const;
    /// Any track of a pair in the verdict.
    Track trackOf(TrackId id) const;
    int64_t score() const;
    /// The verdict or the error, in words. Not yet `printable`.
    std::string sentence() const;
    /// How the game's resolver departs from what was `expected`, as a clause. Not yet `printable`.
    std::string auditFinding() const;
    /// The resolver's lane and the recorded ones, ready for `addLane` and `layOut`.
    std::vector<Lane> lanes() const;
};

/// The game's own resolver, standing in for ours. Called from several threads.
class GameResolver {
public:
    GameResolver() = default;
    GameResolver(const GameResolver&) = delete;
    GameResolver& operator=(const GameResolver&) = delete;
    virtual ~GameResolver() = default;

    /// Sets `gameTrack` or `error` on each hand that has no error yet.
    virtual void resolve(std::span<Evaluation> hands) = 0;
};

class FieldMap;
class InputSurvey;
std::shared_ptr<InputSurvey> freshSurvey();

/// What fits the tool to a real game. The window and the command line fill in the same one.
struct CheckSettings {
    RuleBook rules;
    std::shared_ptr<const GoldenIndex> goldens;
    bool recordedAmounts = false;
    std::shared_ptr<GameResolver> gameResolver;
    CompareOptions compare;
    /// Applied by readers. Opaque to the model.
    std::shared_ptr<const FieldMap> fieldMap;
    std::shared_ptr<InputSurvey> survey = freshSurvey();
};

/// How far to take each hand. `Bind` goes by the ruleset alone, and trusts no recording.
enum class Depth : uint8_t { Decode, Bind, Resolve, Judge };

/// Works out everything after `hand`, skipping those whose `error` is already set. Several hands at
/// once only matter to a game's resolver, which gets them in one go.
void evaluate(std::span<Evaluation> hands, const CheckSettings& settings, Depth depth = Depth::Judge);

/// For one hand at a time. The result points into `settings.rules`.
Evaluation evaluate(Hand hand, const CheckSettings& settings, Depth depth = Depth::Judge);

} // namespace cascade
