#pragma once

#include "app/itemmodels/draft_model.h"
#include "app/widgets/look/labels.h"
#include "app/widgets/shell/workbench.h"
#include "app/widgets/what_if/editing_table.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>

namespace cascade::gui {

/// The editor of the what-if: a line that adds by name, the hand's settings, and a row for each part.
class WhatIfPane : public QWidget {
public:
    explicit WhatIfPane(Workbench& bench);

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using TextEdit = std::function<Edited(Draft&, const std::string&)>;
    void addSettings(QGridLayout& grid);
    QLineEdit* addField(QGridLayout& grid, int row, int column, const QString& title, const QString& name,
                        TextEdit edit);
    void setUpAdding();
    void setUpTable();
    void fillMenu(QMenu& menu);
    QLayout* makeFoot();
    bool apply(const std::function<Edited(Draft&)>& change);
    void complain(const QString& why);
    void removeCurrent();
    void moveCurrent(int step);
    void refresh();

    Workbench& bench_;
    WhatIf& whatIf_;
    DraftModel* model_;
    QLineEdit* add_ = new QLineEdit;
    EditingTable* table_ = new EditingTable;
    QComboBox* outcome_ = new QComboBox;
    QCheckBox* softener_ = new QCheckBox("Softener");
    QLineEdit* hits_ = nullptr;
    QLineEdit* cap_ = nullptr;
    QLineEdit* threshold_ = nullptr;
    QLineEdit* seen_ = nullptr;
    QLabel* error_ = plainLabel({}, &Colours::bad);
    ElidedLabel* result_ = new ElidedLabel(&Colours::supposed);
};

} // namespace cascade::gui
