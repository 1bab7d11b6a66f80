#pragma once

#include "app/widgets/shell/workbench.h"

#include <QTextBrowser>

namespace cascade::gui {

/// The verdicts, the errors and warnings by cause, and what was compared. Each count leads to its hands.
class SummaryView : public QTextBrowser {
public:
    explicit SummaryView(Workbench& bench);
    void refresh();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QString link(const QString& text, std::function<void()> follow);
    QString message(std::string_view text);
    QString verdicts();
    QString problems(Problem::Severity severity);
    void goToPlace(const Problem& problem);

    Workbench& bench_;
    const OpenHands& hands_;
    QString html_;
    std::vector<std::function<void()>> links_;
};

} // namespace cascade::gui
