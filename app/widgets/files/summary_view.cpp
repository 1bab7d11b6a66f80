#include "app/widgets/files/summary_view.h"

#include "app/session/hands/display_text.h"
#include "app/session/hands/message_text.h"
#include "app/tasks/pipeline/problem_groups.h"
#include "app/widgets/shell/hand_listing.h"
#include "model/text/numbers.h"
#include "model/text/spelling.h"

#include <QScrollBar>

namespace cascade::gui {
namespace {

QString summarySection(const QString& title, const QColor& ink, const QString& body) {
    return body.isEmpty()
               ? QString()
               : QString("<tr><td style='white-space:pre; padding:3px 14px 3px 0; color:%1'><b>%2</b></td>"
                         "<td width='100%' style='padding:3px 0'>%3</td></tr>")
                     .arg(ink.name(), title, body);
}

QString summaryLine(const QString& html) { return "<p style='margin:0 0 3px 0'>" + html + "</p>"; }

} // namespace

SummaryView::SummaryView(Workbench& bench) : bench_(bench), hands_(bench.session().hands()) {
    setObjectName("summary");
    setAccessibleName("Summary of the check");
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    document()->setDocumentMargin(8);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& url) {
        // A copy, since following it may rebuild the links.
        const std::function<void()> follow = links_.at(url.fragment().toUInt());
        follow();
    });
    followTheme(this, [this] { refresh(); });
}

void SummaryView::showEvent(QShowEvent* event) {
    QTextBrowser::showEvent(event);
    refresh();
}

QString SummaryView::link(const QString& text, std::function<void()> follow) {
    links_.push_back(std::move(follow));
    return QString("<a href='#%1' style='color:%2'>%3</a>")
        .arg(QString::number(links_.size() - 1), colours().accent.name(), text.toHtmlEscaped());
}

QString SummaryView::message(std::string_view text) {
    constexpr qsizetype longest = 2000;
    QString html = messageText(text).left(longest).toHtmlEscaped();
    for (const Control& control : controls()) {
        if (QAction* action = bench_.action(control.action);
            action != nullptr && html.contains(control.words)) {
            html.replace(control.words, link(control.words, [action] { action->trigger(); }));
        }
    }
    return html;
}

QString SummaryView::verdicts() {
    const CheckTally& tally = hands_.tally();
    const auto count = [&](uint64_t hands, const char* one, const char* many, std::string_view filter) {
        return link(displayText(counted(hands, one, many)),
                    [this, text = displayText(filter)] { bench_.listHands(text); });
    };
    QStringList blamed;
    for (const Culprit culprit : allCulprits) {
        const std::string words =
            culprit == Culprit::Ui ? "in the UI" : "in the " + std::string(nameOf(culprit));
        if (tally.count(culprit) > 0) {
            blamed << count(tally.count(culprit), words.c_str(), words.c_str(),
                            "blame:" + std::string(nameOf(culprit)));
        }
    }
    QStringList parts{count(tally.hands(), "hand", "hands", "")};
    for (const auto& [status, one, many] : {std::tuple{Status::Agrees, "agrees", "agree"},
                                            {Status::Diverged, "diverges", "diverge"},
                                            {Status::Unchecked, "unchecked", "unchecked"},
                                            {Status::Error, "has an error", "have errors"}}) {
        if (tally.count(status) > 0) {
            parts << count(tally.count(status), one, many, nameOf(status)) +
                         (status == Status::Diverged && !blamed.empty() ? " (" + blamed.join(", ") + ")"
                                                                        : "");
        }
    }
    return summaryLine(parts.join(" &nbsp;·&nbsp; "));
}

QString SummaryView::problems(Problem::Severity severity) {
    QString html;
    uint64_t listed = 0;
    for (const ProblemGroup& group : groupByCause(hands_.problems(), severity)) {
        const Problem& first = group.first;
        const QString place = messageText(first.place);
        QString where = isOfOneRecord(first)
                            ? link(place.section('/', -1), [this, first] { goToPlace(first); })
                            : place.toHtmlEscaped();
        where += group.count > 1
                     ? " and " + displayText(grouped(static_cast<int64_t>(group.count - 1))) + " more"
                     : "";
        html += summaryLine(
            message(Problem{{}, first.field, first.cause}.text()) +
            QString(" &nbsp;<span style='color:%1'>%2</span>").arg(colours().quiet.name(), where));
        listed += group.count;
    }
    if (severity == Problem::Severity::Error && hands_.errorCount() > listed) {
        html += summaryLine(
            displayText(counted(hands_.errorCount() - listed, "more error is", "more errors are")) +
            " not listed.");
    }
    return html;
}

void SummaryView::goToPlace(const Problem& problem) {
    findAndListHands(bench_, messageText(problem.cause).left(120), hands_.pass(),
                     [problem](const Pass& pass) { return recordsLike(pass, problem); });
}

void SummaryView::refresh() {
    if (!isVisible()) {
        return;
    }
    const Colours& c = colours();
    links_.clear();
    QString html = summarySection("Verdicts", c.quiet, verdicts());
    html += summarySection("Errors", c.bad, problems(Problem::Severity::Error));
    html += summarySection("Warnings", c.caution, problems(Problem::Severity::Warning));
    QString coverage;
    for (const std::string& line : hands_.tally().coverage(*hands_.settings())) {
        coverage += summaryLine(message(line));
    }
    html += summarySection("Coverage", c.quiet, coverage);
    const std::string next = hands_.tally().nextStep(*hands_.settings());
    html += summarySection("Next", c.quiet,
                           next.empty() ? QString() : summaryLine(message(capitalised(next) + ".")));
    if (std::exchange(html_, html) != html) {
        const int scrolled = verticalScrollBar()->value();
        setHtml("<table width='100%' cellspacing='0'>" + html + "</table>");
        verticalScrollBar()->setValue(scrolled);
    }
}

} // namespace cascade::gui
