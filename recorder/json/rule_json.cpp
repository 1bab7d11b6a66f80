#include "recorder/json/rule_json.h"

#include "recorder/json/json_writer.h"
#include "recorder/json/read_condition.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace cascade {
namespace {

/// Leaves out whatever has its default, and takes the shortest form that reads back the same.
class RuleWriter {
public:
    explicit RuleWriter(JsonWriter& out) : out_(out) {}

    void write(const Rule& rule) {
        std::span clauses(rule.clauses);
        const bool onePart = !clauses.empty() && std::ranges::all_of(clauses.subspan(1), &Clause::otherwise);
        out_.beginObject();
        if (onePart) {
            takePart(clauses);
        } else if (!clauses.empty() || !rule.alwaysRecorded()) {
            out_.key("parts").beginArray();
            while (!clauses.empty()) {
                out_.beginObject();
                takePart(clauses);
                out_.endObject();
            }
            out_.endArray();
        }
        unless(false, "oneEvent", rule.oneEvent);
        choice("repeatOrder", rule.repeating.order, repeatOrderNames);
        unless(true, "repeatsSticker", rule.repeating.sticker);
        unless(true, "repeatsStickerXMult", rule.repeating.stickerXMult);
        if (rule.alwaysRecorded()) {
            out_.member("recorded", true);
        } else if (rule.recorded) {
            condition("recorded", *rule.recorded);
        }
        out_.endObject();
    }

    void write(std::string_view name, const Condition& own) { condition(name, own); }
    void write(std::string_view name, const Amount& own) { amount(Gift::Mult, own, name); }

private:
    template <class Value> void unless(const Value& usual, std::string_view name, const Value& value) {
        if (value != usual) {
            out_.member(name, value);
        }
    }

    void text(std::string_view name, Name value) { unless(std::string_view(), name, value.text()); }

    template <class Enum>
    void choice(std::string_view name, Enum value, std::span<const std::string_view> names) {
        unless(names.front(), name, names[static_cast<size_t>(value)]);
    }

    template <class Items, class Spell> void list(std::string_view name, const Items& items, Spell spell) {
        if (!items.empty()) {
            out_.key(name).array(items, spell);
        }
    }

    static std::string_view idText(Name id) { return id.text(); }

    static std::string featureName(const Feature& feature) {
        const std::string path(feature.path.text());
        return path.empty() ? std::string(infoOf(feature.kind).name)
                            : (json::looksLikeFeature(path) ? "$spec." : "") + path;
    }

    static bool nameSaysAll(const Quantity& quantity) {
        const Feature& feature = quantity.feature;
        return quantity.isPlain() && feature.cards == CardSet() && feature.ids.empty() &&
               feature.absent == 0 && !feature.change;
    }

    void cardMembers(const CardSet& cards) {
        const auto letter = [](auto trait) { return nameOf(trait); };
        text("from", cards.from);
        list("ranks", membersOf(cards.ranks), letter);
        list("suits", membersOf(cards.suits), letter);
        if (cards.stickered && cards.sticker.empty()) {
            out_.member("sticker", *cards.stickered);
        }
        text("sticker", cards.sticker);
        text("suitOf", cards.suitOf);
        text("rankOf", cards.rankOf);
        choice("position", cards.position, cardPositionNames);
        unless(false, "others", cards.others);
        choice("only", cards.only, cardPickNames);
    }

    void cardSet(std::string_view name, const CardSet& cards) {
        out_.key(name).beginObject();
        cardMembers(cards);
        out_.endObject();
    }

    void quantityMembers(const Quantity& own) {
        cardMembers(own.feature.cards);
        list("oneOf", own.feature.ids, idText);
        unless(0.0, "absent", own.feature.absent);
        unless(false, "change", own.feature.change);
        if (own.with != Combination::Alone) {
            quantity(combinationNames[static_cast<size_t>(own.with)], {own.other});
        }
        unless(0.0, "offset", own.offset);
        unless(0, "modulo", own.modulo);
        unless(0, "step", own.step);
    }

    void quantity(std::string_view name, const Quantity& own) {
        if (nameSaysAll(own)) {
            out_.member(name, featureName(own.feature));
            return;
        }
        out_.key(name).beginObject().member("of", featureName(own.feature));
        quantityMembers(own);
        out_.endObject();
    }

    /// A requirement that comes down to one value, which `writeValue` writes.
    template <class Write> void equality(const Quantity& own, bool denied, const Write& writeValue) {
        if (nameSaysAll(own) && !denied) {
            writeValue();
            return;
        }
        out_.beginObject();
        quantityMembers(own);
        out_.key(denied ? "not" : "is");
        writeValue();
        out_.endObject();
    }

    void range(const Requirement& own) {
        out_.beginObject();
        quantityMembers(own.quantity);
        if (own.negated) {
            out_.key("not").beginObject();
        }
        unless(-unbounded, "min", own.least);
        unless(unbounded, "max", own.most);
        if (own.negated) {
            out_.endObject();
        }
        out_.endObject();
    }

    void requirement(const Requirement& own) {
        const Feature& feature = own.quantity.feature;
        const bool yes = own.least == 1 && std::isinf(own.most);
        const bool yesOrNo = !own.negated && (yes || (own.most == 0 && std::isinf(own.least)));
        if (yesOrNo && !feature.ids.empty()) {
            Quantity withoutIds = own.quantity;
            withoutIds.feature.ids.clear();
            equality(withoutIds, !yes, [&] { out_.array(feature.ids, idText); });
        } else if (feature.kind == FeatureKind::Flag || (yesOrNo && infoOf(feature.kind).isFlag)) {
            equality(own.quantity, false, [&] { out_.value(own.allows(1)); });
        } else if (own.least == own.most) {
            equality(own.quantity, own.negated, [&] { out_.value(own.least); });
        } else {
            range(own);
        }
    }

    void way(std::span<const Requirement> requirements) {
        std::set<std::string> named;
        out_.beginObject();
        for (size_t i = 0; i < requirements.size(); ++i) {
            const std::string name = featureName(requirements[i].quantity.feature);
            if (!named.insert(name).second) {
                out_.key("and");
                way(requirements.subspan(i));
                break;
            }
            out_.key(name);
            requirement(requirements[i]);
        }
        out_.endObject();
    }

    void condition(std::string_view name, const Condition& own) {
        out_.key(name);
        if (own.ways.size() == 1) {
            way(own.ways[0]);
            return;
        }
        out_.beginArray();
        for (const auto& requirements : own.ways) {
            way(requirements);
        }
        out_.endArray();
    }

    void amount(Gift gift, const Amount& own, std::string_view name = {}) {
        static constexpr std::array<std::string_view, 3> growths{"add", "power", "compound"};
        out_.key(name.empty() ? giftNames[static_cast<size_t>(gift)] : name);
        if (!own.per) {
            // Chips are whole, so they have no exponent however many they are.
            gift == Gift::Chips ? out_.raw(fmt::format("{:.0f}", own.base)) : out_.value(own.base);
            return;
        }
        out_.beginObject();
        if (!own.table.empty()) {
            list("table", own.table, std::identity());
            quantity("per", *own.per);
            out_.member("from", own.tableStart).endObject();
            return;
        }
        if (own.base != 0 || gift == Gift::XMult || own.growth != Growth::Linear) {
            out_.member("base", own.base);
        }
        out_.member(growths[static_cast<size_t>(own.growth)], own.rate);
        quantity("per", *own.per);
        unless(1.0, "divisor", own.divisor);
        unless(-unbounded, "min", own.least);
        unless(unbounded, "max", own.most);
        out_.endObject();
    }

    void whom(std::string_view name, const Modifying& how) {
        out_.key(name);
        if (how.whom == Whom::Named) {
            out_.array(how.ids, idText);
        } else {
            how.whom == Whom::Slot ? out_.value(how.slot)
                                   : out_.value(whomNames[static_cast<size_t>(how.whom)]);
        }
    }

    void modifier(const Modifying& how) {
        if (how.manner == Manner::Pips) {
            amount(Gift::Chips, how.pips, "pips");
            return cardSet("each", how.cards);
        }
        if (how.manner == Manner::Counts) {
            cardSet("counts", how.cards);
            if (!how.asRanks.empty() || !how.asSuits.empty()) {
                cardSet("as", {how.asRanks, how.asSuits});
            }
            unless(1, "times", how.times);
            return how.whom == Whom::Others ? void() : whom("for", how);
        }
        whom(mannerNames[static_cast<size_t>(how.manner)], how);
        if (how.manner == Manner::Scales) {
            out_.key("by").beginObject();
            for (size_t part = 0; part < how.by.size(); ++part) {
                unless(1.0, giftNames[part], how.by[part]);
            }
            out_.endObject();
        }
    }

    /// The members of the first clause, with the alternatives that follow it inside. Takes them off
    /// `clauses`.
    void takePart(std::span<const Clause>& clauses) {
        const Clause& clause = clauses.front();
        clauses = clauses.subspan(1);
        if (clause[Gift::Repeats]) {
            cardSet("retriggers", clause.each.value_or(CardSet()));
        }
        for (const Gift gift : allGifts) {
            if (clause[gift] && !(gift == Gift::Repeats && clause[gift] == Amount{1})) {
                amount(gift, *clause[gift]);
            }
        }
        if (clause.each && !clause[Gift::Repeats]) {
            cardSet("each", *clause.each);
            unless(false, "again", clause.again);
        }
        if (const auto& copy = clause.copies) {
            out_.member("copies", copyTargetNames[static_cast<size_t>(copy->target)]);
            choice("reads", copy->reads, copyReadsNames);
            choice("credit", copy->credit, copyCreditNames);
            list("skips", membersOf(copy->skips),
                 [](Copied part) { return copiedNames[static_cast<size_t>(part)]; });
        }
        if (clause.modifies) {
            modifier(*clause.modifies);
        }
        if (!clause.when.always()) {
            condition("when", clause.when);
        }
        if (clause.showsZero) {
            out_.member("showsZero", *clause.showsZero);
        }
        if (!clauses.empty() && clauses.front().otherwise) {
            out_.key("otherwise").beginObject();
            takePart(clauses);
            out_.endObject();
        }
    }

    JsonWriter& out_;
};

} // namespace

std::string ruleJson(const Rule& rule) {
    std::string text;
    JsonWriter out(text, JsonStyle::Readable);
    RuleWriter(out).write(rule);
    return text;
}

void writeMember(JsonWriter& out, std::string_view name, const Condition& condition) {
    RuleWriter(out).write(name, condition);
}

void writeMember(JsonWriter& out, std::string_view name, const Amount& amount) {
    RuleWriter(out).write(name, amount);
}

} // namespace cascade
