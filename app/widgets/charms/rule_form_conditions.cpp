#include "app/session/hands/display_text.h"
#include "app/widgets/charms/form_controls.h"
#include "app/widgets/charms/rule_form.h"
#include "model/rules/feature_words.h"

#include <cmath>

namespace cascade::gui {
namespace {

std::string conditionSubject(const Quantity& quantity) {
    if (quantity == Quantity{{FeatureKind::Every}}) {
        return "all cards are";
    }
    return isYesOrNo(quantity) ? requirementWords({quantity, 1}) : subjectWords(quantity);
}

/// Its words without the cards, which have a button of their own.
Quantity withoutCards(Quantity quantity) {
    quantity.feature.cards = {.from = quantity.feature.cards.from};
    return quantity;
}

} // namespace

void RuleForm::addRequirement(Condition& condition, size_t way, size_t position, const QString& name) {
    Requirement& requirement = condition.ways[way][position];
    startLine(position > 0 ? "and" : (way > 0 ? "or if" : "If"), name, [&condition, way, position] {
        auto& all = condition.ways[way];
        all.erase(all.begin() + static_cast<ptrdiff_t>(position));
        std::erase(condition.ways, std::vector<Requirement>());
    });
    Quantity& quantity = requirement.quantity;
    const auto offerSubjects = [this, &requirement](QMenu& menu) {
        offerQuantities(menu, quantities_, conditionSubject, [this, &requirement](const Quantity& chosen) {
            reshape([&] { requirement = requirementOn(chosen); });
        });
    };
    put(menuButton(displayText(conditionSubject(withoutCards(quantity))), offerSubjects), name,
        "What is tested");
    CardSet own = quantity.feature.cards;
    own.from = {};
    if (own != CardSet() || quantity.feature.kind == FeatureKind::Cards ||
        quantity.feature.kind == FeatureKind::Every) {
        putCards(quantity.feature.cards, own == CardSet() ? "any" : displayText(cardWords(own, true)),
                 name + "-cards");
    }
    addComparison(requirement, name);
}

void RuleForm::addComparison(Requirement& requirement, const QString& name) {
    if (isYesOrNo(requirement.quantity)) {
        const auto answer = [this, &requirement](int no) {
            requirement =
                no != 0 ? atMost(requirement.quantity.feature, 0) : atLeast(requirement.quantity.feature, 1);
            emit edited();
        };
        return put(wordsBox({"yes", "no"}, requirement.allows(1) ? 0 : 1, answer), name + "-is", "Yes or no");
    }
    QStringList comparators;
    std::ranges::transform(comparatorWords, std::back_inserter(comparators), displayText);
    const auto compareBy = [this, &requirement](int chosen) {
        reshape([&] { setComparator(requirement, static_cast<Comparator>(chosen)); });
    };
    put(wordsBox(comparators, static_cast<int>(comparatorOf(requirement)), compareBy), name + "-is",
        "Comparison");
    if (requirement.least == requirement.most) {
        const auto setBoth = [this, &requirement](double number) {
            requirement.least = requirement.most = number;
            emit edited();
        };
        return put(numberBox(requirement.least, false, setBoth), name + "-least", "The number");
    }
    if (std::isfinite(requirement.least)) {
        putNumber(requirement.least, false, name + "-least", "The least");
    }
    if (std::isfinite(requirement.least) && std::isfinite(requirement.most)) {
        putWords("to");
    }
    if (std::isfinite(requirement.most)) {
        putNumber(requirement.most, false, name + "-most", "The most");
    }
}

void RuleForm::offerConditions(QMenu& menu, Condition& when) {
    offerQuantities(*menu.addMenu("A Condition"), quantities_, conditionSubject,
                    [this, &when](const Quantity& tested) {
                        reshape([&] { when = both(when, onlyIf(requirementOn(tested))); });
                    });
    if (!when.always()) {
        offerQuantities(*menu.addMenu("Or Another Condition"), quantities_, conditionSubject,
                        [this, &when](const Quantity& tested) {
                            reshape([&] { when.ways.push_back({requirementOn(tested)}); });
                        });
    }
}

} // namespace cascade::gui
