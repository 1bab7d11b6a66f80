#pragma once

#include "app/itemmodels/charms/effect_laws.h"
#include "model/features/balance/effect_card.h"

#include <QAbstractListModel>

namespace cascade::gui {

/// The cards that the user has asked for, in the order asked for. A row's text is all that its card says.
class EffectCardModel : public QAbstractListModel {
    Q_OBJECT
public:
    /// `Worth` ranks each kind by itself, the charms first.
    enum class Order : uint8_t { Worth, Firing, Doubt, Name };
    struct Listing {
        /// In the id, or the words of the rule or the laws.
        QString text;
        std::optional<Place> place;
        Order order = Order::Worth;
    };

    void show(std::vector<EffectCard> cards, LawsByOwner laws = {});
    void list(Listing listing);
    /// Keeps the rows as they are, so that a card does not move while it is being edited.
    void showChanges(const RuleChanges& changes);

    const std::vector<EffectCard>& all() const { return cards_; }
    const EffectCard& at(int row) const { return cards_[rows_[static_cast<size_t>(row)]]; }
    /// Empty if it has none.
    const EffectLaws& lawsOn(const EffectCard& card) const;
    /// The first that is listed.
    std::optional<int> rowOf(const std::function<bool(const EffectCard&)>& wanted) const;
    /// The least and the most that a card of this kind is worth, with 0 between them.
    std::pair<double, double> worthRange(Place place) const {
        return worthRanges_[static_cast<size_t>(place)];
    }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void choose();

    std::vector<EffectCard> cards_;
    LawsByOwner laws_;
    Listing listing_;
    std::vector<size_t> rows_;
    std::array<std::pair<double, double>, allPlaces.size()> worthRanges_;
};

/// "1,204", "-3.5". Empty for an effect that is in no hand that scores.
QString worthText(const EffectCard& card);

} // namespace cascade::gui
