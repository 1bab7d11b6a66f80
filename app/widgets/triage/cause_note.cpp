#include "app/tasks/triage/reproduction.h"
#include "app/widgets/triage/triage_parts.h"

namespace cascade::gui {

void addCauseNote(Workbench& bench, TriageSession& triage) {
    Session& session = bench.session();
    const auto diagnose = [&session, &triage] {
        const CheckedHandPtr hand = session.cursor().shared();
        if (!hand || hand->evaluation.verdict.status != Status::Diverged) {
            return;
        }
        session.jobs().run(
            {.title = "Diagnosing", .owner = &triage, .quiet = true},
            [hand, diagnoser = triage.diagnoser()](JobControl&) {
                Annotation annotation{.laneName = hypothesisLaneName};
                bool exact = true;
                for (const Finding& finding : diagnoser(*hand)) {
                    annotation.note += (annotation.note.empty() ? "" : " ") + finding.sentence();
                    Reproduction rerun = reproduce(finding, hand->evaluation);
                    exact = exact && rerun.exact;
                    if (!annotation.lane) {
                        annotation.lane = std::move(rerun.track);
                    }
                }
                if (exact && !annotation.note.empty()) {
                    annotation.badge = reproducedBadge;
                    annotation.badgeMeaning = reproducedMeaning;
                }
                return annotation;
            },
            [&session, hand](Annotation annotation) {
                if (session.cursor().shared() == hand) {
                    session.cursor().annotate("cause", std::move(annotation));
                }
            });
    };
    QObject::connect(&session.cursor(), &Cursor::handChanged, &triage, diagnose);
    QObject::connect(&triage, &TriageSession::runChanged, &triage, [&triage, diagnose] {
        if (triage.run()) {
            diagnose();
        }
    });
}

} // namespace cascade::gui
