#include "recorder/json/rule_json.h"

#include "recorder/json/json_writer.h"
#include "recorder/json/read_condition.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

namespace cascade {
namespace {

/// An object with a space after each colon and comma, for files that people edit.
class SpacedObject {
public:
    SpacedObject& raw(std::string_view name, std::string_view json) {
        members_.push_back(fmt::format("{}: {}", jsonString(name), json));
        names_.emplace_back(name);
        return *this;
    }
    template <class Value>
    SpacedObject& unless(const Value& usual, std::string_view name, const Value& value) {
        return value == usual ? *this : raw(name, fmt::to_string(value));
    }
    SpacedObject& text(std::string_view name, Name value) {
        return value.empty() ? *this : raw(name, jsonString(value.text()));
    }
    template <class Enum, size_t Count>
    SpacedObject& choice(std::string_view name, Enum value,
                         const std::array<std::string_view, Count>& names) {
        return value == Enum() ? *this : raw(name, jsonString(names[static_cast<size_t>(value)]));
    }
    template <class Item, class Spell>
    SpacedObject& list(std::string_view name, const std::vector<Item>& items, const Spell& spell) {
        return items.empty() ? *this : raw(name, listOf(items, spell));
    }
    template <class Item, class Spell>
    static std::string listOf(const std::vector<Item>& items, const Spell& spell) {
        std::vector<std::string> texts;
        std::transform(items.begin(), items.end(), std::back_inserter(texts), spell);
        return fmt::format("[{}]", fmt::join(texts, ", "));
    }

    size_t size() const { return members_.size(); }
    bool has(std::string_view name) const { return std::count(names_.begin(), names_.end(), name) > 0; }
    std::string done() const { return fmt::format("{{{}}}", fmt::join(members_, ", ")); }

private:
    std::vector<std::string> members_;
    std::vector<std::string> names_;
};

std::string quotedId(Name id) { return jsonString(id.text()); }

SpacedObject& addCards(SpacedObject& object, const CardSet& cards) {
    const auto letter = [](auto trait) { return jsonString(nameOf(trait)); };
    object.text("from", cards.from)
        .list("ranks", membersOf(cards.ranks), letter)
        .list("suits", membersOf(cards.suits), letter);
    if (cards.stickered && cards.sticker.empty()) {
        object.raw("sticker", fmt::to_string(*cards.stickered));
    }
    object.text("sticker", cards.sticker).text("suitOf", cards.suitOf).text("rankOf", cards.rankOf);
    object.choice("position", cards.position, cardPositionNames).unless(false, "others", cards.others);
    return object.choice("only", cards.only, cardPickNames);
}

std::string featureName(const Feature& feature) {
    const std::string path(feature.path.text());
    return path.empty() ? std::string(infoOf(feature.kind).name)
                        : (json::looksLikeFeature(path) ? "$spec." : "") + path;
}

std::string quantityJson(const Quantity& quantity);

void addQuantity(SpacedObject& object, const Quantity& quantity) {
    const Feature& feature = quantity.feature;
    addCards(object, feature.cards)
        .list("oneOf", feature.ids, quotedId)
        .unless(0.0, "absent", feature.absent);
    if (quantity.with != Combination::Alone) {
        object.raw(combinationNames[static_cast<size_t>(quantity.with)], quantityJson({quantity.other}));
    }
    object.unless(0.0, "offset", quantity.offset)
        .unless(0, "modulo", quantity.modulo)
        .unless(0, "step", quantity.step);
}

std::string quantityJson(const Quantity& quantity) {
    const std::string name = jsonString(featureName(quantity.feature));
    SpacedObject object;
    addQuantity(object.raw("of", name), quantity);
    return object.size() == 1 ? name : object.done();
}

std::string requirementJson(Requirement requirement) {
    Feature& feature = requirement.quantity.feature;
    const auto& [quantity, least, most, negated] = requirement;
    const bool yes = least == 1 && std::isinf(most);
    const bool yesOrNo = !negated && (yes || (most == 0 && std::isinf(least)));
    std::string bound = least == most ? fmt::to_string(least) : "";
    bool denied = negated;
    if (yesOrNo && !feature.ids.empty()) {
        bound = SpacedObject::listOf(std::exchange(feature.ids, {}), quotedId);
        denied = !yes;
    } else if (feature.kind == FeatureKind::Flag || (yesOrNo && infoOf(feature.kind).isFlag)) {
        bound = fmt::to_string(requirement.allows(1));
        denied = false;
    }
    SpacedObject object;
    addQuantity(object, quantity);
    if (bound.empty()) {
        SpacedObject range;
        (denied ? range : object).unless(-unbounded, "min", least).unless(unbounded, "max", most);
        return (denied ? object.raw("not", range.done()) : object).done();
    }
    return object.size() == 0 && !denied ? bound : object.raw(denied ? "not" : "is", bound).done();
}

std::string wayJson(std::span<const Requirement> way) {
    SpacedObject object;
    for (size_t i = 0; i < way.size(); ++i) {
        const std::string name = featureName(way[i].quantity.feature);
        if (object.has(name)) {
            return object.raw("and", wayJson(way.subspan(i))).done();
        }
        object.raw(name, requirementJson(way[i]));
    }
    return object.done();
}

std::string conditionJson(const Condition& condition) {
    return condition.ways.size() == 1 ? wayJson(condition.ways[0])
                                      : SpacedObject::listOf(condition.ways, wayJson);
}

std::string amountJson(const Amount& amount, Gift gift) {
    static constexpr std::array<std::string_view, 3> growths{"add", "power", "compound"};
    if (!amount.per) {
        return gift == Gift::Chips ? fmt::format("{:.0f}", amount.base) : fmt::to_string(amount.base);
    }
    SpacedObject object;
    if (amount.base != 0 || gift == Gift::XMult || amount.growth != Growth::Linear) {
        object.raw("base", fmt::to_string(amount.base));
    }
    object.raw(growths[static_cast<size_t>(amount.growth)], fmt::to_string(amount.rate));
    object.raw("per", quantityJson(*amount.per)).unless(1.0, "divisor", amount.divisor);
    return object.unless(-unbounded, "min", amount.least).unless(unbounded, "max", amount.most).done();
}

/// The first clause, with the alternatives that follow it inside. Takes them off `clauses`.
SpacedObject takeClauseJson(std::span<const Clause>& clauses) {
    const Clause& clause = clauses.front();
    clauses = clauses.subspan(1);
    SpacedObject object;
    SpacedObject cards;
    addCards(cards, clause.each.value_or(CardSet()));
    if (clause[Gift::Repeats]) {
        object.raw("retriggers", cards.done());
    }
    for (const Gift gift : allGifts) {
        if (clause[gift] && !(gift == Gift::Repeats && clause[gift] == Amount{1})) {
            object.raw(giftNames[static_cast<size_t>(gift)], amountJson(*clause[gift], gift));
        }
    }
    if (clause.each && !clause[Gift::Repeats]) {
        object.raw("each", cards.done()).unless(false, "again", clause.again);
    }
    if (const auto& copy = clause.copies) {
        object.raw("copies", jsonString(copyTargetNames[static_cast<size_t>(copy->target)]));
        object.choice("reads", copy->reads, copyReadsNames).choice("credit", copy->credit, copyCreditNames);
        object.list("skips", membersOf(copy->skips),
                    [](Copied part) { return jsonString(copiedNames[static_cast<size_t>(part)]); });
    }
    if (!clause.when.always()) {
        object.raw("when", conditionJson(clause.when));
    }
    if (clause.showsZero) {
        object.raw("showsZero", fmt::to_string(*clause.showsZero));
    }
    if (!clauses.empty() && clauses.front().otherwise) {
        object.raw("otherwise", takeClauseJson(clauses).done());
    }
    return object;
}

} // namespace

std::string ruleJson(const Rule& rule) {
    std::vector<SpacedObject> parts;
    for (std::span clauses(rule.clauses); !clauses.empty();) {
        parts.push_back(takeClauseJson(clauses));
    }
    SpacedObject object = parts.size() == 1 ? parts[0] : SpacedObject();
    if (parts.size() > 1 || (parts.empty() && !rule.alwaysRecorded())) {
        object.raw("parts",
                   SpacedObject::listOf(parts, [](const SpacedObject& part) { return part.done(); }));
    }
    object.unless(false, "oneEvent", rule.oneEvent)
        .choice("repeatOrder", rule.repeating.order, repeatOrderNames);
    object.unless(true, "repeatsSticker", rule.repeating.sticker);
    object.unless(true, "repeatsStickerXMult", rule.repeating.stickerXMult);
    if (rule.recorded) {
        object.raw("recorded", rule.alwaysRecorded() ? "true" : conditionJson(*rule.recorded));
    }
    return object.done();
}

} // namespace cascade
