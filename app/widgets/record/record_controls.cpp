#include "app/session/hands/message_text.h"
#include "app/widgets/look/labels.h"
#include "app/widgets/record/record_dialog.h"
#include "app/widgets/shell/workbench.h"
#include "model/text/numbers.h"
#include "recorder/live/background_recording.h"

#include <QCheckBox>
#include <QHBoxLayout>

namespace cascade::gui {
namespace {

/// The Record action, and the strip of the status bar that shows while it records.
class RecordControls : public QWidget {
public:
    explicit RecordControls(Workbench& bench) : bench_(bench), session_(bench.session()) {
        record_ = bench.addAction({.name = "record",
                                   .text = "&Record a Game…",
                                   .menu = Menu::File,
                                   .group = 15,
                                   .keys = {QKeySequence("Ctrl+Shift+R")},
                                   .toolbar = Glyph::Record,
                                   .checkable = true},
                                  [this] { recording_ ? recording_->stop() : start(); });
        connect(record_, &QAction::triggered, this, &RecordControls::refresh);
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(0, 0, 8, 0);
        row->setSpacing(12);
        status_ = plainLabel({}, &Colours::bad);
        status_->setObjectName("record-status");
        status_->setWordWrap(false);
        status_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
        row->addWidget(status_);
        follow_ = addSwitch("follow-latest", "Follow Latest", "Show each hand as it arrives");
        stopAtDivergence_ = addSwitch("stop-at-divergence", "Stop at First Divergence",
                                      "Stay on the first hand that diverges. Recording goes on.");
        connect(follow_, &QAction::toggled, this, [this](bool on) {
            stopped_ = stopped_ && !on;
            refresh();
        });
        connect(&session_, &Session::appendedHandDiverged, this, &RecordControls::onDivergence);
        bench.addStatusWidget(this);
        refresh();
    }

private:
    QAction* addSwitch(const QString& name, const QString& title, const QString& help) {
        QAction* action = bench_.addAction(
            {.name = name, .text = title, .menu = Menu::Go, .group = 80, .checkable = true}, {});
        action->setChecked(true);
        auto* box = new QCheckBox(title.left(1) + title.mid(1).toLower());
        box->setToolTip(help);
        box->setChecked(true);
        connect(box, &QCheckBox::toggled, action, &QAction::setChecked);
        connect(action, &QAction::toggled, box, &QCheckBox::setChecked);
        layout()->addWidget(box);
        return action;
    }

    /// Makes a callback for the recording's thread that runs `step` on ours.
    template <class... Arguments>
    std::function<void(Arguments...)> relay(void (RecordControls::*step)(Arguments...)) {
        return [this, step](Arguments... arguments) {
            QMetaObject::invokeMethod(
                this, [this, step, arguments...] { (this->*step)(arguments...); }, Qt::QueuedConnection);
        };
    }

    void start() {
        const auto target = askRecordTarget(bench_.window(), bench_.settings());
        if (!target) {
            return;
        }
        path_ = target->path;
        games_ = hands_ = 0;
        const CheckSettings& settings = *session_.hands().settings();
        recording_ = std::make_unique<BackgroundRecording>(
            path_.toStdString(), target->port,
            CheckSettings{.rules = settings.rules, .fieldMap = settings.fieldMap},
            BackgroundRecording::Observer{relay(&RecordControls::onListening),
                                          relay(&RecordControls::onConnections),
                                          relay(&RecordControls::onStored), relay(&RecordControls::onProblem),
                                          relay(&RecordControls::onEnded)});
    }

    void onListening(uint16_t port) {
        port_ = port;
        if (std::exchange(stopped_, false)) {
            follow_->setChecked(true);
        }
        session_.awaitRecording(path_.toStdString());
        bench_.showPage(handsPage);
        refresh();
    }

    void onConnections(size_t games) {
        games_ = games;
        refresh();
    }

    void onStored(Block block) {
        hands_ += block.count;
        session_.hands().append(std::move(block));
        refresh();
    }

    void onProblem(const Problem& problem) {
        problem.isError() ? bench_.complain(problem) : bench_.say(messageText(problem.text()));
    }

    void onEnded() {
        recording_.reset();
        if (std::exchange(port_, std::nullopt)) {
            session_.finishRecording();
            bench_.say(displayText("Recorded " + counted(hands_, "hand") + " to " + path_.toStdString()));
        }
        refresh();
    }

    void onDivergence(HandIndex hand) {
        if (port_ && stopAtDivergence_->isChecked() && !stopped_) {
            follow_->setChecked(false);
            stopped_ = true;
            session_.cursor().goTo(hand);
            bench_.say("Stopped at a divergence. Recording goes on.");
        }
    }

    void refresh() {
        const bool active = recording_ != nullptr;
        record_->setChecked(active);
        record_->setText(active ? "Stop &Recording" : "&Record a Game…");
        record_->setIcon(glyphIcon(active ? Glyph::Stop : Glyph::Record, &Colours::bad));
        record_->setToolTip(record_->iconText() + "  (" +
                            record_->shortcut().toString(QKeySequence::NativeText) + ")");
        follow_->setEnabled(active);
        stopAtDivergence_->setEnabled(active);
        session_.setFollowingLatest(active && follow_->isChecked());
        status_->setText(QString("● Recording on port %1 · %2 · %3")
                             .arg(port_.value_or(0))
                             .arg(displayText(games_ == 0 ? "waiting for a game" : counted(games_, "game")),
                                  displayText(counted(hands_, "hand"))));
        status_->setToolTip(plainToolTip(path_));
        setVisible(port_.has_value());
    }

    Workbench& bench_;
    Session& session_;
    QAction* record_ = nullptr;
    QAction* follow_ = nullptr;
    QAction* stopAtDivergence_ = nullptr;
    QLabel* status_ = nullptr;

    QString path_;
    /// While listening.
    std::optional<uint16_t> port_;
    size_t games_ = 0;
    uint64_t hands_ = 0;
    /// A divergence has ended the following; later ones leave the cursor alone.
    bool stopped_ = false;
    std::unique_ptr<BackgroundRecording> recording_;
};

void installRecord(Workbench& bench) { new RecordControls(bench); }

} // namespace

CASCADE_FEATURE(installRecord, 500)

} // namespace cascade::gui
