#include "app/widgets/triage/reply_pane.h"

#include "app/session/triage_session.h"
#include "model/text/numbers.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>

namespace cascade::gui {
namespace {

constexpr auto replyJob = "Writing the reply";
constexpr auto faultlessJob = "Listing the reports with no fault";

} // namespace

ReplyPane::ReplyPane(Workbench& bench) : bench_(bench) {
    list_->setObjectName("faultless-reports");
    list_->setAccessibleName("Reports with no fault found");
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setFrameShape(QFrame::NoFrame);
    auto* left = new QWidget;
    auto* listing = new QVBoxLayout(left);
    listing->setContentsMargins({});
    listing->addWidget(list_, 1);
    listing->addWidget(more_);
    more_->hide();

    reply_->setObjectName("reply");
    reply_->setAccessibleName("The reply");
    reply_->setReadOnly(true);
    reply_->document()->setDocumentMargin(10);
    copy_->setObjectName("copy-reply");
    open_->setObjectName("open-replied-hand");
    auto* right = new QWidget;
    right->setBackgroundRole(QPalette::Base);
    right->setAutoFillBackground(true);
    auto* head = new QHBoxLayout;
    head->addWidget(title_, 1);
    head->addWidget(open_);
    head->addWidget(copy_);
    auto* column = new QVBoxLayout(right);
    column->setContentsMargins(14, 10, 12, 10);
    column->addLayout(head);
    column->addWidget(reply_, 1);

    addWidget(left);
    addWidget(right);
    setChildrenCollapsible(false);
    setSizes({3500, 6500});
    setFocusProxy(list_);

    connect(list_, &QListWidget::currentRowChanged, this, &ReplyPane::writeReply);
    connect(list_, &QListWidget::activated, this, &ReplyPane::openHand);
    connect(open_, &QPushButton::clicked, this, &ReplyPane::openHand);
    connect(copy_, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(reply_->toPlainText());
        bench_.say("Copied the reply.");
    });
    connect(&bench.session().triage(), &TriageSession::runChanged, this, [this] {
        forget();
        findReports();
    });
    forget();
}

void ReplyPane::showEvent(QShowEvent* event) {
    QSplitter::showEvent(event);
    findReports();
}

void ReplyPane::forget() {
    bench_.session().jobs().cancel(faultlessJob);
    list_->setCurrentRow(-1);
    list_->clear();
    writeReply(-1);
    reports_.clear();
    settings_.reset();
}

void ReplyPane::findReports() {
    Session& session = bench_.session();
    if (settings_ || !isVisible() || !session.triage().run()) {
        return;
    }
    settings_ = session.hands().settings();
    session.jobs().run(
        {.title = faultlessJob, .owner = this, .onStopped = [this] { settings_.reset(); }},
        [pass = session.hands().pass()](JobControl& job) { return faultlessReports(job.attached(pass)); },
        [this](std::vector<FaultlessReport> reports) { list(std::move(reports)); });
}

void ReplyPane::list(std::vector<FaultlessReport> reports) {
    reports_ = std::move(reports);
    int chosenRow = 0;
    for (const FaultlessReport& report : reports_) {
        const std::string name = report.hand->hand.displayName();
        const QString comment = QString::fromStdString(report.comment).simplified();
        chosenRow = name == chosen_ ? list_->count() : chosenRow;
        auto* item = new QListWidgetItem(
            displayText(name) + (comment.isEmpty() ? "" : "   “" + displayText(comment.toStdString()) + "”"),
            list_);
        item->setSizeHint({1, fontMetrics().lineSpacing() + 10});
        item->setToolTip(plainToolTip(item->text()));
    }
    const auto run = bench_.session().triage().run();
    more_->setText(displayText("Only the first " + counted(reports_.size(), "report") + " are listed."));
    more_->setVisible(run && reports_.size() < run->reports[static_cast<size_t>(Status::Agrees)]);
    list_->setCurrentRow(chosenRow);
}

void ReplyPane::writeReply(int row) {
    Jobs& jobs = bench_.session().jobs();
    jobs.cancel(replyJob);
    reply_->clear();
    title_->clear();
    copy_->setEnabled(false);
    open_->setEnabled(row >= 0);
    if (row < 0) {
        return;
    }
    const FaultlessReport& report = reports_[static_cast<size_t>(row)];
    chosen_ = report.hand->hand.displayName();
    title_->setText("A reply to " + briefName(chosen_));
    jobs.run(
        {.title = replyJob, .owner = this, .quiet = true},
        [report, settings = settings_](JobControl&) { return replyTo(report, *settings); },
        [this](const std::string& text) {
            reply_->setPlainText(QString::fromStdString(text));
            copy_->setEnabled(true);
        });
}

void ReplyPane::openHand() {
    bench_.session().goTo(reports_[static_cast<size_t>(list_->currentRow())].hand->hand.origin);
    bench_.showPage(handsPage);
}

} // namespace cascade::gui
