#include "app/widgets/charms/rule_form.h"

#include "app/widgets/charms/form_controls.h"
#include "app/widgets/look/glyphs.h"
#include "app/widgets/look/labels.h"
#include "model/rules/feature_words.h"
#include "model/rules/rule_words.h"
#include "model/text/spelling.h"

#include <cmath>

namespace cascade::gui {
namespace {

constexpr std::array<const char*, allGifts.size()> giftLeads{"Chips", "Mult", "×Mult", "Times"};

bool choosesCards(const Quantity& quantity) {
    return infoOf(quantity.feature.kind).input == FeatureInput::Cards;
}

} // namespace

RuleForm::RuleForm(QWidget* tabStop) : tabStop_(tabStop) { (new QVBoxLayout(this))->setContentsMargins({}); }

void RuleForm::showRule(const EffectId& effect, const Rule& rule, std::vector<QuantityGroup> quantities) {
    quantities_ = std::move(quantities);
    if (lines_ == nullptr || effect != effect_ || rule != rule_) {
        effect_ = effect;
        rule_ = rule;
        build();
    }
}

void RuleForm::reshape(const std::function<void()>& edit) {
    const QWidget* focused = window()->focusWidget();
    const QString focusName = isAncestorOf(focused) ? focused->objectName() : QString();
    edit();
    build();
    if (!focusName.isEmpty()) {
        auto* successor = lines_->findChild<QWidget*>(focusName);
        successor = successor != nullptr ? successor : lines_->findChild<QWidget*>("rule-0-add");
        // A rule that only changes others has no such button.
        (successor != nullptr ? successor : tabStop_)->setFocus();
    }
    emit edited();
}

void RuleForm::build() {
    if (lines_ != nullptr) {
        // The old controls point into the old rule, so silence them. One may be the caller, so delete them
        // later.
        for (QWidget* control : lines_->findChildren<QWidget*>()) {
            control->blockSignals(qobject_cast<QMenu*>(control) == nullptr);
            control->setObjectName({});
        }
        lines_->hide();
        lines_->deleteLater();
    }
    lines_ = new QWidget(this);
    grid_ = new QGridLayout(lines_);
    grid_->setContentsMargins({});
    grid_->setVerticalSpacing(4);
    grid_->setColumnStretch(1, 1);
    for (size_t position = 0; position < rule_.clauses.size() && !rule_.alwaysRecorded(); ++position) {
        addClause(position);
    }
    if (rule_.clauses.empty() || rule_.alwaysRecorded()) {
        startLine({});
        auto* write = new QPushButton("Write a Rule");
        connect(write, &QPushButton::clicked, this, [this] {
            reshape([this] {
                std::erase_if(rule_.clauses, [](const Clause& own) { return !own.modifies; });
                rule_.clauses.insert(rule_.clauses.begin(), Clause());
                rule_.recorded.reset();
            });
        });
        put(write, "rule-0-add", "Write a rule");
    }
    layout()->addWidget(lines_);
    lines_->show();
    orderTabStops();
}

void RuleForm::orderTabStops() {
    QWidget* previous = tabStop_;
    const auto follow = [&](const QLayoutItem* item) {
        if (QWidget* control = item->widget();
            control != nullptr && (control->focusPolicy() & Qt::TabFocus) != 0) {
            setTabOrder(std::exchange(previous, control), control);
        }
    };
    for (int row = 1; row < grid_->rowCount(); ++row) {
        const QLayout* line = grid_->itemAtPosition(row, 1)->layout();
        for (int i = 0; i < line->count(); ++i) {
            follow(line->itemAt(i));
        }
    }
}

void RuleForm::addClause(size_t position) {
    Clause& clause = rule_.clauses[position];
    const QString name = QString("rule-%1-").arg(position);
    if (position > 0) {
        startLine({}, name + "part", [this, position] {
            const auto next = rule_.clauses.erase(rule_.clauses.begin() + static_cast<ptrdiff_t>(position));
            if (next != rule_.clauses.end()) {
                next->otherwise = next->otherwise && next != rule_.clauses.begin();
            }
        });
        const QString joint = clause.otherwise ? "Otherwise" : "And also";
        QLabel* heading = headingLabel(joint, 1);
        heading->setWordWrap(false);
        put(heading, {}, joint);
    }
    if (clause.modifies) {
        return addModifier(position, name);
    }
    if (clause.copies) {
        QStringList targets;
        for (size_t target = 0; target < copyTargetNames.size(); ++target) {
            targets << displayText(copyTargetWords(static_cast<CopyTarget>(target)));
        }
        startLine("Copies");
        put(wordsBox(targets, static_cast<int>(clause.copies->target),
                     [this, &clause](int target) {
                         clause.copies->target = static_cast<CopyTarget>(target);
                         emit edited();
                     }),
            name + "copies", "What it copies");
    }
    if (clause[Gift::Repeats]) {
        startLine("Retriggers");
        putCards(*clause.each, displayText(cardWords(*clause.each, true)), name + "each");
    }
    for (const Gift gift : allGifts) {
        if (clause[gift]) {
            addAmount(clause, gift, name + displayText(giftNames[static_cast<size_t>(gift)]));
        }
    }
    if (clause.each && !clause[Gift::Repeats]) {
        startLine("For each", name + "each", [&clause] {
            clause.each.reset();
            clause.again = false;
        });
        putCards(*clause.each, displayText(cardWords(*clause.each)), name + "each");
    }
    addRequirements(clause.when, name);
    startLine({});
    if (clause == Clause() && rule_.modifies()) {
        putWords("It gives nothing itself.");
    }
    put(menuButton("Add", [this, position](QMenu& menu) { offerAdditions(menu, position); }), name + "add",
        "Add to the rule");
}

void RuleForm::addModifier(size_t position, const QString& name) {
    Clause& clause = rule_.clauses[position];
    Modifying& how = *clause.modifies;
    // By Whom. The rarer targets and manners have no control.
    const QStringList targets{"the other charms", "its left neighbour", "its right neighbour",
                              "its neighbours",   "the leftmost charm", "the rightmost charm",
                              "itself",           "the stickers",       "the archetype",
                              "the house rules",  "all other effects"};
    const bool scales = how.manner == Manner::Scales;
    if ((!scales && how.manner != Manner::Silences) || static_cast<int>(how.whom) >= targets.size()) {
        startLine({});
        return putSentence(capitalised(clauseWords(clause)) + ".");
    }
    startLine(scales ? "Scales" : "Silences");
    put(wordsBox(targets, static_cast<int>(how.whom),
                 [this, &how](int whom) {
                     how.whom = static_cast<Whom>(whom);
                     emit edited();
                 }),
        name + "whom", scales ? "What it scales" : "What it silences");
    for (size_t part = 0; scales && part < how.by.size(); ++part) {
        if (how.by[part] != 1) {
            startLine({});
            putWords(std::array{"their chips by", "their added mult by", "their ×mult by"}[part]);
            putNumber(how.by[part], false, name + "by-" + displayText(giftNames[part]),
                      QString(giftLeads[part]) + " scaled by");
        }
    }
    addRequirements(clause.when, name);
}

void RuleForm::addRequirements(Condition& when, const QString& name) {
    for (size_t way = 0; way < when.ways.size(); ++way) {
        for (size_t i = 0; i < when.ways[way].size(); ++i) {
            addRequirement(when, way, i, name + QString("if-%1-%2").arg(way).arg(i));
        }
    }
}

void RuleForm::putSentence(const std::string& words) {
    QLabel* label = plainLabel(displayText(words));
    label->setWordWrap(true);
    put(label, {}, label->text());
    // It takes the room that the line would leave empty.
    line_->setStretchFactor(label, std::numeric_limits<int16_t>::max());
}

void RuleForm::addAmount(Clause& clause, Gift gift, const QString& name) {
    Amount& amount = *clause[gift];
    const QString lead = giftLeads[static_cast<size_t>(gift)];
    startLine(
        lead, name,
        gift == Gift::Repeats ? std::function<void()>() : [&clause, gift] { clause[gift].reset(); });
    if (!amount.table.empty()) {
        putSentence("by " + subjectWords(*amount.per));
    }
    for (size_t row = 0; row < amount.table.size(); ++row) {
        const QString count = QString::number(amount.tableStart + static_cast<double>(row));
        startLine(row + 1 < amount.table.size() ? "for " + count : count + " or more");
        putNumber(amount.table[row], gift == Gift::Chips, name + "-" + count, lead + " for " + count);
    }
    if (!amount.table.empty()) {
        return;
    }
    putNumber(amount.base, !amount.per && (gift == Gift::Chips || gift == Gift::Repeats), name, lead);
    if (amount.per) {
        putWords(amount.growth == Growth::Linear ? "+" : "×");
        putNumber(amount.rate, false, name + "-rate", lead + " for each");
    }
    if (amount.divisor != 1) {
        putWords("÷");
        putNumber(amount.divisor, false, name + "-divisor", "Divisor");
    }
    const auto offerPer = [this, &amount, gift](QMenu& menu) {
        const auto choose = [this, &amount, gift](const std::optional<Quantity>& per) {
            reshape([&] { setPer(amount, gift, per); });
        };
        menu.addAction("A Fixed Amount", &menu, [choose] { choose(std::nullopt); });
        offerQuantities(
            menu, quantities_, [](const Quantity& per) { return "per " + unitWords(per); }, choose);
        if (amount.per && choosesCards(*amount.per)) {
            offerCards(*menu.addMenu("Of Which Cards"), amount.per->feature.cards,
                       [this, &amount](const CardSet& cards) {
                           reshape([&] { amount.per->feature.cards = cards; });
                       });
        }
        if (amount.per && std::isinf(amount.most)) {
            menu.addAction("Set a Ceiling", &menu, [this, &amount] {
                reshape([&] { amount.most = std::max(amount.at(5), amount.at(0)); });
            });
        }
    };
    put(menuButton(amount.per ? "per " + displayText(unitWords(*amount.per)) : "fixed", offerPer),
        name + "-per", "What " + lead + " grows with");
    addBounds(amount, name);
}

void RuleForm::addBounds(Amount& amount, const QString& name) {
    if (std::isfinite(amount.least)) {
        startLine("at least", name + "-least", [&amount] { amount.least = -unbounded; });
        putNumber(amount.least, false, name + "-least", "At least");
    }
    if (std::isfinite(amount.most)) {
        startLine("at most", name + "-most", [&amount] { amount.most = unbounded; });
        putNumber(amount.most, false, name + "-most", "At most");
    }
}

void RuleForm::offerAdditions(QMenu& menu, size_t position) {
    Clause& clause = rule_.clauses[position];
    const auto offer = [&](const QString& title, const std::function<void()>& edit) {
        menu.addAction(title, &menu, [this, edit] { reshape(edit); });
    };
    const bool givesAmounts = !clause.copies && !clause[Gift::Repeats];
    for (const Part part : allParts) {
        if (const auto gift = static_cast<Gift>(part);
            givesAmounts && !clause[gift] && usableParts(effect_.first).has(part)) {
            offer(giftLeads[static_cast<size_t>(gift)],
                  [&clause, gift] { clause[gift] = Amount{neutralAmount(gift) + 1}; });
        }
    }
    if (givesAmounts && !clause.each) {
        offer("For Each Card", [&clause] { clause.each.emplace(); });
    }
    if (effect_.first == Place::Arcanum && !clause.copies && !clause.each && clause.gives == Clause().gives) {
        offer("A Retrigger", [&clause] {
            clause = {.when = clause.when,
                      .otherwise = clause.otherwise,
                      .each = CardSet(),
                      .gives = {{{}, {}, {}, Amount{1}}}};
        });
        offer("A Copy", [&clause] {
            clause = {.when = clause.when, .otherwise = clause.otherwise, .copies = Copying()};
        });
    }
    menu.addSeparator();
    offerConditions(menu, clause.when);
    if (position + 1 == rule_.clauses.size()) {
        menu.addSeparator();
        if (!clause.when.always()) {
            offer("Otherwise", [this] { rule_.clauses.push_back({.otherwise = true}); });
        }
        offer("Another Part", [this] { rule_.clauses.emplace_back(); });
    }
}

void RuleForm::startLine(const QString& lead, const QString& name, const std::function<void()>& remove) {
    const int row = grid_->rowCount();
    QLabel* label = plainLabel(lead, &Colours::quiet);
    label->setWordWrap(false);
    label->setMinimumWidth(label->fontMetrics().horizontalAdvance(lead) + 2);
    grid_->addWidget(label, row, 0);
    line_ = new QHBoxLayout;
    line_->setSpacing(4);
    grid_->addLayout(line_, row, 1);
    controlsInLine_ = 0;
    if (remove) {
        QToolButton* button = iconButton(glyphIcon(Glyph::Close), "Remove this line");
        button->setObjectName(name + "-remove");
        button->setIconSize({12, 12});
        connect(button, &QToolButton::clicked, this, [this, remove] { reshape(remove); });
        line_->addWidget(button);
    }
    line_->addStretch();
}

void RuleForm::put(QWidget* control, const QString& name, const QString& spokenName) {
    control->setObjectName(name);
    control->setAccessibleName(spokenName);
    line_->insertWidget(controlsInLine_++, control);
}

void RuleForm::putWords(const QString& words) { put(new QLabel(words), {}, words); }

void RuleForm::putNumber(double& number, bool whole, const QString& name, const QString& spokenName) {
    put(numberBox(number, whole,
                  [this, &number](double typed) {
                      number = typed;
                      emit edited();
                  }),
        name, spokenName);
}

void RuleForm::putCards(CardSet& cards, const QString& words, const QString& name) {
    const auto fill = [this, &cards](QMenu& menu) {
        offerCards(menu, cards, [this, &cards](const CardSet& chosen) { reshape([&] { cards = chosen; }); });
    };
    put(menuButton(words, fill), name, "Which cards");
}

} // namespace cascade::gui
