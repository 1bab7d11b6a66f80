#include "model/words/verdict_words.h"

#include "model/compare/event_words.h"
#include "model/text/numbers.h"
#include "model/text/spelling.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace cascade {
namespace {

/// On the web Dart's integers are doubles, and print with zeros past the digits that tell them apart.
std::string_view webRemark(const Divergence& found) {
    const auto* expected = std::get_if<int64_t>(&found.expected);
    const auto* actual = std::get_if<int64_t>(&found.actual);
    return expected != nullptr && actual != nullptr &&
                   static_cast<double>(*expected) == static_cast<double>(*actual)
               ? " (the two are one double, as in a web build)"
               : "";
}

std::string describeValue(const Divergence& found, const std::string& actor) {
    const auto [expected, actual] = readablePair(found.expected, found.actual);
    switch (found.field) {
    case Field::AddChips:
        return fmt::format("{} gave {} {}, not {}", actor, actual, actual == "1" ? "chip" : "chips",
                           expected);
    case Field::AddMult: return fmt::format("{} gave {} mult, not {}", actor, actual, expected);
    case Field::XMult: return fmt::format("{} multiplied by {}, not {}", actor, actual, expected);
    case Field::Factor: return fmt::format("the Long Game factor was {}, not {}", actual, expected);
    case Field::Score: return fmt::format("the score was {}, not {}{}", actual, expected, webRemark(found));
    case Field::Chips: return fmt::format("chips stood at {} after {}, not {}", actual, actor, expected);
    case Field::Mult: return fmt::format("mult stood at {} after {}, not {}", actual, actor, expected);
    case Field::EngineMoment:
        return found.actual == FieldValue(true)
                   ? fmt::format("{} was tagged as the engine moment, which it is not", actor)
                   : fmt::format("{} was not tagged as the engine moment", actor);
    default: return fmt::format("the {} for {} was {}, not {}", nameOf(found.field), actor, actual, expected);
    }
}

std::string describeTiming(const Divergence& found, const RecordedEvent& event) {
    const double actual = std::get<double>(found.actual);
    const double expected = std::get<double>(found.expected);
    if (event.values.engineMoment && actual < expected) {
        return fmt::format("the engine moment on {} was held only {:.0f} ms", actorOf(event), actual);
    }
    return fmt::format("the beat for {} lasted {:.0f} ms, not {:.0f}", stepOf(event), actual, expected);
}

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
    case Culprit::Game: break;
    }
    return "The game is wrong, in a layer that the recording cannot tell";
}

std::string opening(const Verdict& verdict, Culprit culprit, const PairResult& pair) {
    if (pair.against == TrackId::Rules) {
        return "The game's resolver no longer does what its rules say:";
    }
    if (!verdict.undecided.has(culprit)) {
        return fmt::format("{}{}", accusation(culprit, verdict.blame == Blame{culprit}),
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

std::string disagreement(const Verdict& verdict, const Hand& hand, const TrackSource& trackOf) {
    std::vector<std::string> sentences;
    for (const Culprit culprit :
         {Culprit::Resolver, Culprit::Harness, Culprit::Golden, Culprit::Ui, Culprit::Game}) {
        const PairResult* pair = verdict.blame.has(culprit) ? verdict.evidenceAgainst(culprit) : nullptr;
        if (pair == nullptr) {
            continue;
        }

        const auto& found = pair->comparison.divergences;
        const auto causes = std::count_if(found.begin(), found.end(), [](const auto& d) { return !d.echo; });
        sentences.push_back(fmt::format(
            "{} {}{}.", opening(verdict, culprit, *pair),
            describe(firstCause(pair->comparison), trackOf(pair->against), trackOf(pair->track)),
            causes > 1 ? fmt::format(" (and {})", counted(static_cast<size_t>(causes - 1), "more cause"))
                       : ""));
    }
    const Comparison* ui = verdict.find(TrackId::Ui, TrackId::Harness);
    const bool harnessDiffers = (verdict.blame - verdict.undecided).has(Culprit::Harness) ||
                                (verdict.blame.has(Culprit::Resolver) && !verdict.pinned);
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

} // namespace

std::string describe(const Divergence& found, const Track& reference, const Track& subject) {
    const RecordedEvent bareScore{.fields = {Field::Type}};
    const auto index = static_cast<size_t>(found.index);
    const RecordedEvent& due = index < reference.events.size() ? reference.events[index] : bareScore;
    const RecordedEvent& seen =
        found.position >= 0 ? subject.events[static_cast<size_t>(found.position)] : bareScore;
    if (found.structural() && !found.echo && disagreeOnScoring(reference, subject)) {
        return found.kind == DivergenceKind::Missing
                   ? "the hand scored nothing, but its cascade should have run"
                   : "the cascade ran, but the hand should score nothing";
    }
    switch (found.kind) {
    case DivergenceKind::Value: return describeValue(found, actorOf(due));
    case DivergenceKind::Missing: return stepOf(due) + " is missing";
    case DivergenceKind::Extra: {
        const bool again =
            seen.has(Field::Type) && std::any_of(reference.events.begin(), reference.events.end(),
                                                 [&](const auto& event) { return sameStep(event, seen); });
        return stepOf(seen) + (again ? " came once too often" : " came, and should not have");
    }
    case DivergenceKind::Order: return fmt::format("{} came before {}", stepOf(seen), stepOf(due));
    case DivergenceKind::Shown: {
        const std::string_view counter = nameOf(found.field).substr(std::string_view("shown.").size());
        return fmt::format("{} read \"{}\"{}, not {}",
                           found.field == Field::ShownScore ? "the score" : counter, readable(found.actual),
                           found.field == Field::ShownScore ? "" : " after " + stepOf(due),
                           readable(found.expected));
    }
    case DivergenceKind::Timing: return describeTiming(found, due);
    case DivergenceKind::Voice: break;
    }
    return std::holds_alternative<std::monostate>(found.expected)
               ? fmt::format("the dealer's engine line came on {}, which is no engine moment", stepOf(due))
               : fmt::format("the dealer's engine line is missing on {}", stepOf(due));
}

std::string verdictSentence(const Verdict& verdict, const Hand& hand, const TrackSource& trackOf) {
    switch (verdict.status) {
    case Status::Agrees: return agreement(verdict, hand);
    case Status::Diverged: return disagreement(verdict, hand, trackOf);
    case Status::Error: return "This hand could not be scored.";
    case Status::Unchecked: break;
    }
    const auto score = scoreOf(trackOf(TrackId::Resolver));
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
