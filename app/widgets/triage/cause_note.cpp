#include "app/tasks/triage/group_facts.h"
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
                for (const Finding& finding : diagnoser(*hand)) {
                    annotation.note += (annotation.note.empty() ? "" : " ") + finding.sentence();
                    if (!annotation.lane) {
                        annotation.lane = hypothesisTrack(finding.faults, finding.culprit, hand->evaluation);
                    }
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
