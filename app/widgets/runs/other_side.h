#pragma once

#include "app/tasks/goldens/run_comparison.h"
#include "app/widgets/shell/workbench.h"

namespace cascade::gui {

/// Gives each open hand that differs in a comparison its other version, as one more track on the Hands page.
class OtherSide : public QObject {
    Q_OBJECT
public:
    /// For as long as the comparison lives, or until the next call. The names are the tracks'.
    static void follow(Workbench& bench, const RunComparisonPtr& comparison, const QString& nameA,
                       const QString& nameB);

private:
    explicit OtherSide(Workbench& bench);
    void annotate();

    Session& session_;
    std::weak_ptr<const RunComparison> comparison_;
    QString nameA_;
    QString nameB_;
};

} // namespace cascade::gui
