#include "model/words/divergence_words.h"

#include "model/compare/event_words.h"
#include "model/text/numbers.h"

#include <fmt/format.h>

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
    if (found.kind == DivergenceKind::Missing && subject.mayStopEarly() && index >= subject.events.size()) {
        return subject.events.empty() ? "scoring stopped before its first event"
                                      : "scoring stopped after " + stepOf(subject.events.back());
    }
    if (found.field == Field::Preview) {
        return fmt::format("the preview said \"{}\", but the hand scores {}", readable(found.actual),
                           readable(found.expected));
    }
    if (found.field == Field::ShownLabel) {
        const std::string gives = readable(found.expected);
        return fmt::format("the pop-up said \"{}\", but {} gives {}", readable(found.actual), actorOf(due),
                           gives.empty() ? "nothing" : gives);
    }
    const bool onScreen = !subject.beats.empty();
    switch (found.kind) {
    case DivergenceKind::Value: return describeValue(found, actorOf(due));
    case DivergenceKind::Missing:
        return stepOf(due) + (onScreen ? " was not shown" : " did not fire") + ", but should have" +
               (onScreen ? " been" : "");
    case DivergenceKind::Extra: {
        const bool again =
            seen.has(Field::Type) &&
            std::ranges::any_of(reference.events, [&](const auto& event) { return sameStep(event, seen); });
        return stepOf(seen) + (onScreen ? " was shown" : " fired") +
               (again ? " once too often"
                      : (onScreen ? ", but should not have been" : ", but should not have"));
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
    case DivergenceKind::Voice:
    case DivergenceKind::State: break;
    }
    return std::holds_alternative<std::monostate>(found.expected)
               ? fmt::format("the dealer's engine line came on {}, which is no engine moment", stepOf(due))
               : fmt::format("the dealer's engine line is missing on {}", stepOf(due));
}

std::string topicOf(DivergenceKind kind, Field field, Name type) {
    const auto* const known = std::ranges::find(eventKinds, type.text(), &EventKind::name);
    const std::string event =
        fmt::format("{} event", known != eventKinds.end() ? known->shortName : type.text());
    const auto of = [&](std::string_view what, std::string_view joint = "of") {
        return type.empty() ? fmt::format("the {}", what)
                            : fmt::format("the {} {} one {}", what, joint, event);
    };
    switch (kind) {
    case DivergenceKind::Order: return "a misplaced " + event;
    case DivergenceKind::Extra: return "an extra " + event;
    case DivergenceKind::Missing: return "a missing " + event;
    case DivergenceKind::Timing: return "a beat's timing";
    default: break;
    }
    switch (field) {
    case Field::AddChips: return of("chips added", "by");
    case Field::AddMult: return of("mult added", "by");
    case Field::XMult: return of("×mult");
    case Field::EngineMoment: return of("engine tag");
    case Field::Chips:
    case Field::Mult: return of(fmt::format("total {}", nameOf(field)), "after");
    case Field::ShownChips: return of("chips on screen", "at");
    case Field::ShownMult: return of("mult on screen", "at");
    case Field::ShownScore: return of("score on screen", "at");
    case Field::ShownLabel: return of("pop-up");
    default: return of(nameOf(field));
    }
}

std::string millisecondsText(double ms) { return readable(std::round(ms)) + " ms"; }

std::string inACell(const Divergence& found, const std::string& totals) {
    switch (found.kind) {
    case DivergenceKind::Extra: return "extra";
    case DivergenceKind::Order: return "out of order";
    case DivergenceKind::Voice:
        return std::holds_alternative<std::string>(found.actual) ? "voiced" : "silent";
    case DivergenceKind::Timing:
        return std::holds_alternative<double>(found.actual) ? millisecondsText(std::get<double>(found.actual))
                                                            : "timing";
    case DivergenceKind::Value:
        return found.field == Field::EngineMoment ? "engine moment"
               : totals.empty()                   ? readable(found.actual)
                                                  : totals;
    case DivergenceKind::Missing:
    case DivergenceKind::Shown:
    case DivergenceKind::State: break;
    }
    return totals;
}

} // namespace cascade
