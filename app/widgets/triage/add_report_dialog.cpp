#include "app/session/hands/message_text.h"
#include "app/session/what_if/what_if.h"
#include "app/tasks/triage/add_report.h"
#include "app/widgets/look/dialog_frame.h"
#include "app/widgets/look/labels.h"
#include "app/widgets/look/text_box.h"
#include "app/widgets/shell/status_offer.h"
#include "app/widgets/triage/triage_parts.h"

#include <QDateTime>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QFontDatabase>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace cascade::gui {
namespace {

/// Takes the hand that is being typed in, if there is one, and otherwise a pasted record.
class AddReportDialog : public QDialog {
public:
    AddReportDialog(Workbench& bench, ReportAdded added)
        : QDialog(bench.window()), bench_(bench), added_(std::move(added)),
          path_(inboxFileAmong(bench.session().hands().paths())), typed_(bench.session().whatIf().typing()) {
        setObjectName("add-report");
        setAttribute(Qt::WA_DeleteOnClose);
        auto* body = new QWidget;
        buttons_ = frameDialog(
            *this, "Add a Report",
            typed_ ? "Add the hand that you typed to the inbox" : "Paste a player’s report",
            path_.empty() ? "It is kept only while these hands are open. To save reports, open a folder or a "
                            ".jsonl file."
                          : "It is saved at the end of " + QDir(displayText(path_)).dirName() + ".",
            body);
        auto* layout = new QVBoxLayout(body);
        layout->setContentsMargins({});
        text_->setObjectName("report-text");
        typed_ ? askForDetails(*layout) : askForRecord(*layout);
        error_->setObjectName("report-error");
        error_->hide();
        layout->addWidget(error_);
        buttons_->addButton(QDialogButtonBox::Cancel);
        QPushButton* confirm = buttons_->addButton("Add to Inbox", QDialogButtonBox::AcceptRole);
        confirm->setObjectName("report-add");
        confirm->setDefault(true);
        typed_ ? seen_->setFocus() : text_->setFocus();
        sizeDialog(*this, {600, 380});
    }

    /// It closes only once the report is in.
    void accept() override { add(); }

private:
    void askForRecord(QVBoxLayout& layout) {
        text_->setAccessibleName("The report");
        text_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        text_->setPlaceholderText("A whole message with a CASCADE REPORT block in it, a log, or JSON");
        layout.addWidget(text_, 1);
        QPushButton* paste = buttons_->addButton("Paste", QDialogButtonBox::ResetRole);
        connect(paste, &QPushButton::clicked, text_, &QPlainTextEdit::paste);
        QPushButton* type = buttons_->addButton("Type It from a Screenshot…", QDialogButtonBox::ResetRole);
        type->setObjectName("report-type");
        for (QPushButton* aside : {paste, type}) {
            aside->setAutoDefault(false);
        }
        connect(type, &QPushButton::clicked, this, [this] {
            reject();
            bench_.action("new-hand")->trigger();
        });
    }

    void askForDetails(QVBoxLayout& layout) {
        const Hand hand = bench_.session().whatIf().record();
        const auto seen = bench_.session().whatIf().draft().seenScore;
        auto* form = new QFormLayout;
        layout.addLayout(form, 1);
        const auto ask = [&](const QString& title, const QString& name, const QString& text) {
            auto* line = new QLineEdit(text);
            line->setObjectName("report-" + name);
            form->addRow(title, line);
            return line;
        };
        seen_ = ask("Score the player saw", "seen", seen ? QString::number(*seen) : "");
        form->addRow("What they said", text_);
        build_ = ask("Build", "build", displayText(hand.metaValue("build")));
        platform_ = ask("Platform", "platform", "");
        name_ = ask("Name", "name", QDateTime::currentDateTime().toString("'report-'yyyyMMdd-HHmmss"));
    }

    OrProblem<std::string> record() const {
        const auto typedIn = [](const QString& text) { return text.trimmed().toStdString(); };
        if (!typed_) {
            return typedIn(text_->toPlainText());
        }
        const auto seen = typedInteger(typedIn(seen_->text()));
        if (!seen) {
            return tl::unexpected(Problem{.cause = "give the score that the player saw, such as 3,497"});
        }
        Hand hand = bench_.session().whatIf().record();
        hand.addTrack(TrackId::Ui).score = *seen;
        return reportRecord(std::move(hand), {typedIn(name_->text()), typedIn(text_->toPlainText()),
                                              typedIn(build_->text()), typedIn(platform_->text())});
    }

    void complain(const Problem& problem) {
        showOrHide(error_, messageText(capitalised(problem.text())).left(400));
        buttons_->setEnabled(true);
        typed_ ? seen_->setFocus() : text_->setFocus();
    }

    void add() {
        const auto text = record();
        if (!text) {
            return complain(text.error());
        }
        buttons_->setEnabled(false);
        Session& session = bench_.session();
        session.jobs().run(
            {.title = "Adding the report", .owner = this, .outlivesHands = true, .quiet = true},
            [text = *text, path = path_, settings = session.hands().settings()](JobControl&) {
                return unpackReports(text, *settings).and_then([&](const UnpackedReports& reports) {
                    return (path.empty() ? OrProblem<void>() : appendReports(path, reports.lines)).map([&] {
                        return reports.firstId;
                    });
                });
            },
            [this, text = *text](const OrProblem<std::string>& id) {
                id ? finish(text, *id) : complain(id.error());
            });
    }

    void finish(const std::string& text, const std::string& id) {
        Session& session = bench_.session();
        if (typed_ && !path_.empty()) {
            session.whatIf().markSaved(session.whatIf().draft());
        }
        if (typed_) {
            session.cursor().clear();
        }
        path_.empty() ? session.paste(text) : session.hands().reload();
        QDialog::accept();
        added_(id);
    }

    Workbench& bench_;
    ReportAdded added_;
    std::string path_;
    bool typed_;
    QPlainTextEdit* text_ = new TextBox;
    QLineEdit* seen_ = nullptr;
    QLineEdit* build_ = nullptr;
    QLineEdit* platform_ = nullptr;
    QLineEdit* name_ = nullptr;
    QLabel* error_ = plainLabel({}, &Colours::bad);
    QDialogButtonBox* buttons_ = nullptr;
};

} // namespace

void addReportActions(Workbench& bench, const ReportAdded& added) {
    const auto ask = [&bench, added] { (new AddReportDialog(bench, added))->open(); };
    bench.addAction({.name = "add-report", .text = "&Add a Report…", .group = 20, .keys = {{"Ctrl+Shift+A"}}},
                    ask);
    QAction* offer =
        addStatusOffer(bench, {"add-typed-report", "Add Typed Hand to Inbox…", Menu::Tools, 20}, ask);
    const WhatIf* whatIf = &bench.session().whatIf();
    QObject::connect(whatIf, &WhatIf::changed, offer,
                     [=] { offer->setEnabled(whatIf->typing() && !whatIf->draft().spec.cards.empty()); });
}

} // namespace cascade::gui
