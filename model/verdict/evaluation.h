#pragma once

#include "model/profile/rule_book.h"
#include "model/reference/reference.h"
#include "model/verdict/golden_index.h"
#include "model/verdict/timeline.h"

namespace cascade {

/// All that is worked out about one hand. Meaningless if the hand has an error. The Reference is what the
/// tracks are held to. Under a game's resolver it is that one's answer, with all that its events leave out.
struct Assessment : Reference {
    ChosenRules chosen;
    Sources sources;
    std::vector<BindingNote> notes;
    /// The recorded track that something was taken on trust from.
    std::optional<TrackId> witness;
    /// The answer of the game's resolver, as it gave it, and the bends that it has shown to be an effect's
    /// doing.
    std::optional<Track> gameTrack;
    std::vector<Bend> gameBends;
    /// What the steps and the rules give, if that answer says otherwise.
    std::optional<Reference> expected;
    Verdict verdict;
    /// In a hand that diverges, bent numbers with the effects that might be doing it.
    std::vector<Bend> possibleBends;
    /// Set if its golden came from another file.
    const GoldenIndex::Golden* joinedGolden = nullptr;
    CompareOptions options;
};

/// A hand and its assessment. Its spec is bound, and a golden from elsewhere is joined to it. Reused from
/// hand to hand, to keep its buffers.
struct Evaluation : ReadHand, Assessment {
    const Ruleset& rules() const { return *chosen.rules; }
    /// The spec that the reference scored.
    const HandSpec& spec() const { return played ? *played : hand.spec; }
    CompareContext context() const { return {spec(), conventions, rules().animator, options}; }
    /// The reference, with every total and amount that is known.
    Track resolverTrack() const;
    /// The reference as a game would record it, for writing out.
    Track resolverRecord() const;
    /// Any track of a pair in the verdict.
    Track trackOf(TrackId id) const;
    int64_t score() const;
    /// The resolver's lane and the recorded ones, ready for `addLane` and `layOut`.
    std::vector<Lane> lanes() const;
    /// The golden is sound, and it is the game's resolver or harness that has left it.
    bool leftItsGolden() const;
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
    /// The same, for hands that will be asked about again.
    virtual void resolveAndRemember(std::span<Evaluation> hands) { resolve(hands); }
    /// The same, with nothing that was remembered.
    virtual void resolveAfresh(std::span<Evaluation> hands) { resolve(hands); }
};

class FieldMap;

/// What fits the tool to a real game. The window and the command line fill in the same one.
struct CheckSettings {
    RuleBook rules;
    std::shared_ptr<const GoldenIndex> goldens;
    bool recordedAmounts = false;
    std::shared_ptr<GameResolver> gameResolver;
    CompareOptions compare;
    /// Applied by readers. Opaque to the model.
    std::shared_ptr<const FieldMap> fieldMap;
    Profile profile;
};

/// How far to take each hand. `Ask` gets the answer of the game's resolver, if there is one, for a survey.
enum class Depth : uint8_t { Decode, Bind, Ask, Resolve, Judge };

/// Works out everything after `hand`, skipping those whose `error` is already set. Several hands at
/// once only matter to a game's resolver, which gets them in one go.
void evaluate(std::span<Evaluation> hands, const CheckSettings& settings, Depth depth = Depth::Judge);

/// For one hand at a time. The result points into `settings.rules`.
Evaluation evaluate(Hand hand, const CheckSettings& settings, Depth depth = Depth::Judge);

/// Works out the reference as if the game's resolver had given this `answer`. No golden is joined.
void evaluateAgainst(const Track& answer, Evaluation& evaluation, const CheckSettings& settings,
                     Depth depth = Depth::Resolve);

/// Judges the hand's tracks as later versions of `approved`, from which it takes what the rules leave open.
/// False if that breaks the steps or the rules, and so cannot be the reference.
bool evaluateAsChange(const Track& approved, Evaluation& evaluation, const CheckSettings& settings);

/// The track of a bound hand that amounts on trust come from: the resolver's answer, else its witness. Or
/// null.
const Track* trustedTrack(const Evaluation& evaluation);
/// What its reference is worked out by.
ReferenceTerms termsFor(const Evaluation& evaluation, const Profile& profile);

} // namespace cascade
