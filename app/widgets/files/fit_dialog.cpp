#include "app/widgets/look/labels.h"
#include "app/widgets/shell/workbench.h"

#include <QCheckBox>
#include <QDialogButtonBox>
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
        : QDialog(parent), fit_(fit), form_(new QFormLayout(this)) {
        setWindowTitle("Game Settings");
        setMinimumWidth(680);
        QStringList goldens;
        for (const std::string& path : fit.goldenPaths) {
            goldens << QString::fromStdString(path);
        }
        rules_ = addLine("&Rules", "fit-rules", fit.rulesPath, "The replay’s own, else the demo",
                         {QFileDialog::ExistingFile, QFileDialog::Directory});
        goldens_ = addLine("&Goldens", "fit-goldens", goldens.join(QDir::listSeparator()).toStdString(),
                           "Each hand’s own", {QFileDialog::ExistingFiles, QFileDialog::Directory});
        map_ = addLine("Field &map", "fit-map", fit.mapPath, "None: the game uses our names",
                       {QFileDialog::ExistingFile});
        resolver_ = addLine("Re&solver", "fit-resolver", fit.resolverCommand,
                            "Ours; or a command that runs the game’s", {});
        template_ = addLine("Test &template", "fit-template", fit.templatePath, "The example game’s",
                            {QFileDialog::ExistingFile});
        amounts_ = addSwitch("Take each effect’s &amounts from the harness track", "fit-amounts",
                             fit.recordedAmounts);
        exact_ = addSwitch("Doubles must have &equal bits", "fit-exact", fit.compare.exact);
        strict_ = addSwitch("A beat that runs &long is a divergence", "fit-strict-timing",
                            fit.compare.strictTiming);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        form_->addRow(buttons);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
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
    QLineEdit* template_;
    QCheckBox* amounts_;
    QCheckBox* exact_;
    QCheckBox* strict_;
};

QString rulesInUse(Session& session) {
    const Evaluation* shown = session.cursor().hand();
    const SettingsPtr settings = session.hands().settings();
    const auto chosen =
        shown != nullptr && shown->chosen.rules != nullptr ? shown->chosen : settings->rules.choose({});
    QString text = "Rules: " + (chosen ? displayText(describe(*chosen)).left(60) : "by build");
    const GameFit& fit = session.hands().fit();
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

void installFitDialog(Workbench& bench) {
    QAction* edit =
        bench.addAction({"game-settings", "&Game Settings…", Menu::Tools, 80, {{"Ctrl+,"}}}, [&bench] {
            auto* dialog = new FitDialog(bench.session().hands().fit(), bench.window());
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            QObject::connect(dialog, &QDialog::accepted, dialog,
                             [&bench, dialog] { bench.session().hands().setFit(dialog->fit()); });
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
