#include "app/session/playback/beat_times.h"
#include "app/session/what_if/explainer.h"
#include "app/widgets/look/labels.h"
#include "app/widgets/shell/shown_dock.h"
#include "app/widgets/shell/workbench.h"
#include "model/compare/event_words.h"
#include "model/laws/law_words.h"
#include "model/text/numbers.h"
#include "model/words/timeline_words.h"

#include <QTextBrowser>

namespace cascade::gui {
namespace {

QString inked(const QString& html, const QColor& ink) {
    return QString("<span style='color:%1'>%2</span>").arg(ink.name(), html);
}

QString paragraph(const QString& html, int spaceAbove = 4) {
    return QString("<p style='margin:%1px 0 0 0'>").arg(spaceAbove) + html + "</p>";
}

QString linkToEvent(size_t event, const QString& html) {
    return QString("<a href='#%1'>").arg(event) + html + "</a>";
}

/// The current event in words: what differs, the rule, its arithmetic, and what made each total. What
/// did not fire comes with the last event.
class WhyPane : public QTextBrowser {
public:
    explicit WhyPane(Session& session) : session_(session) {
        setObjectName("why");
        setAccessibleName("Why");
        setFrameShape(QFrame::NoFrame);
        setOpenLinks(false);
        document()->setDocumentMargin(10);
        setUndoRedoEnabled(false);
        connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
            Cursor& cursor = session_.cursor();
            cursor.setRow(
                rowOfEvent(cursor.timeline(), session_.whatIf().subjectLane(), link.fragment().toInt()));
        });
        followTheme(this, [this] {
            document()->setDefaultStyleSheet("a { text-decoration: none; color: " + colours().accent.name() +
                                             " }");
            refresh();
        });
    }

    void refresh() {
        const Timeline& timeline = session_.cursor().timeline();
        const Explanation* explanation = session_.explainer().explanation();
        QString html = brokenLaws();
        if (session_.cursor().row() >= 0) {
            const auto row = static_cast<size_t>(session_.cursor().row());
            const size_t lane = session_.whatIf().subjectLane();
            const int position = timeline.rows[row].cells[lane].position;
            const int spaceAbove = html.isEmpty() ? 0 : 10;
            html += paragraph("<b>" + escapedText(capitalised(stepOf(timeline.rows[row].event))) + "</b>" +
                                  (lane > 0 ? inked(" in the what-if", colours().supposed) : ""),
                              spaceAbove) +
                    findings(timeline, row);
            if (position < 0) {
                // A hand that does not score may have a score and no event.
                const bool bareScore =
                    timeline.rows.size() == 1 && timeline.rows[row].event.is(EventType::FinalScore);
                html += bareScore ? QString() : paragraph("The rules give no such event here.");
            } else if (explanation != nullptr && static_cast<size_t>(position) < explanation->events.size()) {
                html += reason(*explanation, static_cast<size_t>(position));
            }
        }
        if (explanation != nullptr && session_.cursor().row() + 1 == std::ssize(timeline.rows)) {
            html += nearMisses(*explanation);
        }
        if (std::exchange(html_, html) != html) {
            setHtml(html);
        }
    }

private:
    /// A broken law is a fault of the spec, so it is shown whatever the current event.
    QString brokenLaws() const {
        const Evaluation* hand = session_.cursor().hand();
        if (hand == nullptr || hand->verdict.breaches.empty() || session_.whatIf().subjectLane() > 0) {
            return {};
        }
        QString html = paragraph("<b>Before the first event</b>", 0);
        for (const Ruling& breach : hand->verdict.breaches) {
            const std::string law =
                breach.owner == ofTheHand() ? moveWords(*breach.law, *breach.move) : movesWords(*breach.law);
            html += paragraph(inked("≠ Engine: " + escapedText(describe(breach)) + ".", colours().bad)) +
                    paragraph("Its law: " + escapedText(law) + ".");
        }
        return html;
    }

    static QString findings(const Timeline& timeline, size_t row) {
        QString html;
        for (size_t lane = 0; lane < timeline.lanes.size(); ++lane) {
            const Lane& own = timeline.lanes[lane];
            const auto& found = timeline.rows[row].cells[lane].findings;
            const std::vector<std::string> sentences =
                own.id ? findingsIn(timeline, row, lane) : std::vector<std::string>();
            for (size_t i = 0; i < sentences.size(); ++i) {
                const bool cause = i < found.size() && !own.comparison.divergences[found[i]].echo;
                // Echoes on the row of their cause add nothing.
                if (cause || i == 0 || i == found.size()) {
                    html += paragraph(inked((cause ? "≠ " : "~ ") + escapedText(sentences[i]),
                                            cause ? colours().bad : colours().caution));
                }
            }
        }
        return html;
    }

    static QString reason(const Explanation& explanation, size_t index) {
        const Reason& reason = explanation.reasons[index];
        QString html = paragraph(escapedText(reason.rule));
        for (const std::string& line : reason.arithmetic) {
            html += "<p style='margin:3px 0 0 12px'><b>" + escapedText(line) + "</b></p>";
        }
        const Event& event = explanation.events[index];
        for (const Total total : {Total::Chips, Total::Mult}) {
            if (!explanation.track.events[index].has(total == Total::Chips ? Field::Chips : Field::Mult)) {
                continue;
            }
            QStringList parts;
            for (const TotalPart& part : partsOf(total, explanation.events, index)) {
                const QString source = escapedText(explanation.events[part.event].source.text());
                parts << linkToEvent(
                    part.event, (escapedText(part.change) + " " + source).trimmed().replace(' ', "&nbsp;"));
            }
            const QString title =
                total == Total::Chips
                    ? inked("<b>Chips " + escapedText(grouped(event.chips)) + "</b>", colours().chips)
                    : inked("<b>Mult " + escapedText(readable(event.mult)) + "</b>", colours().mult);
            html += paragraph(title + (parts.empty() ? "" : " from " + parts.join(", ")),
                              total == Total::Chips ? 10 : 4);
        }
        return html;
    }

    static QString nearMisses(const Explanation& explanation) {
        QString html = explanation.nearMisses.empty()
                           ? ""
                           : paragraph("<b>What did not fire, and what cost points</b>", 10);
        for (const NearMiss& miss : explanation.nearMisses) {
            html += paragraph(inked(escapedText(miss.text), colours().quiet) +
                                  (miss.event ? " " + linkToEvent(*miss.event, "Go&nbsp;there") : ""),
                              3);
        }
        return html;
    }

    Session& session_;
    QString html_;
};

void installWhy(Workbench& bench) {
    auto* pane = new WhyPane(bench.session());
    const auto refresh = onlyWhileShown(bench.addDock("why", "Why", pane, Qt::RightDockWidgetArea, {"Alt+Y"}),
                                        [pane] { pane->refresh(); });
    QObject::connect(&bench.session().cursor(), &Cursor::rowChanged, pane, refresh);
    QObject::connect(&bench.session().explainer(), &Explainer::changed, pane, refresh);
}

CASCADE_FEATURE(installWhy, 30)

} // namespace
} // namespace cascade::gui
