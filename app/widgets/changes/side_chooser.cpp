#include "app/widgets/changes/side_chooser.h"

#include "app/widgets/runs/track_choice.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QMenu>

#include <array>
#include <string>
#include <utility>
#include <vector>

namespace cascade::gui {
namespace {

/// In the order of `Against`.
constexpr std::array sideTitles{"Goldens against the Resolver", "Goldens against the Open Run",
                                "Open Hands against Another Run", "Open Hands under Other Rules",
                                "Open Hands under the Edited Rules"};

constexpr bool isAFile(Against against) {
    return against == Against::OtherRun || against == Against::OtherRules;
}

} // namespace

SideChooser::SideChooser(Workbench& bench) : bench_(bench), otherFile_([this] { emit changed(); }) {
    setObjectName("changes-side");
    setToolTip("What is compared");
    swap_->setObjectName("changes-swap");
    swap_->setCheckable(true);
    offerTracks(*track_);
    auto* row = new QHBoxLayout(options_);
    row->setContentsMargins({});
    row->addWidget(swap_);
    row->addWidget(track_);

    const QSettings& settings = bench.settings();
    otherPath_ = settings.value("changes/path").toString();
    if (QFileInfo::exists(otherPath_)) {
        chosen_ = settings.value("changes/rules").toBool() ? Against::OtherRules : Against::OtherRun;
        remembered_ = true;
        swap_->setChecked(settings.value("changes/swapped").toBool());
    }
    rememberChoice(*track_, bench.settings(), "changes/track");
    connect(this, &QPushButton::clicked, this, &SideChooser::offerSides);
    connect(swap_, &QPushButton::clicked, this, &SideChooser::changed);
    connect(track_, &QComboBox::activated, this, &SideChooser::changed);
    connect(this, &SideChooser::changed, this, &SideChooser::remember);
    connect(this, &SideChooser::changed, this, &SideChooser::watchOtherFile);
    watchOtherFile();
}

void SideChooser::watchOtherFile() {
    otherFile_.watch(chosen_ && isAFile(*chosen_) ? std::vector{otherPath_.toStdString()}
                                                  : std::vector<std::string>());
}

bool SideChooser::canCompare(Against against) const {
    const OpenHands& hands = bench_.session().hands();
    return against == Against::Resolver || (!hands.empty() && (against != Against::Edits || edited_));
}

std::optional<Against> SideChooser::choice() const {
    const bool givesWay = remembered_ && hasGoldens(bench_.session().hands());
    return chosen_ && !givesWay && canCompare(*chosen_) ? chosen_ : std::nullopt;
}

void SideChooser::offerSides() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (size_t side = 0; side < sideTitles.size(); ++side) {
        const auto against = static_cast<Against>(side);
        if (against == Against::OtherRun) {
            menu->addSeparator();
        }
        QAction* item = menu->addAction(sideTitles[side] + QString(isAFile(against) ? "…" : ""), this,
                                        [this, against] { choose(against); });
        item->setEnabled(canCompare(against));
        item->setCheckable(true);
        item->setChecked(against == shown_);
    }
    menu->popup(mapToGlobal(QPoint(width() - menu->sizeHint().width(), height())));
}

bool SideChooser::choose(Against against) {
    if (isAFile(against)) {
        const auto& paths = bench_.session().hands().paths();
        const QString folder = paths.empty() ? "" : QFileInfo(QString::fromStdString(paths.front())).path();
        const QString path = against == Against::OtherRun
                                 ? QFileDialog::getOpenFileName(
                                       this, "Compare with Another Run", folder,
                                       "Hands (*.cascade *.jsonl *.json *.ndjson *.gz);;All files (*)")
                                 : QFileDialog::getOpenFileName(this, "Compare with Other Rules", folder,
                                                                "Rulesets (*.json);;All files (*)");
        if (path.isEmpty()) {
            return false;
        }
        otherPath_ = path;
    }
    chosen_ = against;
    remembered_ = false;
    swap_->setChecked(false);
    emit changed();
    return true;
}

void SideChooser::leaveToThePage() {
    if (std::exchange(chosen_, std::nullopt)) {
        emit changed();
    }
}

void SideChooser::followEdits(RulesetPtr before, RulesetPtr edited) {
    beforeEdits_ = std::move(before);
    edited_ = std::move(edited);
    if (chosen_ == Against::Edits) {
        emit changed();
    }
}

void SideChooser::remember() {
    QSettings& settings = bench_.settings();
    settings.setValue("changes/path", chosen_ && isAFile(*chosen_) ? otherPath_ : QString());
    settings.setValue("changes/rules", chosen_ == Against::OtherRules);
    settings.setValue("changes/swapped", swap_->isChecked());
}

ChangeRequest SideChooser::request() const {
    ChangeRequest request(bench_.session().hands());
    request.against = choice();
    request.otherPath = otherPath_.toStdString();
    request.track = chosenTrack(*track_);
    request.swapped = swap_->isChecked();
    request.beforeEdits = beforeEdits_;
    request.edited = edited_;
    return request;
}

void SideChooser::showSide(std::optional<Against> against) {
    shown_ = against;
    setText(QString(against ? sideTitles[static_cast<size_t>(*against)] : "Compare") + " ▾");
    options_->setVisible(against && !holdsGoldens(*against));
    track_->setVisible(against == Against::OtherRun);
}

} // namespace cascade::gui
