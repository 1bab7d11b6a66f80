#include "model/words/verdict_words.h"

#include "model/laws/law_words.h"
#include "model/text/numbers.h"
#include "model/text/spelling.h"
#include "model/words/divergence_words.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace cascade {
namespace {

std::string agreement(const Verdict& verdict, const Hand& hand) {
    std::vector<std::string> witnesses;
    std::string caveats;
    for (const TrackId id : recordedTracks) {
        const FieldSet compared = verdict.compared[static_cast<size_t>(id)];
        if (compared.empty()) {
            continue;
        }
        const bool scoreOnly = (compared - FieldSet{Field::Score, Field::ShownScore}).empty();
        const bool stepsOnly = (compared - FieldSet{Field::Type, Field::Source, Field::Slot}).empty();
        witnesses.push_back(fmt::format("the {}{}", spokenName(id),
                                        scoreOnly ? "'s score" : (stepsOnly ? "'s order of events" : "")));
        if (const int excused = verdict.excused[static_cast<size_t>(id)]; excused > 0) {
            caveats += fmt::format(" The {} {}, so {} not compared.", spokenName(id),
                                   hand.track(id)->skipped.value_or(false) ? "was skipped" : "is unfinished",
                                   counted(static_cast<size_t>(excused), "event was", "events were"));
        }
    }
    if (const Track* ui = hand.track(TrackId::Ui); ui != nullptr && !witnesses.empty()) {
        const FieldSet unread = verdict.ignored[static_cast<size_t>(TrackId::Ui)];
        const bool noScoreText = finalScoreAt(*ui) && !ui->beats.empty() &&
                                 !verdict.compared[static_cast<size_t>(TrackId::Ui)].has(Field::ShownScore);
        std::vector<std::string> texts;
        for (const auto& [lacks, words] : {std::pair(unread.has(Field::ShownChips), "chips"),
                                           {unread.has(Field::ShownMult), "mult"},
                                           {noScoreText, "score"},
                                           {unread.has(Field::Preview), "preview"}}) {
            if (lacks) {
                texts.emplace_back(words);
            }
        }
        caveats += texts.empty() ? ""
                                 : fmt::format(" The {} on screen {} not compared.", listed(texts),
                                               texts.size() == 1 ? "was" : "were");
    }
    if (witnesses.empty()) {
        return "The game's resolver does what its rules say.";
    }
    if (const size_t hitches = verdict.hitches().size(); hitches > 0) {
        caveats += fmt::format(" {} ran long, which is a hitch and no bug.", counted(hitches, "beat"));
    }
    return fmt::format("{} {} with the resolver.{}", capitalised(listed(witnesses)),
                       witnesses.size() == 1 ? "agrees" : "agree", caveats);
}

std::string_view accusation(Culprit culprit, bool alone) {
    switch (culprit) {
    case Culprit::Ui: return alone ? "The UI is the odd one out" : "The UI has an error of its own";
    case Culprit::Harness:
        return alone ? "The harness is the odd one out" : "The harness differs from the resolver";
    case Culprit::Golden:
        return alone ? "The golden is the odd one out" : "The golden differs from the resolver";
    case Culprit::Resolver:
        return "The resolver is the odd one out, so our rules are probably off: in both the golden and the "
               "harness";
    case Culprit::Game:
    case Culprit::Engine: break;
    }
    return "The game is wrong, in a layer that the recording cannot tell";
}

std::string opening(const Evaluation& evaluation, Culprit culprit, const PairResult& pair) {
    const Verdict& verdict = evaluation.verdict;
    if (pair.against == TrackId::Rules && verdict.find(TrackId::Golden, TrackId::Rules) != nullptr) {
        return "The game no longer gives this golden:";
    }
    if (pair.against == TrackId::Rules) {
        return evaluation.sources.resolverDecides ? "The game's resolver breaks the documented steps:"
                                                  : "The game's resolver does not do what its rules say:";
    }
    if (!verdict.undecided.has(culprit)) {
        return fmt::format("{}{}",
                           accusation(culprit, verdict.blame - Blame{Culprit::Engine} == Blame{culprit}),
                           culprit == Culprit::Resolver ? "," : ":");
    }
    if (pair.against == TrackId::Golden) {
        return fmt::format(
            "The {0} and the golden differ in what the resolver leaves open, so nothing tells which "
            "is right. In the {0},",
            spokenName(pair.track));
    }
    const TrackId witness = verdict.undecided.has(Culprit::Harness) ? TrackId::Harness : TrackId::Ui;
    return fmt::format("The {0} and the {1} differ only in amounts taken on trust, so nothing tells which is "
                       "right. In the {0},",
                       spokenName(pair.track), spokenName(witness));
}

/// Whether the UI's numbers are the golden's, with no harness to ask.
bool uiMatchesGolden(const Verdict& verdict, const Hand& hand) {
    const Comparison comparison =
        compare(*hand.track(TrackId::Golden), *hand.track(TrackId::Ui), {hand.spec});
    return verdict.blame.has(Culprit::Game) && comparison.agrees() &&
           !(comparison.compared & FieldSet{Field::Score, Field::ShownScore}).empty();
}

std::string disagreement(const Evaluation& evaluation) {
    const Verdict& verdict = evaluation.verdict;
    const Hand& hand = evaluation.hand;
    std::vector<std::string> sentences;
    for (const Culprit culprit :
         {Culprit::Resolver, Culprit::Harness, Culprit::Golden, Culprit::Ui, Culprit::Game}) {
        const PairResult* pair = verdict.blame.has(culprit) ? verdict.evidenceAgainst(culprit) : nullptr;
        if (pair == nullptr) {
            continue;
        }

        Track right = evaluation.trackOf(pair->against);
        Track wrong = evaluation.trackOf(pair->track);
        // The golden is what was approved, so the fault is told from its side.
        const bool leftIt = culprit == Culprit::Golden && evaluation.leftItsGolden();
        const Comparison since = leftIt ? compare(wrong, right, evaluation.context(), false) : Comparison();
        const Comparison& comparison = since.agrees() ? pair->comparison : since;
        if (!since.agrees()) {
            std::swap(right, wrong);
        }
        const auto causes = std::ranges::count(comparison.divergences, false, &Divergence::echo);
        sentences.push_back(fmt::format(
            "{} {}{}.",
            !since.agrees() ? "The game no longer gives this golden:" : opening(evaluation, culprit, *pair),
            describe(firstCause(comparison), right, wrong),
            causes > 1 ? fmt::format(" (and {})", counted(static_cast<size_t>(causes - 1), "more cause"))
                       : ""));
    }
    if (!verdict.breaches.empty()) {
        const auto seen = mapped(verdict.breaches, [](const Ruling& own) { return describe(own); });
        sentences.push_back(
            fmt::format("The engine gave the resolver a wrong spec: {}.", fmt::join(seen, "; and ")));
    }
    const Comparison* ui = verdict.find(TrackId::Ui, TrackId::Harness);
    const bool harnessDiffers = (verdict.blame - verdict.undecided).has(Culprit::Harness) ||
                                (verdict.blame.has(Culprit::Resolver) && !verdict.resolverDeparts());
    if (harnessDiffers && ui != nullptr && !ui->compared.empty() && !verdict.blame.has(Culprit::Ui)) {
        sentences.emplace_back(ui->compared.has(Field::Type) ? "The UI showed the harness faithfully."
                                                             : "The UI showed the harness's score.");
    }
    if (verdict.blame.has(Culprit::Golden) && hand.track(TrackId::Ui) != nullptr &&
        uiMatchesGolden(verdict, hand)) {
        sentences.emplace_back("The UI matches the golden, so check the ruleset first.");
    }
    return fmt::format("{}", fmt::join(sentences, " "));
}

std::set<std::pair<StepNumber, Name>> whoBendsWhat(std::span<const Bend> bends) {
    std::set<std::pair<StepNumber, Name>> pairs;
    for (const Bend& bend : bends) {
        pairs.emplace(bend.seen.number, bend.effect);
    }
    return pairs;
}

std::map<StepNumber, std::vector<std::string>>
idsByNumber(const std::set<std::pair<StepNumber, Name>>& bends) {
    std::map<StepNumber, std::vector<std::string>> ids;
    for (const auto& [number, effect] : bends) {
        ids[number].emplace_back(effect.text());
    }
    return ids;
}

std::string trustIn(const Evaluation& evaluation) {
    const size_t effects =
        evaluation.witness && evaluation.events.size() > 1 ? evaluation.contributions.unknown.size() : 0;
    std::string text =
        effects > 0 ? fmt::format(" The amounts of {} are taken on trust.", counted(effects, "effect")) : "";
    for (const std::string& bend : bendsInWords(whoBendsWhat(evaluation.bends))) {
        text += fmt::format(" {} is taken on trust.", capitalised(bend));
    }
    return text;
}

std::string doubtsAbout(const Evaluation& evaluation) {
    std::string text;
    for (const auto& [number, ids] : idsByNumber(whoBendsWhat(evaluation.possibleBends))) {
        text +=
            fmt::format(" If {} is meant to change {}, more hands or the game's resolver would show that.",
                        listed(ids, "or"), nameOf(number));
    }
    return text;
}

} // namespace

std::vector<std::string> bendsInWords(const std::set<std::pair<StepNumber, Name>>& bends) {
    std::vector<std::string> parts;
    for (const auto& [number, ids] : idsByNumber(bends)) {
        parts.push_back(
            fmt::format("what {} {} to {}", listed(ids), ids.size() == 1 ? "does" : "do", nameOf(number)));
    }
    return parts;
}

std::string sentenceOf(const Evaluation& evaluation) {
    if (const auto& error = evaluation.error) {
        return "This hand cannot be checked: " + (error->field.empty() ? "" : error->field + ": ") +
               error->cause;
    }
    if (evaluation.verdict.status == Status::Agrees) {
        return agreement(evaluation.verdict, evaluation.hand) + trustIn(evaluation);
    }
    if (evaluation.verdict.status == Status::Diverged) {
        return disagreement(evaluation) + doubtsAbout(evaluation);
    }
    const auto score = scoreOf(evaluation.resolverTrack());
    return "Unchecked: nothing was recorded to compare with the resolver" +
           (score ? fmt::format(", which scores {}.", grouped(*score)) : ".");
}

std::string blameList(Blame blame) {
    std::vector<std::string_view> names;
    for (const Culprit culprit : allCulprits) {
        if (blame.has(culprit)) {
            names.push_back(nameOf(culprit));
        }
    }
    return fmt::format("{}", fmt::join(names, ", "));
}

} // namespace cascade
