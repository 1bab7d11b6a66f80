#pragma once

#include "app/tasks/goldens/simulation_run.h"
#include "app/widgets/look/labels.h"
#include "app/widgets/shell/workbench.h"

#include <QComboBox>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>

namespace cascade::gui {

/// Sets up a simulation by the window's rules and runs it, with progress, until it ends or is cancelled.
class SimulateDialog : public QDialog {
    Q_OBJECT
public:
    SimulateDialog(Workbench& bench, RulesetPtr rules);

    /// Cancels a simulation that is running, and otherwise closes.
    void reject() override;

signals:
    /// `savedTo` is empty if the hands were not kept.
    void simulated(const cascade::RunStatistics& statistics, const QString& about, const QString& savedTo,
                   const std::string& leftOut);

private:
    QWidget* makeForm();
    void chooseFile();
    OrProblem<SimulationJob> job() const;
    void start();
    void setRunning(bool running);

    Workbench& bench_;
    RulesetPtr rules_;
    QSpinBox* hands_ = new QSpinBox;
    QLineEdit* seed_ = new QLineEdit("0");
    QComboBox* policy_ = new QComboBox;
    QSpinBox* decks_ = new QSpinBox;
    QLineEdit* arcana_ = new QLineEdit;
    QLineEdit* houseRules_ = new QLineEdit;
    QDoubleSpinBox* stickers_ = new QDoubleSpinBox;
    QDoubleSpinBox* softener_ = new QDoubleSpinBox;
    QLineEdit* out_ = new QLineEdit;
    /// The file dialog has asked whether this one may be replaced.
    QString confirmedOut_;
    QWidget* form_;
    QLabel* message_ = plainLabel({}, &Colours::caution);
    QProgressBar* progress_ = new QProgressBar;
    QPushButton* start_ = new QPushButton("Simulate");
};

} // namespace cascade::gui
