#include "model/rules/rule.h"

#include <fmt/format.h>

namespace cascade {
namespace {

/// Lists only what differs from the default, by name, so that a new member changes no old key.
class KeyText {
public:
    template <class Value> KeyText& put(std::string_view name, const Value& value, const Value& usual = {}) {
        return value == usual ? *this : add(name, fmt::to_string(value));
    }
    KeyText& put(std::string_view name, Name value) {
        return value.empty() ? *this : add(name, fmt::format("{:?}", value.text()));
    }
    template <class Enum, size_t Count>
    KeyText& choice(std::string_view name, Enum value, const std::array<std::string_view, Count>& names) {
        return value == Enum() ? *this : add(name, names[static_cast<size_t>(value)]);
    }
    KeyText& add(std::string_view name, std::string_view value) {
        text_ += fmt::format("{}{}={}", text_.empty() ? "" : ",", name, value);
        return *this;
    }
    std::string done() const { return "(" + text_ + ")"; }

private:
    std::string text_;
};

KeyText keyPart(const CardSet& cards) {
    KeyText key;
    key.put("ranks", cards.ranks.bits()).put("suits", cards.suits.bits());
    key.choice("position", cards.position, cardPositionNames).choice("only", cards.only, cardPickNames);
    if (cards.stickered) {
        key.add("stickered", *cards.stickered ? "yes" : "no");
    }
    key.put("sticker", cards.sticker).put("suitOf", cards.suitOf).put("rankOf", cards.rankOf);
    return key.put("others", cards.others).put("from", cards.from);
}

std::string keyPart(const Feature& feature) {
    KeyText key = keyPart(feature.cards);
    key.put("path", feature.path)
        .put("absent", feature.absent)
        .put("change", feature.change)
        .put("flag", feature.kind == FeatureKind::Flag);
    for (const Name id : feature.ids) {
        key.put("id", id);
    }
    return std::string(infoOf(feature.kind).name) + key.done();
}

KeyText keyPart(const Quantity& quantity) {
    KeyText key;
    key.add("of", keyPart(quantity.feature));
    if (quantity.with != Combination::Alone) {
        key.add(combinationNames[static_cast<size_t>(quantity.with)], keyPart(quantity.other));
    }
    return key.put("offset", quantity.offset).put("modulo", quantity.modulo).put("step", quantity.step);
}

std::string keyPart(const Condition& condition) {
    KeyText key;
    for (const auto& way : condition.ways) {
        KeyText all;
        for (const Requirement& requirement : way) {
            KeyText one = keyPart(requirement.quantity);
            one.put("min", requirement.least, -unbounded).put("max", requirement.most, unbounded);
            all.add(requirement.negated ? "not" : "is", one.done());
        }
        key.add("way", all.done());
    }
    return key.done();
}

std::string keyPart(const Amount& amount) {
    static constexpr std::array<std::string_view, 3> growths{"linear", "power", "compound"};
    KeyText key = amount.per ? keyPart(*amount.per) : KeyText();
    key.put("base", amount.base).put("rate", amount.rate).put("divisor", amount.divisor, 1.0);
    key.choice("growth", amount.growth, growths).put("from", amount.tableStart);
    for (const double entry : amount.table) {
        key.add("entry", fmt::to_string(entry));
    }
    return key.put("min", amount.least, -unbounded).put("max", amount.most, unbounded).done();
}

std::string keyPart(const Modifying& how) {
    KeyText key = keyPart(how.cards);
    key.put("whom", how.whom < Whom::Slot ? std::string(whomNames[static_cast<size_t>(how.whom)])
                                          : fmt::to_string(how.slot));
    for (const Name id : how.ids) {
        key.put("id", id);
    }
    key.put("chips", how.by[0], 1.0).put("mult", how.by[1], 1.0).put("xMult", how.by[2], 1.0);
    key.put("asRanks", how.asRanks.bits()).put("asSuits", how.asSuits.bits()).put("times", how.times, 1);
    return key.add("pips", keyPart(how.pips)).done();
}

std::string keyPart(const Clause& clause) {
    KeyText key;
    key.put("otherwise", clause.otherwise).put("again", clause.again);
    if (!clause.when.always()) {
        key.add("when", keyPart(clause.when));
    }
    if (clause.each) {
        key.add("each", keyPart(*clause.each).done());
    }
    for (const Gift gift : allGifts) {
        if (clause[gift]) {
            key.add(giftNames[static_cast<size_t>(gift)], keyPart(*clause[gift]));
        }
    }
    if (const auto& copy = clause.copies) {
        key.add("copies", copyTargetNames[static_cast<size_t>(copy->target)])
            .put("skips", copy->skips.bits());
        key.choice("reads", copy->reads, copyReadsNames).choice("credit", copy->credit, copyCreditNames);
    }
    if (clause.modifies) {
        key.add(mannerNames[static_cast<size_t>(clause.modifies->manner)], keyPart(*clause.modifies));
    }
    if (clause.showsZero) {
        key.add("showsZero", *clause.showsZero ? "yes" : "no");
    }
    return key.done();
}

} // namespace

std::string keyOf(const Rule& rule) {
    KeyText key;
    for (const Clause& clause : rule.clauses) {
        key.add("part", keyPart(clause));
    }
    key.put("oneEvent", rule.oneEvent).choice("order", rule.repeating.order, repeatOrderNames);
    key.put("sticker", rule.repeating.sticker, true).put("stickerXMult", rule.repeating.stickerXMult, true);
    if (rule.recorded) {
        key.add("recorded", keyPart(*rule.recorded));
    }
    return key.done();
}

} // namespace cascade
