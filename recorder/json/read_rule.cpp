#include "recorder/json/read_rule.h"

#include "model/rules/firing.h"
#include "recorder/json/read_condition.h"

#include <fmt/format.h>

#include <cmath>

namespace cascade::json {
namespace {

/// More than any game has.
constexpr size_t mostNamedEffects = 4096;

enum class RuleKey : uint8_t {
    Chips,
    Mult,
    XMult,
    Times,
    Per,
    When,
    Each,
    Again,
    Retriggers,
    Copies,
    Reads,
    Credit,
    Skips,
    ShowsZero,
    Alters,
    Silences,
    Scales,
    Counts,
    Pips,
    By,
    As,
    For,
    Otherwise,
    Parts,
    OneEvent,
    RepeatOrder,
    RepeatsSticker,
    RepeatsStickerXMult,
    Recorded,
    Notes,
};
constexpr std::array<std::string_view, 30> ruleKeys{
    "chips",      "mult",        "xMult",          "times",
    "per",        "when",        "each",           "again",
    "retriggers", "copies",      "reads",          "credit",
    "skips",      "showsZero",   "alters",         "silences",
    "scales",     "counts",      "pips",           "by",
    "as",         "for",         "otherwise",      "parts",
    "oneEvent",   "repeatOrder", "repeatsSticker", "repeatsStickerXMult",
    "recorded",   "notes"};
constexpr auto clauseKeys = EnumSet<RuleKey>::fromBits((1U << static_cast<unsigned>(RuleKey::Parts)) - 1);

Amount readScaledAmount(Element value, Gift gift, Remarks& remarks) {
    enum class Key : uint8_t { Base, Add, Power, Compound, Per, Divisor, Min, Max, Table, From };
    static constexpr std::array<std::string_view, 10> keys{"base",    "add", "power", "compound", "per",
                                                           "divisor", "min", "max",   "table",    "from"};
    Amount amount{.base = neutralAmount(gift), .rate = 1};
    const auto known = [&](Key key, Element member) {
        if (key == Key::Per) {
            amount.per = readQuantity(member, remarks);
            return;
        }
        if (key == Key::Table) {
            eachElement(member, mostRuleParts,
                        [&](Element entry) { amount.table.push_back(asNumber(entry, remarks)); });
            return;
        }
        const double number = asNumber(member, remarks);
        switch (key) {
        case Key::Base: amount.base = number; break;
        case Key::Divisor: amount.divisor = number; break;
        case Key::From: amount.tableStart = number; break;
        case Key::Min: amount.least = number; break;
        case Key::Max: amount.most = number; break;
        default:
            amount.rate = number;
            amount.growth =
                key == Key::Add ? Growth::Linear : (key == Key::Power ? Growth::Power : Growth::Compound);
        }
    };
    const auto seen = eachMember<Key>(value, keys, remarks, known, RefuseUnknown{keys});
    if (!amount.per) {
        throw BadValue("has no \"per\"; a fixed amount is a plain number");
    }
    if (seen.has(Key::Table) || seen.has(Key::From)) {
        if (amount.table.empty() || !(seen - EnumSet{Key::Table, Key::From, Key::Per}).empty()) {
            throw BadValue(R"(must list some amounts, and goes with "per" and "from" alone)", "table");
        }
        return {.per = amount.per, .table = amount.table, .tableStart = amount.tableStart};
    }
    if (membersOf(seen & EnumSet{Key::Add, Key::Power, Key::Compound}).size() > 1) {
        throw BadValue(R"(has more than one of "add", "power" and "compound")");
    }
    if (amount.divisor == 0 || (amount.growth != Growth::Linear && seen.has(Key::Divisor))) {
        throw BadValue("must go with \"add\", and cannot be 0", "divisor");
    }
    if (amount.least > amount.most) {
        throw BadValue("has a min above its max");
    }
    amount.base = amount.growth != Growth::Linear && !seen.has(Key::Base) ? 1 : amount.base;
    return amount;
}

/// A word, a slot or a list of ids.
void readWhom(Element value, Modifying& how, Remarks& remarks) {
    if (value.is_array()) {
        how.whom = Whom::Named;
        eachElement(value, mostNamedEffects, [&](Element id) { how.ids.push_back(asName(id)); });
    } else if (value.is_string()) {
        how.whom = static_cast<Whom>(asChoice(value, whomNames, remarks));
    } else {
        how.whom = Whom::Slot;
        how.slot = static_cast<int32_t>(std::clamp<int64_t>(asInteger(value), -1, limits::arcana));
    }
}

void readFactors(Element value, Modifying& how, Remarks& remarks) {
    static constexpr std::array<std::string_view, 3> keys{"chips", "mult", "xMult"};
    const auto known = [&](Part part, Element factor) {
        how.by[static_cast<size_t>(part)] = asNumber(factor, remarks);
    };
    eachMember<Part>(value, keys, remarks, known, RefuseUnknown{keys});
}

void readCountedAs(Element value, Modifying& how, Remarks& remarks) {
    const CardSet as = readCardSet(value, remarks);
    if (as != CardSet{as.ranks, as.suits}) {
        throw BadValue(R"(can only have "ranks" and "suits")");
    }
    how.asRanks = as.ranks;
    how.asSuits = as.suits;
}

class RuleReader {
public:
    RuleReader(Place place, Remarks& remarks) : place_(place), remarks_(remarks) {}

    Rule rule;
    /// A flat rule's numbers, with all 64 bits of its chips.
    Amounts plain;

    /// Appends the object's clause, and its alternatives. Only the outermost may speak of the whole rule.
    void read(Element value, bool outermost, bool otherwise = false) {
        Draft draft;
        draft.clause.otherwise = otherwise;
        std::vector<std::string_view> unknown;
        const auto known = [&](RuleKey key, Element member) {
            if (!outermost && !clauseKeys.has(key) && key != RuleKey::Notes) {
                throw BadValue("belongs to the whole rule, not to a part of it");
            }
            clauseKeys.has(key) ? takeForClause(key, member, draft) : takeForRule(key, member);
        };
        const auto seen =
            eachMember<RuleKey>(value, ruleKeys, remarks_, known,
                                [&](std::string_view name, Element) { unknown.push_back(name); });
        // Three numbers have always let other members pass with a warning.
        const bool flat =
            outermost &&
            (seen - EnumSet{RuleKey::Chips, RuleKey::Mult, RuleKey::XMult, RuleKey::Notes}).empty();
        for (const std::string_view name : unknown) {
            flat ? remarks_.unknownField(name, "an effect", ruleKeys)
                 : within(name, [&] { RefuseUnknown{ruleKeys}(name, value); });
        }
        if (seen.has(RuleKey::Parts) && !(seen & clauseKeys).empty()) {
            throw BadValue("cannot stand beside a part's own members; make them a part too", "parts");
        }
        if (seen.has(RuleKey::Parts) || (rule.alwaysRecorded() && (seen & clauseKeys).empty())) {
            return;
        }
        if (rule.clauses.size() >= mostRuleParts) {
            throw BadValue(fmt::format("is past the limit of {} parts", mostRuleParts));
        }
        rule.clauses.push_back(finished(draft, seen));
        if (draft.alternative) {
            within("otherwise", [&] { read(*draft.alternative, false, true); });
        }
    }

private:
    struct Draft {
        Clause clause;
        Copying copying;
        Modifying modifying;
        std::optional<Quantity> per;
        std::optional<Element> alternative;
    };

    template <class Read> static void within(std::string_view name, const Read& read) {
        try {
            read();
        } catch (BadValue& bad) {
            bad.prepend(name);
            throw;
        }
    }

    void takeAmount(Gift gift, Element value, Clause& clause) {
        if (gift != Gift::Repeats) {
            requireUsable(static_cast<Part>(gift), place_);
        }
        if (gift == Gift::Chips && !value.is_object()) {
            plain.chips = asInteger(value);
        } else if (gift != Gift::Repeats && !value.is_object()) {
            (gift == Gift::Mult ? plain.mult : plain.xMult) = asNumber(value, remarks_);
        }
        clause[gift] =
            value.is_object() ? readScaledAmount(value, gift, remarks_) : Amount{asNumber(value, remarks_)};
    }

    void takeForClause(RuleKey key, Element value, Draft& draft) {
        Clause& clause = draft.clause;
        Copying& copying = draft.copying;
        switch (key) {
        case RuleKey::Per: draft.per = readQuantity(value, remarks_); break;
        case RuleKey::When: clause.when = readCondition(value, remarks_); break;
        case RuleKey::Each:
        case RuleKey::Retriggers: clause.each = readCardSet(value, remarks_); break;
        case RuleKey::Again: clause.again = asBool(value); break;
        case RuleKey::Copies:
            copying.target = static_cast<CopyTarget>(asChoice(value, copyTargetNames, remarks_));
            break;
        case RuleKey::Reads:
            copying.reads = static_cast<CopyReads>(asChoice(value, copyReadsNames, remarks_));
            break;
        case RuleKey::Credit:
            copying.credit = static_cast<CopyCredit>(asChoice(value, copyCreditNames, remarks_));
            break;
        case RuleKey::Skips:
            eachElement(value, mostRuleParts, [&](Element part) {
                copying.skips.add(static_cast<Copied>(asChoice(part, copiedNames, remarks_)));
            });
            break;
        case RuleKey::ShowsZero: clause.showsZero = asBool(value); break;
        case RuleKey::Alters:
        case RuleKey::Silences:
        case RuleKey::Scales:
        case RuleKey::For: readWhom(value, draft.modifying, remarks_); break;
        case RuleKey::Counts: draft.modifying.cards = readCardSet(value, remarks_); break;
        case RuleKey::Pips:
            draft.modifying.pips = value.is_object() ? readScaledAmount(value, Gift::Chips, remarks_)
                                                     : Amount{asNumber(value, remarks_)};
            break;
        case RuleKey::By: readFactors(value, draft.modifying, remarks_); break;
        case RuleKey::As: readCountedAs(value, draft.modifying, remarks_); break;
        case RuleKey::Otherwise: draft.alternative = value; break;
        default: takeAmount(static_cast<Gift>(key), value, clause);
        }
    }

    void takeForRule(RuleKey key, Element value) {
        switch (key) {
        case RuleKey::Parts:
            eachElement(value, mostRuleParts, [&](Element part) { read(part, false); });
            break;
        case RuleKey::OneEvent: rule.oneEvent = asBool(value); break;
        case RuleKey::RepeatOrder:
            rule.repeating.order = static_cast<RepeatOrder>(asChoice(value, repeatOrderNames, remarks_));
            break;
        case RuleKey::RepeatsSticker: rule.repeating.sticker = asBool(value); break;
        case RuleKey::RepeatsStickerXMult: rule.repeating.stickerXMult = asBool(value); break;
        case RuleKey::Recorded:
            if (!value.is_bool() || asBool(value)) {
                rule.recorded = value.is_bool() ? Condition() : readCondition(value, remarks_);
            }
            break;
        default: break;
        }
    }

    static Clause modifierOf(Draft& draft, Manner manner) {
        Modifying& how = draft.modifying;
        how.manner = manner;
        how.cards = draft.clause.each.value_or(how.cards);
        const Amount times = draft.clause[Gift::Repeats].value_or(Amount{1});
        if (times.per || times.base != std::round(std::clamp<double>(times.base, 0, mostRepeats))) {
            throw BadValue(fmt::format("must be a whole number from 0 to {}", mostRepeats), "times");
        }
        how.times = static_cast<int32_t>(times.base);
        if (how.whom == Whom::Pips && manner != Manner::Alters) {
            throw BadValue(R"(cannot be for "pips"; give the cards their "pips" in a part of its own)");
        }
        return {.when = draft.clause.when, .modifies = how};
    }

    Clause finished(Draft& draft, EnumSet<RuleKey> seen) const {
        using enum RuleKey;
        const auto nameOfFirst = [](EnumSet<RuleKey> keys) {
            return std::string(ruleKeys[static_cast<size_t>(membersOf(keys)[0])]);
        };
        const auto refuse = [&](bool applies, EnumSet<RuleKey> keys, const char* cause) {
            if (applies && !(seen & keys).empty()) {
                throw BadValue(cause, nameOfFirst(seen & keys));
            }
        };
        refuse(!seen.has(Scales), {By}, "needs \"scales\" beside it");
        refuse(!seen.has(By), {Scales}, "needs \"by\" beside it");
        refuse(!seen.has(Counts), {As, For}, "needs \"counts\" beside it");
        if (const auto manners = membersOf(seen & EnumSet{Alters, Silences, Scales, Counts, Pips});
            !manners.empty()) {
            const RuleKey manner = manners.front();
            const EnumSet<RuleKey> own{
                manner, When, By, As, For, manner == Pips ? Each : (manner == Counts ? Times : When)};
            refuse(true, clauseKeys - own,
                   R"(cannot stand beside a change to other effects; list the two under "parts")");
            refuse(draft.clause.otherwise || place_ == Place::Archetype, {manner},
                   R"(cannot be an archetype's, or follow "otherwise")");
            return modifierOf(draft,
                              static_cast<Manner>(static_cast<int>(manner) - static_cast<int>(Alters)));
        }
        refuse(!seen.has(Retriggers), {Times}, "needs \"retriggers\" beside it");
        refuse(!seen.has(Copies), {Reads, Credit, Skips}, "needs \"copies\" beside it");
        refuse(!seen.has(Each), {Again}, "needs \"each\" beside it");
        refuse(place_ != Place::Arcanum, {Copies}, "is only for a charm");
        refuse(seen.has(Retriggers), {Chips, Mult, XMult, Each, Copies, ShowsZero},
               R"(cannot stand beside "retriggers"; list the two under "parts")");
        refuse(seen.has(Copies), {Chips, Mult, XMult, Each, Per, ShowsZero},
               R"(cannot stand beside "copies"; list the two under "parts")");
        Clause& clause = draft.clause;
        if (seen.has(Copies)) {
            clause.copies = draft.copying;
        }
        if (seen.has(Retriggers) && !seen.has(Times)) {
            clause[Gift::Repeats] = Amount{1};
        }
        refuse(clause.gives == Clause().gives, {Per}, "needs an amount beside it");
        for (const Gift gift : allGifts) {
            if (auto& amount = clause[gift]; amount && draft.per) {
                refuse(amount->per.has_value(), {Per}, "is also given inside an amount");
                const bool multiplies = gift == Gift::XMult;
                amount = Amount{neutralAmount(gift), draft.per, amount->base, 1,
                                multiplies ? Growth::Power : Growth::Linear};
            }
        }
        return clause;
    }

    Place place_;
    Remarks& remarks_;
};

} // namespace

Amount readAnyAmount(Element value, Remarks& remarks) {
    return value.is_object() ? readScaledAmount(value, Gift::Mult, remarks)
                             : Amount{asNumber(value, remarks)};
}

void readRule(Element value, Place place, Name id, Ruleset& rules, Remarks& remarks) {
    RuleReader reader(place, remarks);
    reader.read(value, true);
    const auto refuseSteps = [](const Quantity& quantity) {
        if (isForLawsAlone(quantity.feature) || isForLawsAlone(quantity.other)) {
            throw BadValue(R"(asks about "change", "$score" or "$silenced", which only a law can)");
        }
    };
    forEachQuantity(reader.rule, refuseSteps);
    if (reader.rule.recorded) {
        forEachQuantityIn(*reader.rule.recorded, refuseSteps);
    }
    if (rules.at(place).contains(id)) {
        throw BadValue("appears twice");
    }
    if (flatAmounts(reader.rule)) {
        rules.at(place)[id] = reader.plain;
    } else {
        setRule(rules, place, id, std::move(reader.rule));
    }
}

} // namespace cascade::json
