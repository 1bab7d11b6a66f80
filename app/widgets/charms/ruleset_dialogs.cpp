#include "app/widgets/charms/ruleset_dialogs.h"

#include "app/session/hands/display_text.h"
#include "app/tasks/balance/edit_rules.h"
#include "app/widgets/look/dialog_frame.h"
#include "model/laws/law_words.h"

#include <QPlainTextEdit>
#include <QTextBrowser>

namespace cascade::gui {
namespace {

void openToRead(Workbench& bench, const QString& title, const QString& heading, const QString& detail,
                QWidget* text) {
    text->setAccessibleName(title);
    showToRead(bench.window(), title, heading, detail, text, {880, 560});
}

QWidget* linesToRead(const QString& name, const std::vector<std::string>& lines, const QString& between) {
    auto* text = new QPlainTextEdit;
    text->setObjectName(name);
    text->setReadOnly(true);
    text->setTabChangesFocus(true);
    text->setPlainText(displayLines(lines, between));
    return text;
}

/// A law of a hand is a list of cases, of which the first that holds counts, so each gets a line.
QString lawRow(Name owner, const Law& law) {
    QStringList lines{escapedText(capitalised(movesWords(law)))};
    if (owner == ofTheHand() && !law.moves.empty()) {
        lines.clear();
        for (const Move& move : law.moves) {
            lines << escapedText(moveWords(law, move));
        }
    }
    std::vector<std::string> remarks = finePrintOf(law);
    if (owner == ofTheHand() && !law.enforced()) {
        remarks.emplace_back("not enforced");
    }
    for (const std::string& remark : remarks) {
        lines << QString("<span style='color:%1'>%2</span>")
                     .arg(colours().quiet.name(), escapedText(capitalised(remark)));
    }
    return QString("<tr><td width='26%' style='padding:4px 14px 4px 0'>%1</td><td style='padding:4px "
                   "0'>%2</td></tr>")
        .arg(escapedText(capitalised(stateName(owner, law))), lines.join("<br>"));
}

} // namespace

void showNotes(Workbench& bench, const Ruleset& rules) {
    openToRead(bench, "Notes", "The ruleset’s notes",
               rules.learned ? "What the hands that it was learned from said of each value." : "",
               linesToRead("ruleset-notes", notesOf(rules), "\n"));
}

void showNews(Workbench& bench, const std::vector<std::string>& news) {
    openToRead(bench, "What Changed", "What learning changed",
               "If the open hands have a bug, it may be among these. Nothing is used until you save it.",
               linesToRead("ruleset-news", news, "\n\n"));
}

void showLaws(Workbench& bench, const Ruleset& rules) {
    std::array<std::pair<QString, QString>, 3> sections{
        {{"What a hand is called", {}}, {"The run, between hands", {}}, {"Effects, between hands", {}}}};
    for (const auto& [owner, laws] : rules.laws) {
        for (const LawPtr& law : laws) {
            sections[owner == ofTheHand() ? 0 : (owner == ofTheRun() ? 1 : 2)].second += lawRow(owner, *law);
        }
    }
    QString html;
    for (const auto& [title, rows] : sections) {
        if (!rows.isEmpty()) {
            html += QString("<tr><td colspan='2' style='padding-top:%1px'><b>%2</b></td></tr>")
                        .arg(html.isEmpty() ? "0" : "12", title) +
                    rows;
        }
    }
    auto* text = new QTextBrowser;
    text->setObjectName("ruleset-laws");
    text->document()->setDocumentMargin(10);
    text->setHtml("<table width='100%' cellspacing='0'>" + html + "</table>");
    openToRead(bench, "Laws", "The engine’s laws",
               "Each spec is held to these. To change one, edit “laws” in the ruleset’s file.", text);
}

} // namespace cascade::gui
