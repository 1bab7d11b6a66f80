#pragma once

#include "app/widgets/changes/change_browser.h"
#include "app/widgets/changes/page_keys.h"

#include <QMenu>
#include <QPushButton>

#include <optional>
#include <string>
#include <vector>

namespace cascade::gui {

/// Accepts and rejects the browser's causes, and saves the goldens.
class DecisionBar : public QWidget {
    Q_OBJECT
public:
    DecisionBar(Workbench& bench, ChangeBrowser& browser, Decisions& decisions, PageKeys& keys);

    /// None while no comparison with goldens is shown. Nothing is decided on one that is `stale`.
    void follow(std::optional<Changes> changes, bool stale);
    bool saving() const { return saving_; }
    /// Asks about acceptances that are not saved.
    bool mayClose();

signals:
    void decided();
    void savingChanged();
    /// The sentences are not yet `printable`.
    void saved(const std::vector<std::string>& sentences, bool failed);

private:
    bool canDecide() const { return changes_ && !stale_ && !saving_; }
    void refresh();
    QString progressText() const;
    void offerForCause(QMenu& menu);
    void offerForHand(QMenu& menu);
    void accept();
    void reject();
    void reopen();
    void undo();
    void prune();
    void acceptHand(uint32_t hand);
    void noteDecision();
    /// Asks first, and writes only if the comparison is still the one that the question was about.
    void writeIfConfirmed(const QString& verb, const QString& question, const QString& detail,
                          const Approval& approval, bool prunes);
    void write(const Approval& approval, bool prunes = false);
    void finishWriting(const Approval& approval, const BlessResult& result);

    Workbench& bench_;
    ChangeBrowser& browser_;
    Decisions& decisions_;
    std::optional<Changes> changes_;
    bool stale_ = false;
    bool saving_ = false;
    bool closeOnceSaved_ = false;
    QPushButton* accept_ = new QPushButton("Accept (A)");
    QPushButton* reject_ = new QPushButton;
    QPushButton* undo_ = new QPushButton("Undo (U)");
    ElidedLabel* progress_ = new ElidedLabel(&Colours::quiet, Qt::ElideRight);
    QPushButton* prune_ = new QPushButton;
    QPushButton* discard_ = new QPushButton("Discard");
    QPushButton* save_ = new QPushButton("Save");
};

} // namespace cascade::gui
