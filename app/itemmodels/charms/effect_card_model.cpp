#include "app/itemmodels/charms/effect_card_model.h"

#include "app/session/hands/display_text.h"

#include <QLocale>

namespace cascade::gui {
namespace {

bool comesBefore(const EffectCard& a, const EffectCard& b, EffectCardModel::Order order) {
    const auto firing = [](const EffectRecord& record) {
        return record.held > 0 ? static_cast<double>(record.fired) / static_cast<double>(record.held) : -1;
    };
    switch (order) {
    case EffectCardModel::Order::Firing: return firing(a.record) > firing(b.record);
    case EffectCardModel::Order::Doubt:
        return std::tuple(a.assurance(), b.record.broke, a.record.checked) <
               std::tuple(b.assurance(), a.record.broke, b.record.checked);
    case EffectCardModel::Order::Name: return a.effect.second < b.effect.second;
    case EffectCardModel::Order::Worth: break;
    }
    return std::pair(a.effect.first, a.record.worth()) > std::pair(b.effect.first, b.record.worth());
}

} // namespace

QString worthText(const EffectCard& card) {
    const double worth = card.record.worth();
    return card.record.held > 0 ? QLocale(QLocale::English).toString(worth, 'f', std::abs(worth) < 10 ? 1 : 0)
                                : QString();
}

void EffectCardModel::show(std::vector<EffectCard> cards, LawsByOwner laws) {
    beginResetModel();
    cards_ = std::move(cards);
    laws_ = std::move(laws);
    choose();
    endResetModel();
}

void EffectCardModel::list(Listing listing) {
    beginResetModel();
    listing_ = std::move(listing);
    choose();
    endResetModel();
}

void EffectCardModel::showChanges(const RuleChanges& changes) {
    for (EffectCard& card : cards_) {
        const auto change = changes.find(card.effect);
        card.edit = change != changes.end() ? std::optional(change->second) : std::nullopt;
    }
    if (!rows_.empty()) {
        emit dataChanged(index(0), index(rowCount() - 1));
    }
}

void EffectCardModel::choose() {
    rows_.clear();
    worthRanges_ = {};
    for (size_t position = 0; position < cards_.size(); ++position) {
        const EffectCard& card = cards_[position];
        const QString words = displayText(card.effect.second.text()) + " " + displayText(card.sentence()) +
                              " " + displayText(lawsOn(card).sentence);
        if (listing_.place.value_or(card.effect.first) == card.effect.first &&
            words.contains(listing_.text.trimmed(), Qt::CaseInsensitive)) {
            rows_.push_back(position);
        }
        auto& [least, most] = worthRanges_[static_cast<size_t>(card.effect.first)];
        least = std::min(least, card.record.worth());
        most = std::max(most, card.record.worth());
    }
    std::ranges::stable_sort(
        rows_, [this](size_t a, size_t b) { return comesBefore(cards_[a], cards_[b], listing_.order); });
    if (listing_.order == Order::Doubt) {
        std::ranges::stable_partition(rows_, [this](size_t position) {
            return cards_[position].assurance() == Assurance::Broken ||
                   !lawsOn(cards_[position]).brokenAt.empty();
        });
    }
}

const EffectLaws& EffectCardModel::lawsOn(const EffectCard& card) const {
    static const EffectLaws none;
    const auto [place, id] = card.effect;
    const auto found = place == Place::Arcanum || place == Place::HouseRule ? laws_.find(id) : laws_.end();
    return found != laws_.end() ? found->second : none;
}

std::optional<int> EffectCardModel::rowOf(const std::function<bool(const EffectCard&)>& wanted) const {
    const auto found = std::ranges::find_if(rows_, [&](size_t position) { return wanted(cards_[position]); });
    return found != rows_.end() ? std::optional(static_cast<int>(found - rows_.begin())) : std::nullopt;
}

int EffectCardModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QVariant EffectCardModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole)) {
        return {};
    }
    const EffectCard& card = at(index.row());
    const QString worth =
        card.record.held > 0 ? ", and its mean share of the score is " + worthText(card) + " points" : "";
    QStringList lines{displayText(card.effect.second.text()) + ": " + displayText(card.sentence()) + ".",
                      displayText(capitalised(card.firingWords())) + worth + ".",
                      displayText(card.assuranceSentence())};
    if (const std::string& laws = lawsOn(card).sentence; !laws.empty()) {
        lines.insert(1, "Between hands, " + displayText(laws) + ".");
    }
    return role == Qt::DisplayRole ? lines.join(' ') : plainToolTip(lines.join('\n'));
}

} // namespace cascade::gui
