#include "app/widgets/charms/card_list.h"

#include "app/widgets/charms/card_painter.h"
#include "app/widgets/runs/track_choice.h"

#include <QBoxLayout>

namespace cascade::gui {
namespace {

constexpr std::array listedPlaces{Place::Arcanum, Place::HouseRule, Place::Sticker, Place::Archetype};

} // namespace

CardList::CardList(QSettings& settings) : settings_(settings) {
    search_->setObjectName("charms-search");
    search_->setAccessibleName("Search the cards");
    search_->setPlaceholderText("Search names and rules");
    search_->setClearButtonEnabled(true);
    search_->setText(settings.value("charms/search").toString());
    kind_->setObjectName("charms-kind");
    kind_->setAccessibleName("Kind of effect");
    kind_->addItems({"All effects", "Charms", "House rules", "Stickers", "Archetypes"});
    order_->setObjectName("charms-order");
    order_->setAccessibleName("Order");
    order_->addItems({"By worth", "By how often", "Least sure first", "By name"});
    for (QComboBox* box : {kind_, order_}) {
        rememberChoice(*box, settings, "charms/" + box->objectName());
        connect(box, &QComboBox::currentIndexChanged, this, &CardList::relist);
    }
    connect(order_, &QComboBox::currentIndexChanged, view_,
            [this] { view_->setCurrentIndex(model_.index(0)); });
    connect(search_, &QLineEdit::textChanged, this, &CardList::relist);

    view_->setObjectName("charms-cards");
    view_->setAccessibleName("Effects");
    view_->setModel(&model_);
    view_->setItemDelegate(new CardPainter(model_, view_));
    view_->setFrameShape(QFrame::NoFrame);
    view_->setUniformItemSizes(true);
    view_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    view_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view_->viewport()->setBackgroundRole(QPalette::Window);
    view_->viewport()->setAttribute(Qt::WA_Hover);
    connect(view_->selectionModel(), &QItemSelectionModel::currentChanged, this, [this] {
        if (const EffectCard* card = current()) {
            settings_.setValue("charms/id", QString::fromUtf8(card->effect.second.text()));
            settings_.setValue("charms/place", static_cast<int>(card->effect.first));
        }
        emit currentChanged();
    });

    auto* controls = new QHBoxLayout;
    controls->addWidget(search_, 1);
    controls->addWidget(kind_);
    controls->addWidget(order_);
    QLabel* legend = plainLabel(
        "Bars: mean share of the score, scaled within each kind. Removing an effect may cost more.",
        &Colours::quiet);
    legend->setAlignment(Qt::AlignRight);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(controls);
    layout->addWidget(nothingFound_);
    layout->addWidget(view_, 1);
    layout->addWidget(legend);
    setFocusProxy(view_);
    relist();
}

void CardList::showCards(std::vector<EffectCard> cards, LawsByOwner laws) {
    model_.show(std::move(cards), std::move(laws));
    restoreChoice();
}

void CardList::relist() {
    settings_.setValue("charms/search", search_->text());

    const int kind = kind_->currentIndex();
    model_.list({search_->text(),
                 kind > 0 ? std::optional(listedPlaces[static_cast<size_t>(kind - 1)]) : std::nullopt,
                 static_cast<EffectCardModel::Order>(order_->currentIndex())});
    restoreChoice();
}

void CardList::choose(const QString& id) {
    search_->clear();
    kind_->setCurrentIndex(0);
    settings_.setValue("charms/id", id);
    settings_.setValue("charms/place", static_cast<int>(Place::Arcanum));
    restoreChoice();
}

void CardList::restoreChoice() {
    const Name id(settings_.value("charms/id").toString().toStdString());
    const EffectId chosen{static_cast<Place>(settings_.value("charms/place").toInt()), id};
    const auto named = model_.rowOf([&](const EffectCard& card) { return card.effect.second == id; });
    const auto exact = model_.rowOf([&](const EffectCard& card) { return card.effect == chosen; });
    nothingFound_->setVisible(model_.rowCount() == 0 && !model_.all().empty());
    if (model_.rowCount() == 0) {
        emit currentChanged();
        return;
    }
    view_->setCurrentIndex(model_.index(exact.value_or(named.value_or(0))));
    view_->scrollTo(view_->currentIndex());
}

const EffectCard* CardList::current() const {
    return view_->currentIndex().isValid() ? &model_.at(view_->currentIndex().row()) : nullptr;
}

} // namespace cascade::gui
