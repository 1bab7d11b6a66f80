#pragma once

#include "app/widgets/look/badge.h"
#include "app/widgets/look/labels.h"
#include "app/widgets/shell/workbench.h"

namespace cascade::gui {

/// The answer, first: the current hand's name, its verdict as a sentence, and what features add.
class VerdictBanner : public QWidget {
public:
    explicit VerdictBanner(Workbench& bench);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    void refreshAdvice();

    Workbench& bench_;
    Status status_ = Status::Unchecked;
    ElidedLabel* name_ = new ElidedLabel;
    ElidedLabel* details_ = new ElidedLabel(&Colours::quiet);
    QLabel* sentence_ = plainLabel();
    QLabel* notes_ = plainLabel({}, &Colours::supposed);
    Badge* badge_ = new Badge;
    QLabel* warnings_ = plainLabel({}, &Colours::caution);
    QWidget* advice_ = new QWidget;
};

} // namespace cascade::gui
