#pragma once

#include "app/session/what_if/what_if.h"

#include <optional>

namespace cascade::gui {

/// Looks for the best order of the what-if's charms in the background, makes it the what-if, and says under
/// the verdict what it gains for as long as the what-if stays so.
class OrderFinder : public QObject {
public:
    OrderFinder(Cursor& cursor, WhatIf& whatIf, Jobs& jobs, QObject* parent);

    /// There is a hand with two charms or more that are not muted.
    bool canStart() const;
    void start();

private:
    /// All that an answer depends on.
    struct Question {
        std::string hand;
        SettingsPtr settings;
        Draft draft;

        bool operator==(const Question&) const = default;
    };
    std::optional<Question> presentQuestion() const;
    void follow();

    Cursor& cursor_;
    WhatIf& whatIf_;
    Jobs& jobs_;
    std::optional<Question> question_;
    /// Empty until it is answered.
    std::string answer_;
};

} // namespace cascade::gui
