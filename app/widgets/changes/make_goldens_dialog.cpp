#include "app/widgets/changes/make_goldens_dialog.h"

#include "app/session/changes/make_goldens.h"
#include "app/session/hands/message_text.h"
#include "app/tasks/goldens/blessing.h"
#include "app/widgets/look/dialog_frame.h"
#include "app/widgets/look/labels.h"
#include "model/text/numbers.h"

#include <QBoxLayout>
#include <QDir>
#include <QFileInfo>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>

#include <utility>

namespace cascade::gui {
namespace {

constexpr auto makingTitle = "Making goldens";

/// Beside the project, else beside the hands.
QString likelyGoldensPath(const OpenHands& hands) {
    const GameFit& fit = hands.fit();
    if (!fit.goldenPaths.empty()) {
        return QString::fromStdString(fileForNewGoldens(fit.goldenPaths));
    }
    const QString neighbour = QString::fromStdString(
        fit.projectPath.empty() && !hands.paths().empty() ? hands.paths().front() : fit.projectPath);
    const bool onDisk = !neighbour.isEmpty() && !neighbour.startsWith(':');
    return (onDisk ? QFileInfo(neighbour).absoluteDir() : QDir::current()).filePath("goldens.jsonl");
}

class MakeGoldensDialog : public QDialog {
public:
    MakeGoldensDialog(Workbench& bench, std::function<void(const std::string&)> done)
        : QDialog(bench.window()), bench_(bench), done_(std::move(done)) {
        setAttribute(Qt::WA_DeleteOnClose);
        QDialogButtonBox* buttons = frameDialog(
            *this, "Make Goldens", "Approve the open hands’ results",
            "They come from the harness if the run has one, else from the resolver. The file becomes the "
            "Goldens setting. If it has goldens already, it keeps them and gains the missing ones.",
            makeBody());
        buttons->addButton(make_, QDialogButtonBox::ActionRole);
        buttons->addButton(QDialogButtonBox::Cancel);
        make_->setObjectName("goldens-make");
        make_->setDefault(true);
        connect(make_, &QPushButton::clicked, this, [this] { make(); });
        connect(path_, &QLineEdit::textChanged, this,
                [this] { make_->setEnabled(!path_->text().isEmpty()); });
        connect(this, &QDialog::rejected, this, [this] { bench_.session().jobs().cancel(makingTitle); });
    }

private:
    QWidget* makeBody() {
        const OpenHands& hands = bench_.session().hands();
        path_->setObjectName("goldens-path");
        path_->setAccessibleName("File for the goldens");
        path_->setText(likelyGoldensPath(hands));

        auto* fileRow = new QHBoxLayout;
        fileRow->addWidget(new QLabel("File"));
        fileRow->addLayout(withFilePicker(path_, "Make Goldens", "Hands (*.jsonl *.cascade)"), 1);
        auto* all = new QRadioButton("&All hands");
        all->setChecked(true);
        few_->setObjectName("goldens-few");
        message_->setObjectName("goldens-message");
        if (const uint64_t wrong = hands.tally().count(Status::Diverged); wrong > 0) {
            message_->setText(
                displayText(counted(wrong, "open hand diverges", "open hands diverge") +
                            ". A golden from the harness approves what the game did, bugs and all."));
        }
        auto* body = new QWidget;
        auto* column = new QVBoxLayout(body);
        column->setContentsMargins({});
        column->addLayout(fileRow);
        column->addWidget(all);
        column->addWidget(few_);
        column->addWidget(message_);
        return body;
    }

    void make() {
        const OpenHands& hands = bench_.session().hands();
        const GoldensWanted wanted{QFileInfo(path_->text()).absoluteFilePath().toStdString(),
                                   few_->isChecked()};
        bench_.session().jobs().run(
            {.title = makingTitle,
             .owner = this,
             .outlivesHands = true,
             .onStopped = [this] { fail("It was stopped."); }},
            [openPass = hands.passMaker(), fit = hands.fit(), wanted](JobControl& job) {
                return makeGoldens(openPass, fit, wanted, job);
            },
            [this, wanted](const OrProblem<std::string>& words) {
                words ? adopt(wanted.path, *words) : fail(messageText(words.error().text()));
            });
        make_->setEnabled(false);
        message_->setText("Making the goldens…");
    }

    void adopt(const std::string& path, const std::string& words) {
        OpenHands& hands = bench_.session().hands();
        const OrProblem<GameFit> fit = adoptGoldens(hands.fit(), path);
        if (!fit) {
            return fail(messageText(words + " The project could not be given them: " + fit.error().text()));
        }
        hands.setFit(*fit);
        accept();
        done_(words);
    }

    void fail(const QString& why) {
        message_->setText(why);
        make_->setEnabled(true);
    }

    Workbench& bench_;
    std::function<void(const std::string&)> done_;
    QLineEdit* path_ = new QLineEdit;
    QRadioButton* few_ =
        new QRadioButton("A &small set that is as strong: it catches every fault that all would");
    QLabel* message_ = plainLabel({}, &Colours::caution);
    QPushButton* make_ = new QPushButton("Make Goldens");
};

} // namespace

void askToMakeGoldens(Workbench& bench, const std::function<void(const std::string&)>& done) {
    (new MakeGoldensDialog(bench, done))->open();
}

} // namespace cascade::gui
