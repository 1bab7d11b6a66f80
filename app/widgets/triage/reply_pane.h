#pragma once

#include "app/tasks/triage/faultless_reports.h"
#include "app/widgets/look/labels.h"
#include "app/widgets/look/text_box.h"
#include "app/widgets/shell/workbench.h"

#include <QListWidget>
#include <QPushButton>
#include <QSplitter>

namespace cascade::gui {

/// The reports in which no fault was found, and a reply to the chosen one. It is worked out only while in
/// view.
class ReplyPane : public QSplitter {
public:
    explicit ReplyPane(Workbench& bench);

    /// The report that ends in this hand is chosen once it is listed.
    void choose(const std::string& hand) { chosen_ = hand; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void forget();
    void findReports();
    void list(std::vector<FaultlessReport> reports);
    void writeReply(int row);
    void openHand();

    Workbench& bench_;
    std::vector<FaultlessReport> reports_;
    /// What `reports_` point into. Null until they are looked for.
    SettingsPtr settings_;
    std::string chosen_;
    QListWidget* list_ = new QListWidget;
    QLabel* more_ = plainLabel({}, &Colours::quiet);
    QLabel* title_ = headingLabel();
    TextBox* reply_ = new TextBox;
    QPushButton* copy_ = new QPushButton("Copy Reply");
    QPushButton* open_ = new QPushButton("Open Hand");
};

} // namespace cascade::gui
