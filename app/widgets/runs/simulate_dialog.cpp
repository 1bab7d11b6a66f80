#include "app/widgets/runs/simulate_dialog.h"

#include "app/session/hands/message_text.h"
#include "app/widgets/look/dialog_frame.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QFileInfo>
#include <QFormLayout>
#include <QScrollArea>
#include <QStandardPaths>

namespace cascade::gui {
namespace {

constexpr auto simulatingTitle = "Simulating";
constexpr int progressSteps = 1000;
constexpr int mostScratchHands = 1'000'000;

/// For hands that the user gave no file. The next simulation replaces it.
QString scratchRun() {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::CacheLocation));
    folder.mkpath(".");
    return folder.filePath("simulated.cascade");
}

} // namespace

SimulateDialog::SimulateDialog(Workbench& bench, RulesetPtr rules)
    : QDialog(bench.window()), bench_(bench), rules_(std::move(rules)), form_(makeForm()) {

    setObjectName("simulate-dialog");
    auto* body = new QWidget;
    QDialogButtonBox* buttons =
        frameDialog(*this, "Simulate", "Play a run by the rules “" + displayText(rules_->name).left(40) + "”",
                    "The simulated hands take the place of the open ones.", body);
    // The dialog stays open while the hands are played.
    disconnect(buttons, &QDialogButtonBox::accepted, this, nullptr);
    buttons->addButton(QDialogButtonBox::Cancel);
    buttons->addButton(start_, QDialogButtonBox::AcceptRole);
    start_->setObjectName("simulate-start");
    start_->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &SimulateDialog::start);

    progress_->setRange(0, progressSteps);
    progress_->setAccessibleName("Progress");
    message_->setObjectName("simulate-message");
    QStringList warnings;
    for (const std::string& warning : warningsAbout(SimulationJob{rules_, simulationOf(*rules_)})) {
        // It may start with the name of a field, which must keep its case.
        warnings << "• " + messageText(warning);
    }
    message_->setText(warnings.join('\n'));

    auto* layout = new QVBoxLayout(body);
    layout->setContentsMargins({});
    layout->addWidget(form_);
    // A game with much run state has more warnings than a small screen has lines.
    auto* messages = new QScrollArea;
    messages->setFrameShape(QFrame::NoFrame);
    messages->setWidgetResizable(true);
    messages->setWidget(message_);
    messages->setFixedHeight(4 * fontMetrics().lineSpacing());
    message_->setAlignment(Qt::AlignTop);
    layout->addWidget(messages);
    layout->addWidget(progress_);

    setRunning(false);
}

QWidget* SimulateDialog::makeForm() {
    const SimulationRules simulation = simulationOf(*rules_);
    hands_->setRange(1, std::numeric_limits<int>::max());
    hands_->setGroupSeparatorShown(true);
    hands_->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    hands_->setValue(100'000);
    for (const std::string_view name : policyNames) {
        policy_->addItem(displayText(name));
    }
    policy_->setCurrentIndex(static_cast<int>(simulation.policy));
    decks_->setRange(1, SimulationRules::mostDecks);
    decks_->setValue(simulation.decks);
    for (QLineEdit* list : {arcana_, houseRules_}) {
        list->setPlaceholderText("As the ruleset says");
        list->setToolTip("For a fixed loadout: ids with commas between, or none.");
    }
    for (QDoubleSpinBox* chance : {stickers_, softener_}) {
        chance->setRange(0, 100);
        chance->setSuffix("%");
    }
    stickers_->setValue(simulation.loadout.stickerChance * 100);
    softener_->setValue(simulation.loadout.softenerChance * 100);
    const auto sayWhere = [this] {
        out_->setPlaceholderText(hands_->value() > mostScratchHands ? "Nowhere: statistics only"
                                                                    : "A scratch file");
    };
    connect(hands_, &QSpinBox::valueChanged, this, sayWhere);
    sayWhere();
    auto* browse = new QPushButton("Choose…");
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, &SimulateDialog::chooseFile);

    auto* box = new QWidget;
    auto* form = new QFormLayout(box);
    form->setContentsMargins(0, 0, 0, 0);

    const auto add = [&](const QString& label, const QString& name, QWidget* field) {
        field->setObjectName("simulate-" + name);
        form->addRow(label, field);
    };
    add("&Hands", "hands", hands_);
    add("S&eed", "seed", seed_);
    add("&Policy", "policy", policy_);
    add("&Decks", "decks", decks_);
    add("Ch&arms", "arcana", arcana_);
    add("House &rules", "house-rules", houseRules_);
    add("Cards with a s&ticker", "stickers", stickers_);
    add("Hands with the s&oftener", "softener", softener_);
    out_->setObjectName("simulate-out");
    out_->setAccessibleName("Save the hands to");
    auto* file = new QHBoxLayout;
    file->addWidget(out_, 1);
    file->addWidget(browse);
    form->addRow("Save the hands to", file);

    return box;
}

void SimulateDialog::chooseFile() {
    const QString path = bench_.askWhereToSave("Save the Hands", "simulated.cascade",
                                               "Replays (*.cascade);;JSON Lines (*.jsonl)");
    if (!path.isEmpty()) {
        out_->setText(confirmedOut_ = path);
    }
}

OrProblem<SimulationJob> SimulateDialog::job() const {
    bool isNumber = false;
    SimulationJob job{
        .rules = rules_,
        .simulation = simulationOf(*rules_),
        .seed = seed_->text().toULongLong(&isNumber),
        .hands = {0, static_cast<uint64_t>(hands_->value())},
        .out = out_->text().isEmpty() ? "" : QFileInfo(out_->text()).absoluteFilePath().toStdString(),
        .existing = replaceIf(out_->text() == confirmedOut_)};
    if (job.out.empty() && hands_->value() <= mostScratchHands) {
        job.out = scratchRun().toStdString();
        job.existing = Existing::Replace;
        job.embedsRuleset = true;
    }
    if (!isNumber) {
        return problemWith("", "the seed must be a whole number, 0 or more");
    }
    job.simulation.policy = static_cast<Policy>(policy_->currentIndex());
    job.simulation.decks = decks_->value();
    Loadout& loadout = job.simulation.loadout;
    for (const auto& [list, holding] :
         {std::pair(arcana_, &loadout.arcana), std::pair(houseRules_, &loadout.houseRules)}) {
        if (!list->text().trimmed().isEmpty()) {
            *holding = fixedHolding(list->text().toStdString());
        }
    }
    loadout.stickerChance = stickers_->value() / 100;
    loadout.softenerChance = softener_->value() / 100;
    return job;
}

void SimulateDialog::start() {
    const auto fail = [this](const Problem& problem) {
        setRunning(false);
        message_->setText(messageText(capitalised(problem.text())) + ".");
    };
    const auto wanted = job();
    if (!wanted) {
        return fail(wanted.error());
    }
    setRunning(true);
    const auto work = [this, job = *wanted,
                       settings = bench_.session().hands().settings()](JobControl& control) {
        int shown = 0;
        Pass pass{.settings = *settings, .cancelled = &control.cancelled()};
        pass.onProgress = [&](uint64_t done, uint64_t total) {
            control.report(done, total);
            if (const auto step = static_cast<int>(done * progressSteps / total);
                std::exchange(shown, step) != step) {
                control.post([this, step] { progress_->setValue(step); });
            }
        };
        return runSimulation(job, pass);
    };
    const auto stopped = [this] {
        setRunning(false);
        message_->setText("Cancelled. Nothing was saved.");
    };
    bench_.session().jobs().run(
        {.title = simulatingTitle, .owner = this, .outlivesHands = true, .onStopped = stopped}, work,
        [this, fail, job = *wanted](const OrProblem<RunStatistics>& statistics) {
            if (!statistics) {
                return fail(statistics.error());
            }
            accept();
            emit simulated(*statistics, messageText(describe(job)), QString::fromStdString(job.out),
                           describeLeftOut(job));
        });
}

void SimulateDialog::setRunning(bool running) {
    form_->setEnabled(!running);
    start_->setEnabled(!running);
    progress_->setValue(0);
    progress_->setEnabled(running);
    progress_->setTextVisible(running);
}

void SimulateDialog::reject() {
    Jobs& jobs = bench_.session().jobs();
    jobs.running(simulatingTitle) ? jobs.cancel(simulatingTitle) : QDialog::reject();
}

} // namespace cascade::gui
