#pragma once

#include "app/itemmodels/charms/effect_card_model.h"
#include "app/widgets/look/labels.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QSettings>

namespace cascade::gui {

/// A card for each effect. The bars of a kind share one scale, so the list is also the chart of what each is
/// worth. The search, the order and the chosen card are kept in the settings.
class CardList : public QWidget {
    Q_OBJECT
public:
    explicit CardList(QSettings& settings);

    void showCards(std::vector<EffectCard> cards, LawsByOwner laws = {});
    const EffectLaws& lawsOn(const EffectCard& card) const { return model_.lawsOn(card); }
    void showChanges(const RuleChanges& changes) { model_.showChanges(changes); }
    /// Now, or once there are cards. Lifts a search that would hide it.
    void choose(const QString& id);
    /// Null if there is none.
    const EffectCard* current() const;
    const std::vector<EffectCard>& cards() const { return model_.all(); }
    QListView* view() const { return view_; }

signals:
    void currentChanged();

private:
    void relist();
    void restoreChoice();

    QSettings& settings_;
    EffectCardModel model_;
    QLineEdit* search_ = new QLineEdit;
    QComboBox* kind_ = new QComboBox;
    QComboBox* order_ = new QComboBox;
    QListView* view_ = new QListView;
    QLabel* nothingFound_ = plainLabel("No card matches.", &Colours::quiet);
};

} // namespace cascade::gui
