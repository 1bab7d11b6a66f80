#include "app/tasks/options/approval.h"
#include "app/tasks/options/project_file.h"
#include "app/widgets/look/dialog_frame.h"
#include "app/widgets/look/labels.h"
#include "app/widgets/shell/workbench.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace cascade::gui {
namespace {

/// The options that fit the tool to a game, as on the command line.
class FitDialog : public QDialog {
public:
    FitDialog(const GameFit& fit, QWidget* parent)
        : QDialog(parent), fit_(fit), form_(new QFormLayout(new QWidget)) {
        form_->setContentsMargins({});
        frameDialog(*this, "Game Settings", "Fit Cascade to your game",
                    fit.projectPath.empty()
                        ? "The window remembers these. File › Save Project shares them with your team and "
                          "the command line."
                        : "File › Save Project writes these to " + displayText(fit.projectPath),
                    form_->parentWidget())
            ->setStandardButtons(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        setMinimumWidth(720);
        QStringList goldens;
        for (const std::string& path : fit.goldenPaths) {
            goldens << QString::fromStdString(path);
        }
        rules_ = addLine("&Rules", "fit-rules", fit.rulesPath,
                         "The replay’s own, else amounts are taken as recorded",
                         {QFileDialog::ExistingFile, QFileDialog::Directory});
        goldens_ = addLine("&Goldens", "fit-goldens", goldens.join(QDir::listSeparator()).toStdString(),
                           "Each hand’s own", {QFileDialog::ExistingFiles, QFileDialog::Directory});
        map_ = addLine("Field &map", "fit-map", fit.mapPath, "None: the game uses Cascade’s names",
                       {QFileDialog::ExistingFile});
        resolver_ =
            addLine("Re&solver", "fit-resolver", fit.resolverCommand,
                    fit.unapprovedResolver.empty() ? "None; or a command that runs the game’s own scoring"
                                                   : "Not allowed yet: see Tools › Allow the Resolver",
                    {});
        timeout_->setObjectName("fit-resolver-timeout");
        timeout_->setRange(0.01, 86400);
        timeout_->setSuffix(" s for each answer");
        timeout_->setValue(fit.resolverTimeoutSeconds);
        timeout_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        form_->addRow("Time &limit", timeout_);
        template_ = addLine("Test &template", "fit-template", fit.templatePath,
                            "The one that “cascade init” writes", {QFileDialog::ExistingFile});
        amounts_ = addSwitch("Recorded &amounts: take each effect’s from the harness track", "fit-amounts",
                             fit.recordedAmounts);
        exact_ = addSwitch("&Exact: numbers must be equal to the last bit", "fit-exact", fit.compare.exact);
        strict_ = addSwitch("Str&ict timing: a beat that runs long is a divergence", "fit-strict-timing",
                            fit.compare.strictTiming);
        rules_->setFocus();
    }

    GameFit fit() const {
        GameFit fit = fit_;
        fit.rulesPath = rules_->text().toStdString();
        fit.goldenPaths.clear();
        for (const QString& path : goldens_->text().split(QDir::listSeparator(), Qt::SkipEmptyParts)) {
            fit.goldenPaths.push_back(path.toStdString());
        }
        fit.mapPath = map_->text().toStdString();
        fit.resolverCommand = resolver_->text().trimmed().toStdString();
        if (fit.resolverCommand != fit_.resolverCommand) {
            fit.unapprovedResolver.clear();
            fit.resolverFolder =
                fit.projectPath.empty()
                    ? fit.resolverFolder
                    : QFileInfo(QString::fromStdString(fit.projectPath)).path().toStdString();
        }
        fit.resolverTimeoutSeconds = timeout_->value();
        fit.templatePath = template_->text().toStdString();
        fit.recordedAmounts = amounts_->isChecked();
        fit.compare.exact = exact_->isChecked();
        fit.compare.strictTiming = strict_->isChecked();
        return fit;
    }

private:
    QLineEdit* addLine(const QString& title, const QString& name, const std::string& text,
                       const QString& otherwise, std::initializer_list<QFileDialog::FileMode> pickers) {
        auto* line = new QLineEdit(QString::fromStdString(text));
        line->setObjectName(name);
        line->setPlaceholderText(otherwise);
        line->setClearButtonEnabled(true);
        auto* row = new QHBoxLayout;
        row->addWidget(line);
        for (const QFileDialog::FileMode mode : pickers) {
            auto* pick = new QPushButton(mode == QFileDialog::Directory ? "Folder…" : "File…");
            pick->setAutoDefault(false);
            row->addWidget(pick);
            connect(pick, &QPushButton::clicked, this, [this, line, mode] {
                QFileDialog dialog(this);
                dialog.setFileMode(mode);
                if (dialog.exec() == Accepted) {
                    line->setText(dialog.selectedFiles().join(QDir::listSeparator()));
                }
            });
        }
        auto* label = new QLabel(title);
        label->setBuddy(line);
        form_->addRow(label, row);
        return line;
    }

    QCheckBox* addSwitch(const QString& title, const QString& name, bool on) {
        auto* box = new QCheckBox(title);
        box->setObjectName(name);
        box->setChecked(on);
        form_->addRow("", box);
        return box;
    }

    GameFit fit_;
    QFormLayout* form_;
    QLineEdit* rules_;
    QLineEdit* goldens_;
    QLineEdit* map_;
    QLineEdit* resolver_;
    QDoubleSpinBox* timeout_ = new QDoubleSpinBox;
    QLineEdit* template_;
    QCheckBox* amounts_;
    QCheckBox* exact_;
    QCheckBox* strict_;
};

QString rulesInUse(Session& session) {
    const Evaluation* shown = session.cursor().hand();
    const SettingsPtr settings = session.hands().settings();
    const auto chosen = shown != nullptr && !shown->error ? shown->chosen : settings->rules.choose({});
    const GameFit& fit = session.hands().fit();
    QString text = !chosen ? "by build"
                   : chosen->source == RulesSource::Given
                       ? QString("“%1” in %2")
                             .arg(displayText(chosen->rules->name).left(30),
                                  QDir(displayText(fit.rulesPath)).dirName().left(30))
                       : displayText(describe(*chosen)).left(60);
    text.prepend("Rules: ");
    for (const auto& [on, word] :
         {std::pair{!fit.projectPath.empty(), "project"},
          {!fit.goldenPaths.empty(), "goldens"},
          {fit.recordedAmounts, "recorded amounts"},
          {!fit.mapPath.empty(), "map"},
          {!fit.resolverCommand.empty(), "game’s resolver"},
          {fit.resolverCommand.empty() && !fit.unapprovedResolver.empty(), "resolver not allowed"},
          {fit.compare.exact, "exact"},
          {fit.compare.strictTiming, "strict timing"}}) {
        text += on ? QString(" · ") + word : "";
    }
    return text.replace("&", "&&");
}

void useTypedFit(Workbench& bench, const GameFit& fit) {
    OpenHands& hands = bench.session().hands();
    // To type a command is to approve it. If that cannot be kept, the next start asks.
    if (!fit.resolverCommand.empty() && fit.resolverCommand != hands.fit().resolverCommand) {
        static_cast<void>(approve(resolverHome(fit), fit.resolverCommand));
    }
    hands.setFit(fit);
}

void installFitDialog(Workbench& bench) {
    QAction* edit =
        bench.addAction({"game-settings", "&Game Settings…", Menu::Tools, 80, {{"Ctrl+,"}}}, [&bench] {
            auto* dialog = new FitDialog(bench.session().hands().fit(), bench.window());
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            QObject::connect(dialog, &QDialog::accepted, dialog,
                             [&bench, dialog] { useTypedFit(bench, dialog->fit()); });
            dialog->open();
        });
    QToolButton* button = iconButton({}, "The ruleset in use. Click to change it.");
    button->setObjectName("rules-in-use");
    bench.addStatusWidget(button);
    const auto refresh = [&bench, button] { button->setText(rulesInUse(bench.session())); };
    QObject::connect(button, &QToolButton::clicked, edit, &QAction::trigger);
    QObject::connect(&bench.session().cursor(), &Cursor::handChanged, button, refresh);
    QObject::connect(&bench.session().hands(), &OpenHands::reset, button, refresh);
    refresh();
}

CASCADE_FEATURE(installFitDialog, 91)

} // namespace
} // namespace cascade::gui
