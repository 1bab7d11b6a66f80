#include "recorder/json/read_law.h"

#include "model/text/spelling.h"
#include "recorder/json/read_condition.h"
#include "recorder/json/read_rule.h"

#include <fmt/format.h>

namespace cascade::json {
namespace {

/// Calls `read(name, element)` for each member that is not null.
void eachEntry(Element value, const auto& read) {
    for (const auto entry : asObject(value)) {
        try {
            if (!entry.value.is_null()) {
                read(entry.key, entry.value);
            }
        } catch (BadValue& bad) {
            bad.prepend(entry.key);
            throw;
        }
    }
}

std::vector<Name> readNames(Element value) {
    std::vector<Name> names;
    const auto add = [&](Element name) { names.push_back(asName(name)); };
    value.is_array() ? eachElement(value, limits::arcana, add) : add(value);
    if (names.empty()) {
        throw BadValue("is empty");
    }
    return names;
}

class LawReader {
public:
    LawReader(Name owner, std::string_view state, Remarks& remarks)
        : ofAHand_(owner == ofTheHand()), remarks_(remarks) {
        law_.state =
            ofAHand_ ? Name(handFactNames[choiceOf(state, handFactNames, remarks)]) : readStatePath(state);
        if (!ofAHand_ && contains(handFactNames, law_.state.text())) {
            throw BadValue(R"(is no run state; its law goes under "$hand")");
        }
    }

    Law read(Element value) && {
        enum class Key : uint8_t { Moves, Unchecked, Notes, Cycle, Starts, Absent, Rebought, Flag };
        static constexpr std::array<std::string_view, 8> keys{"moves",  "unchecked", "notes",    "cycle",
                                                              "starts", "absent",    "rebought", "flag"};
        // Other members give texts of the cycle, wherever it stands.
        if (Element cycle; asObject(value)["cycle"].get(cycle) == simdjson::SUCCESS && cycle.is_array() &&
                           cycle.get_array().size() > 0) {
            law_.cycle = readNames(cycle);
        }
        const auto known = [&](Key key, Element member) {
            if (ofAHand_ && key >= Key::Cycle) {
                throw BadValue("is only for state that moves from hand to hand");
            }
            switch (key) {
            case Key::Moves:
                eachElement(member, mostRuleParts,
                            [&](Element move) { law_.moves.push_back(readMove(move)); });
                break;
            case Key::Unchecked: law_.unchecked = where(member); break;
            case Key::Rebought: law_.rebought = where(member); break;
            case Key::Cycle: law_.cycle = readNames(member); break;
            case Key::Starts: law_.starts = numberFor(member); break;
            case Key::Absent: law_.absent = numberFor(member); break;
            case Key::Flag: law_.isFlag |= asBool(member); break;
            case Key::Notes: break;
            }
        };
        eachMember<Key>(value, keys, remarks_, known, RefuseUnknown{keys});
        forEachQuantityOf(law_, [&](const Quantity& quantity) {
            if (ofAHand_ && (isForLawsAlone(quantity.feature) || isForLawsAlone(quantity.other))) {
                throw BadValue("asks about a step, but is about one hand", "moves");
            }
        });
        return std::move(law_);
    }

private:
    /// `true` is everywhere.
    std::optional<Condition> where(Element value) {
        if (value.is_bool()) {
            return asBool(value) ? std::optional(Condition()) : std::nullopt;
        }
        return readCondition(value, remarks_);
    }

    double numberFor(Element value) {
        if (!law_.cycle.empty()) {
            const auto found = std::ranges::find(law_.cycle, asName(value));
            if (found == law_.cycle.end()) {
                wrongType(value, "a text of the cycle");
            }
            return static_cast<double>(found - law_.cycle.begin());
        }
        law_.isFlag |= value.is_bool();
        return value.is_bool() ? double(asBool(value)) : asNumber(value, remarks_);
    }

    std::vector<Name> classesIn(Element value) const {
        std::vector<Name> names = readNames(value);
        if (law_.state.text() == "outcome" &&
            !std::ranges::all_of(names, [](Name own) { return contains(outcomeNames, own.text()); })) {
            wrongType(value, "win, bust, loss or push");
        }
        return names;
    }

    Move readMove(Element value) {
        enum class Key : uint8_t { When, Gains, Loses, Times, Becomes, Is, YieldsTo };
        static constexpr std::array<std::string_view, 7> keys{"when",    "gains", "loses",   "times",
                                                              "becomes", "is",    "yieldsTo"};
        const bool isText = ofAHand_ && law_.state.text() != "hitCount";
        Move move;
        const auto known = [&](Key key, Element member) {
            if (key != Key::When && (key >= Key::Is) != ofAHand_) {
                throw BadValue(ofAHand_ ? R"(is for state; a law of the hand says what it "is")"
                                        : R"(is for a law of the hand; state "becomes")");
            }
            switch (key) {
            case Key::When: move.when = readCondition(member, remarks_); break;
            case Key::Gains: move.amount = readAnyAmount(member, remarks_); break;
            case Key::Loses: move.amount = {-asNumber(member, remarks_)}; break;
            case Key::Times: move.keeps = asNumber(member, remarks_); break;
            case Key::YieldsTo: move.yieldsTo = classesIn(member); break;
            case Key::Becomes:
            case Key::Is:
                move.keeps = 0;
                if (isText) {
                    move.oneOf = classesIn(member);
                } else {
                    move.amount =
                        member.is_object() ? readAnyAmount(member, remarks_) : Amount{numberFor(member)};
                }
            }
        };
        const auto changes = eachMember<Key>(value, keys, remarks_, known, RefuseUnknown{keys}) -
                             EnumSet{Key::When, Key::YieldsTo};
        if (!std::has_single_bit(changes.bits()) && changes != EnumSet{Key::Times, Key::Gains}) {
            throw BadValue(
                ofAHand_
                    ? R"(has no "is")"
                    : R"(needs just one of "gains", "loses", "becomes" and "times", which may go with "gains")");
        }
        return move;
    }

    bool ofAHand_;
    Remarks& remarks_;
    Law law_;
};

} // namespace

void readLaws(Element value, Ruleset& rules, Remarks& remarks) {
    eachEntry(value, [&](std::string_view name, Element entries) {
        const Name owner = nameFrom(name);
        if (name.starts_with('$') && owner != ofTheRun() && owner != ofTheHand()) {
            throw BadValue(R"(is not "$run", "$hand" or an effect's id)");
        }
        std::vector<LawPtr>& laws = rules.laws[owner];
        eachEntry(entries, [&](std::string_view state, Element entry) {
            Law law = LawReader(owner, state, remarks).read(entry);
            if (laws.size() == mostRuleParts) {
                throw BadValue(fmt::format("is past the limit of {} laws", mostRuleParts));
            }
            if (contains(laws, law.state, &Law::state)) {
                throw BadValue("appears twice");
            }
            laws.push_back(std::make_shared<const Law>(std::move(law)));
        });
    });
}

} // namespace cascade::json
