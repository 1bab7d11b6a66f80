#include "app/widgets/triage/group_actions.h"

#include "app/session/hands/display_text.h"
#include "app/tasks/triage/group_facts.h"
#include "app/tasks/triage/group_story.h"
#include "app/tasks/triage/reproduction.h"
#include "app/widgets/triage/triage_parts.h"

#include <QClipboard>
#include <QGuiApplication>

namespace cascade::gui {
namespace {

std::vector<Origin> originsIn(Workbench& bench, const TriageGroup& group,
                              const std::function<bool(const TriageCase&)>& wanted) {
    const auto run = bench.session().triage().run();
    std::vector<Origin> origins;
    for (const uint32_t index : group.cases) {
        if (const TriageCase& report = run->result.cases[index]; wanted(report)) {
            origins.push_back(report.origin);
        }
    }
    return origins;
}

void withExample(Workbench& bench, const TriageGroup& group,
                 void (*action)(Workbench&, const CheckedHandPtr&, const Diagnoser&)) {
    const auto run = bench.session().triage().run();
    Finding finding = findingOfExample(group);
    finding.learned = run->result.learned;
    action(
        bench,
        std::make_shared<const CheckedHand>(CheckedHand{*group.example, bench.session().hands().settings()}),
        [finding, keepsRulesAlive = run](const CheckedHand&) { return std::vector{finding}; });
}

} // namespace

void openGroup(Workbench& bench, const TriageGroup& group, const TriageCase* first) {
    bench.listHands(displayText(capitalised(group.cause)),
                    originsIn(bench, group, [](const TriageCase&) { return true; }));
    bench.session().goTo(first != nullptr ? first->origin : group.example->hand.origin);
}

void openPartOfGroup(Workbench& bench, const TriageGroup& group, Name TriageCase::*field,
                     const std::string& value) {
    bench.listHands(
        displayText("On " + value + ": " + group.cause),
        originsIn(bench, group, [&](const TriageCase& own) { return (own.*field).text() == value; }));
}

void shrinkExample(Workbench& bench, const TriageGroup& group) { withExample(bench, group, shrinkHand); }

void exportExample(Workbench& bench, const TriageGroup& group) { withExample(bench, group, exportTest); }

void bookmarkExample(Workbench& bench, const TriageGroup& group) {
    bench.session().triage().setBookmarked(group.example->hand, true);
    bench.say("Bookmarked " + displayText(group.example->hand.displayName()));
}

void copyGroup(Workbench& bench, const TriageGroup& group) {
    QStringList lines{displayText(capitalised(group.cause)), displayText(groupInBrief(group))};
    for (const auto& [label, text] : factsAbout(group, bench.session().triage().notes().bug(group))) {
        lines << displayText(label) + ": " + displayText(text);
    }
    QGuiApplication::clipboard()->setText(lines.join('\n'));
    bench.say("Copied the bug.");
}

} // namespace cascade::gui
