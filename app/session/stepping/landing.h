#pragma once

#include "app/session/stepping/cursor.h"

namespace cascade::gui {

/// Decides where the cursor goes while hands load: to the first hand and then the first divergence,
/// to a hand that was asked for, or back to where it was before a reload. The user's own move wins.
class Landing : public QObject {
    Q_OBJECT
public:
    Landing(OpenHands& hands, Cursor& cursor);

    struct Wish {
        /// As `Hand::displayName`. Among several of that name, the one at `origin` is preferred.
        std::optional<std::string> name;
        std::optional<Origin> origin;
        RowChoice row;
        /// Say so if there is no such hand.
        bool required = false;
    };
    /// A name can be wished for only right after `OpenHands::open`.
    void wishFor(Wish wish);

signals:
    void missed(const cascade::Problem& problem);

private:
    void onGrowth(HandIndex first, HandIndex count);
    void onLoaded();
    void land(HandIndex hand, bool forGood);

    OpenHands& hands_;
    Cursor& cursor_;
    std::optional<Wish> wish_;
    std::optional<HandIndex> namesake_;
    bool moving_ = false;
};

} // namespace cascade::gui
