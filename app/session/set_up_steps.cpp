#include "app/session/set_up_steps.h"

#include "app/session/hands/display_text.h"
#include "model/text/numbers.h"

namespace cascade::gui {
namespace {

SetUpStep recordingStep(const OpenHands& hands) {
    const uint64_t recorded = hands.tally().checked();
    return {"Record hands", recorded > 0,
            recorded > 0 ? displayText(counted(recorded, "recorded hand is", "recorded hands are") + " open.")
                         : "Cascade then checks that each score adds up, and that the screen showed it.",
            "Record a Game…", "record"};
}

SetUpStep rulesStep(Session& session) {
    const SettingsPtr settings = session.hands().settings();
    const auto& given = settings->rules.given;
    const Evaluation* shown = session.cursor().hand();
    const RulesetPtr rules =
        !given.empty() ? given.front() : (shown != nullptr ? shown->hand.embeddedRules : nullptr);
    QString detail = "Each charm is then held to its rule. Until then, whatever it gives is taken on trust.";
    if (rules) {
        detail =
            displayText(given.size() > 1 ? counted(given.size(), "ruleset") + " are in use, chosen by build."
                                         : "The ruleset in use has " +
                                               counted(rules->at(Place::Arcanum).size(), "charm") + ".");
    }
    return {"Learn the charms", rules != nullptr, detail, "Learn the Rules", "calibrate"};
}

SetUpStep resolverStep(const GameFit& fit) {
    constexpr qsizetype longestCommand = 60;
    SetUpStep step{"Connect the resolver", !fit.resolverCommand.empty(),
                   "Today’s code then scores each hand, and shows if a bug is fixed.", "Game Settings…",
                   "game-settings"};
    if (step.done) {
        step.detail = "Hands are scored by " + shortened(displayText(fit.resolverCommand), longestCommand) +
                      (fit.buildCommand.empty() ? ", and again when it is rebuilt."
                                                : ", which is rebuilt when you save a source.");
    } else if (!fit.unapprovedResolver.empty()) {
        step.button = "Allow the Resolver…";
        step.action = "allow-resolver";
    }
    return step;
}

SetUpStep goldensStep(const CheckTally& tally) {
    const uint64_t approved = tally.withGolden();
    return {"Approve goldens", approved > 0,
            approved > 0 ? displayText(counted(approved, "open hand has", "open hands have") + " a golden.")
                         : "A later change to a score then shows with its cause, to accept or to reject.",
            "Make Goldens…", "make-goldens"};
}

} // namespace

std::array<SetUpStep, 4> setUpSteps(Session& session) {
    const OpenHands& hands = session.hands();
    SetUpStep goldens = goldensStep(hands.tally());
    // Players' reports have no goldens, but the step is done if the project has some.
    if (const auto& index = hands.settings()->goldens; index && !goldens.done) {
        goldens.done = true;
        goldens.detail = displayText("The project has " + counted(index->all().size(), "golden") +
                                     ", none for an open hand.");
    }
    return {recordingStep(hands), rulesStep(session), resolverStep(hands.fit()), goldens};
}

} // namespace cascade::gui
