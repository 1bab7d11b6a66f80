#pragma once

#include "app/session/changes/change_request.h"
#include "app/tasks/watch/file_watch.h"
#include "app/widgets/shell/workbench.h"

#include <QComboBox>
#include <QPushButton>

#include <optional>

namespace cascade::gui {

/// What the Changes page compares. A file that was chosen outlasts the window.
class SideChooser : public QPushButton {
    Q_OBJECT
public:
    explicit SideChooser(Workbench& bench);

    /// Asks for the file first, if that side is one. Returns false if the user cancels.
    bool choose(Against against);
    /// Drops the choice, so that the default of `ChangeRequest::against` applies.
    void leaveToThePage();
    /// What `Against::Edits` stands for. `before` is null for the rules in use, and `edited` if there is no
    /// edit.
    void followEdits(RulesetPtr before, RulesetPtr edited);
    /// None if nothing was chosen, or what was cannot be compared now.
    std::optional<Against> choice() const;
    ChangeRequest request() const;
    /// Shows what is compared, which without a choice is known only afterwards.
    void showSide(std::optional<Against> against);
    /// Swap and track, for the page to place. They are shown only where they apply.
    QWidget* options() const { return options_; }

signals:
    void changed();

private:
    bool canCompare(Against against) const;
    void offerSides();
    void remember();
    void watchOtherFile();

    Workbench& bench_;
    std::optional<Against> chosen_;
    /// The choice comes from an earlier window, so it gives way if there are goldens to compare.
    bool remembered_ = false;
    std::optional<Against> shown_;
    QString otherPath_;
    /// The session watches only what is open.
    FileWatch otherFile_;
    RulesetPtr beforeEdits_;
    RulesetPtr edited_;
    QWidget* options_ = new QWidget;
    QPushButton* swap_ = new QPushButton("Swap A and B");
    QComboBox* track_ = new QComboBox;
};

} // namespace cascade::gui
