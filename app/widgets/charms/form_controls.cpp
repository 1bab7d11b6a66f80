#include "app/widgets/charms/form_controls.h"

#include "app/session/hands/display_text.h"
#include "app/widgets/look/context_menu.h"
#include "app/widgets/look/theme.h"
#include "model/rules/feature_words.h"

#include <QWheelEvent>

namespace cascade::gui {
namespace {

/// In a form that scrolls, the wheel must not change what it passes over.
template <class Control> class WheelShy : public Control {
public:
    WheelShy() { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override {
        this->hasFocus() ? Control::wheelEvent(event) : event->ignore();
    }
};

class RuleNumber : public WheelShy<QDoubleSpinBox> {
public:
    QString textFromValue(double value) const override {
        return QLocale::c().toString(value, 'f', QLocale::FloatingPointShortest);
    }
    QSize minimumSizeHint() const override {
        return {fontMetrics().horizontalAdvance("00.000") + 28, QDoubleSpinBox::minimumSizeHint().height()};
    }
    QSize sizeHint() const override { return minimumSizeHint(); }
};

void offerTick(QMenu& menu, const std::string& words, bool ticked, const std::function<void()>& chosen) {
    QAction* action = menu.addAction(menuText(displayText(capitalised(words))), &menu, chosen);
    action->setCheckable(true);
    action->setChecked(ticked);
}

template <class Enum> EnumSet<Enum> toggled(EnumSet<Enum> set, Enum member) {
    return set.has(member) ? set - EnumSet{member} : set | EnumSet{member};
}

} // namespace

QDoubleSpinBox* numberBox(double value, bool whole, const std::function<void(double)>& changed) {
    constexpr double largest = 1e15;
    auto* box = new RuleNumber;
    box->setLocale(QLocale::c());
    box->setDecimals(whole ? 0 : 6);
    box->setRange(-largest, largest);
    box->setSingleStep(value == std::floor(value) ? 1 : 0.1);
    box->setValue(value);
    // Its edge hardly shows on a dark card.
    followTheme(box, [box] {
        QPalette palette = box->palette();
        palette.setColor(QPalette::Base, colours().dark ? colours().line : colours().base);
        box->setPalette(palette);
    });
    QObject::connect(box, &QDoubleSpinBox::valueChanged, box, changed);
    return box;
}

QComboBox* wordsBox(const QStringList& choices, int chosen, const std::function<void(int)>& changed) {
    auto* box = new WheelShy<QComboBox>;
    box->addItems(choices);
    box->setCurrentIndex(chosen);
    QObject::connect(box, &QComboBox::currentIndexChanged, box, changed);
    return box;
}

QPushButton* menuButton(const QString& text, const std::function<void(QMenu&)>& fill) {
    auto* button = new QPushButton;
    const int widest = button->fontMetrics().averageCharWidth() * 34;
    button->setText(menuText(button->fontMetrics().elidedText(text, Qt::ElideRight, widest)) + " ▾");
    button->setToolTip(plainToolTip(text));
    QObject::connect(button, &QPushButton::clicked, button, [button, fill] {
        auto* menu = new QMenu(button);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fill(*menu);
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
    return button;
}

void offerQuantities(QMenu& menu, const std::vector<QuantityGroup>& groups,
                     const std::function<std::string(const Quantity&)>& words,
                     const std::function<void(const Quantity&)>& chosen) {
    for (const QuantityGroup& group : groups) {
        QMenu* choices = menu.addMenu(displayText(group.title));
        for (const Quantity& quantity : group.quantities) {
            choices->addAction(menuText(displayText(words(quantity))), choices,
                               [chosen, quantity] { chosen(quantity); });
        }
    }
}

void offerCards(QMenu& menu, const CardSet& cards, const std::function<void(const CardSet&)>& chosen) {
    const auto offer = [&](QMenu& into, const std::string& words, bool ticked, const auto& edit) {
        CardSet other = cards;
        edit(other);
        offerTick(into, words, ticked, [chosen, other] { chosen(other); });
    };
    offer(menu, "any card", cards == CardSet{.from = cards.from},
          [](CardSet& set) { set = {.from = set.from}; });
    menu.addSeparator();
    for (const Suit suit : {Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs}) {
        offer(menu, cardWords({.suits = {suit}}, true), cards.suits.has(suit),
              [&](CardSet& set) { set.suits = toggled(set.suits, suit); });
    }
    menu.addSeparator();
    QMenu& ranks = *menu.addMenu("Ranks");
    offer(ranks, "any rank", cards.ranks.empty(), [](CardSet& set) { set.ranks = {}; });
    offer(ranks, "face cards", cards.ranks == faceRanks, [](CardSet& set) { set.ranks = faceRanks; });
    ranks.addSeparator();
    for (const Rank rank : membersOf(ranksFrom(Rank::Ace, Rank::King))) {
        offer(ranks, std::string(spokenName(rank)), cards.ranks.has(rank),
              [&](CardSet& set) { set.ranks = toggled(set.ranks, rank); });
    }
    QMenu& positions = *menu.addMenu("Position");
    for (size_t index = 0; index < cardPositionNames.size(); ++index) {
        const auto position = static_cast<CardPosition>(index);
        offer(positions, index == 0 ? "anywhere" : cardWords({.position = position}),
              cards.position == position, [&](CardSet& set) { set.position = position; });
    }
    QMenu& stickers = *menu.addMenu("Sticker");
    for (const std::optional<bool> stickered :
         {std::optional<bool>(), std::optional(true), std::optional(false)}) {
        offer(stickers, stickered ? cardWords({.stickered = stickered}) : "with or without",
              cards.stickered == stickered && cards.sticker.empty(), [&](CardSet& set) {
                  set.stickered = stickered;
                  set.sticker = {};
              });
    }
}

} // namespace cascade::gui
