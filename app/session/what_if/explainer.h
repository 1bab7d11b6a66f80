#pragma once

#include "app/session/what_if/what_if.h"
#include "model/features/explain/explanation.h"

namespace cascade::gui {

/// Keeps the explanation of the what-if's subject, for the panes that show parts of it.
class Explainer : public QObject {
    Q_OBJECT
public:
    Explainer(const Cursor& cursor, const WhatIf& whatIf, Jobs& jobs);

    /// Its events are those of `WhatIf::subjectLane`. Null if there is none, or none yet.
    const Explanation* explanation() const { return explanation_ ? &*explanation_ : nullptr; }

signals:
    void changed();

private:
    void follow();

    const WhatIf& whatIf_;
    Jobs& jobs_;
    CheckedHandPtr subject_;
    std::optional<Explanation> explanation_;
};

} // namespace cascade::gui
