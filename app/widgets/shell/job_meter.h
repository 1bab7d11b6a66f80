#pragma once

#include "app/session/jobs/jobs.h"

#include <QLabel>
#include <QProgressBar>
#include <QTimer>

namespace cascade::gui {

/// What runs in the background, how far it is, and a button to stop it. Hidden while nothing does.
class JobMeter : public QWidget {
public:
    explicit JobMeter(Jobs& jobs);

private:
    void refresh();

    Jobs& jobs_;
    QLabel* title_ = new QLabel;
    QProgressBar* bar_ = new QProgressBar;
    QTimer tick_;
};

} // namespace cascade::gui
