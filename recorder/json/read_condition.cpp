#include "recorder/json/read_condition.h"

#include "model/scoring/limits.h"
#include "model/text/spelling.h"

#include <fmt/format.h>

namespace cascade::json {
namespace {

enum class QuantityKey : uint8_t {
    Ranks,
    Suits,
    Position,
    Sticker,
    SuitOf,
    RankOf,
    Others,
    Only,
    From,
    OneOf,
    Absent,
    Change,
    Minus,
    Plus,
    Times,
    Offset,
    Modulo,
    Step,
    Of,
    Min,
    Max,
    Is,
    Not,
};
constexpr std::array<std::string_view, 23> quantityKeys{
    "ranks",  "suits", "position", "sticker", "suitOf", "rankOf", "others", "only",
    "from",   "oneOf", "absent",   "change",  "minus",  "plus",   "times",  "offset",
    "modulo", "step",  "of",       "min",     "max",    "is",     "not"};

constexpr EnumSet<QuantityKey> keysFrom(QuantityKey first, QuantityKey last) {
    return EnumSet<QuantityKey>::fromBits((2U << static_cast<unsigned>(last)) -
                                          (1U << static_cast<unsigned>(first)));
}
constexpr auto cardKeys = keysFrom(QuantityKey::Ranks, QuantityKey::From);
constexpr auto featureKeys = keysFrom(QuantityKey::Ranks, QuantityKey::Change);
constexpr auto operationKeys = keysFrom(QuantityKey::Minus, QuantityKey::Step);
constexpr auto boundKeys = keysFrom(QuantityKey::Min, QuantityKey::Not);

/// The features' names, and the other members that a condition may have.
const std::vector<std::string_view>& conditionNames() {
    static const auto names = [] {
        std::vector<std::string_view> all{"ranks", "suits", "and"};
        for (const FeatureInfo& info : featureTable()) {
            // No name of run state can be mistaken for one that starts with a "$".
            if (!info.name.empty() && !info.name.starts_with('$')) {
                all.push_back(info.name);
            }
        }
        return all;
    }();
    return names;
}

Name readPath(std::string_view path, Keys otherNames = {}) {
    if (path.empty() || path.size() > limits::nameBytes) {
        throw BadValue(fmt::format("must name run state in 1 to {} bytes", limits::nameBytes));
    }
    std::vector<std::string_view> known(pathRoots.begin(), pathRoots.end());
    known.insert(known.end(), otherNames.begin(), otherNames.end());
    known.insert(known.end(), pathKeys.begin(), pathKeys.end());
    for (size_t start = 0, end = 0; end != std::string_view::npos; start = end + 1) {
        end = path.find('.', start);
        const std::string_view step = path.substr(start, end - start);
        if (step.empty()) {
            throw BadValue(fmt::format("\"{}\" has a dot with no name beside it", path.substr(0, 80)));
        }
        if (step.starts_with('$') && std::count(known.begin(), known.end(), step) == 0) {
            throw BadValue(
                fmt::format("\"{}\" means nothing in a path{}", step.substr(0, 80), didYouMean(step, known)));
        }
        known.assign(pathKeys.begin(), pathKeys.end());
    }
    return Name(path.starts_with("$spec.") && !path.starts_with("$spec.$") ? path.substr(6) : path);
}

void nameFeature(std::string_view name, bool allowsState, Feature& feature) {
    const auto& table = featureTable();
    const auto found =
        std::find_if(table.begin(), table.end(), [&](const auto& info) { return info.name == name; });
    if (found != table.end() && !name.empty()) {
        feature.kind = static_cast<FeatureKind>(found - table.begin());
    } else if (!allowsState) {
        RefuseUnknown{conditionNames()}(name, {});
    } else if (looksLikeFeature(name)) {
        throw BadValue(fmt::format(
            R"("{0}" is not a feature{1} Write "$spec.{0}" for run state of that name)", name,
            didYouMean(name, conditionNames()).empty() ? "." : didYouMean(name, conditionNames())));
    } else {
        feature.kind = FeatureKind::State;
        static constexpr std::array meta{metaRoot.substr(0, metaRoot.size() - 1)};
        feature.path = readPath(name, meta);
    }
}

template <class Enum>
EnumSet<Enum> readCardTraits(Element value, std::optional<Enum> (*parseOne)(std::string_view),
                             std::string_view wanted) {
    EnumSet<Enum> traits;
    eachElement(value, limits::cards, [&](Element element) {
        const auto trait = parseOne(element.is_number() ? std::to_string(asInteger(element))
                                                        : std::string(asString(element)));
        if (!trait) {
            wrongType(element, wanted);
        }
        traits.add(*trait);
    });
    if (traits.empty()) {
        throw BadValue("is empty, so no hand could meet it");
    }
    return traits;
}

void readIds(Element value, std::vector<Name>& ids) {
    if (value.is_string()) {
        ids.push_back(asName(value));
    } else {
        eachElement(value, limits::arcana, [&](Element id) { ids.push_back(asName(id)); });
    }
    std::sort(ids.begin(), ids.end());
}

/// Card sets, features, quantities and requirements are one object with more or fewer members allowed.
class RequirementReader {
public:
    explicit RequirementReader(Remarks& remarks) : remarks_(remarks) {}

    Requirement read;

    EnumSet<QuantityKey> members(Element value, EnumSet<QuantityKey> allowed) {
        const auto refuse = [&](std::string_view name, Element member) {
            std::vector<std::string_view> names;
            for (const QuantityKey key : membersOf(allowed)) {
                names.push_back(quantityKeys[static_cast<size_t>(key)]);
            }
            RefuseUnknown{names}(name, member);
        };
        const auto known = [&](QuantityKey key, Element member) {
            allowed.has(key) ? take(key, member) : refuse(quantityKeys[static_cast<size_t>(key)], member);
        };
        const auto seen = eachMember<QuantityKey>(value, quantityKeys, remarks_, known, refuse);
        if (allowed.has(QuantityKey::Of) && !seen.has(QuantityKey::Of)) {
            throw BadValue("has no \"of\"");
        }
        if (read.least > read.most) {
            throw BadValue("has a min above its max");
        }
        return seen;
    }

    /// `21`, `true`, `["pair"]` or `{"min": 2}`.
    void bound(Element value, bool negated) {
        Feature& feature = read.quantity.feature;
        if (value.is_number() || value.is_object()) {
            if (value.is_number()) {
                read.least = read.most = asNumber(value, remarks_);
            } else {
                members(value, {QuantityKey::Min, QuantityKey::Max});
            }
            read.negated = negated;
            return;
        }
        if (!value.is_bool()) {
            readIds(value, feature.ids);
        } else if (feature.kind == FeatureKind::State) {
            feature.kind = FeatureKind::Flag;
        }
        if ((!value.is_bool() || asBool(value)) != negated) {
            read.least = 1;
        } else {
            read.most = 0;
        }
    }

    /// Refuses what the feature has no use for.
    void finish() {
        Feature& feature = read.quantity.feature;
        const FeatureInfo& info = infoOf(feature.kind);
        if (info.input == FeatureInput::State && !feature.ids.empty()) {
            feature.kind = FeatureKind::Text;
        }
        if (feature.path.text().starts_with("$meta") &&
            !(feature.change && feature.kind == FeatureKind::State)) {
            throw BadValue(R"(can only be asked how it changes, as in {"change": true, "not": 0})");
        }
        for (const Name id : feature.kind == FeatureKind::Outcome ? feature.ids : std::vector<Name>()) {
            if (!contains(outcomeNames, id.text())) {
                throw BadValue(fmt::format("\"{}\" is not win, bust, loss or push", id.text()));
            }
        }
        if (info.input != FeatureInput::Cards && feature.cards != CardSet()) {
            throw BadValue("is not worked out from cards, so it cannot choose any");
        }
        if (info.input != FeatureInput::State && feature.absent != 0) {
            throw BadValue("is not run state, so it is never absent");
        }
        if (info.input != FeatureInput::State && (info.input == FeatureInput::Ids) == feature.ids.empty()) {
            throw BadValue(feature.ids.empty() ? "needs the ids to look for" : "takes numbers, not ids");
        }
    }

    static Quantity quantity(Element value, EnumSet<QuantityKey> allowed, Remarks& remarks) {
        RequirementReader reader(remarks);
        if (value.is_string()) {
            reader.take(QuantityKey::Of, value);
        } else {
            reader.members(value, allowed | EnumSet{QuantityKey::Of});
        }
        reader.finish();
        return reader.read.quantity;
    }

    void take(QuantityKey key, Element value) {
        using enum QuantityKey;
        Quantity& quantity = read.quantity;
        CardSet& cards = quantity.feature.cards;
        switch (key) {
        case Ranks: cards.ranks = readCardTraits<Rank>(value, parseRank, "a rank"); break;
        case Suits: cards.suits = readCardTraits<Suit>(value, parseSuit, "a suit"); break;
        case Position:
            cards.position = static_cast<CardPosition>(asChoice(value, cardPositionNames, remarks_));
            break;
        case Sticker:
            if (value.is_bool()) {
                cards.stickered = asBool(value);
            } else {
                cards.sticker = asName(value);
            }
            break;
        case SuitOf: cards.suitOf = readPath(asString(value), handCardNames); break;
        case RankOf: cards.rankOf = readPath(asString(value), handCardNames); break;
        case Others: cards.others = asBool(value); break;
        case Only: cards.only = static_cast<CardPick>(asChoice(value, cardPickNames, remarks_)); break;
        case From: cards.from = readPath(asString(value)); break;
        case OneOf: readIds(value, quantity.feature.ids); break;
        case Absent:
            quantity.feature.absent = value.is_bool() ? double(asBool(value)) : asNumber(value, remarks_);
            break;
        case Change: quantity.feature.change = asBool(value); break;
        case Minus:
        case Plus:
        case Times:
            if (quantity.with != Combination::Alone) {
                throw BadValue("is a second of minus, plus and times; give one");
            }
            quantity.with =
                key == Minus ? Combination::Minus : (key == Plus ? Combination::Plus : Combination::Times);
            quantity.other = RequirementReader::quantity(value, featureKeys, remarks_).feature;
            break;
        case Offset: quantity.offset = asNumber(value, remarks_); break;
        case Modulo: quantity.modulo = asSmallInteger(value, 1); break;
        case Step: quantity.step = asSmallInteger(value, 1); break;
        case Of: nameFeature(asString(value), true, quantity.feature); break;
        case Min: read.least = asNumber(value, remarks_); break;
        case Max: read.most = asNumber(value, remarks_); break;
        case Is:
        case Not: bound(value, key == Not); break;
        }
    }

private:
    Remarks& remarks_;
};

Requirement readRequirement(std::string_view name, Element value, bool allowsState, Remarks& remarks) {
    RequirementReader reader(remarks);
    nameFeature(name, allowsState, reader.read.quantity.feature);
    if (!value.is_object()) {
        reader.bound(value, false);
    } else if (const auto seen = reader.members(value, featureKeys | operationKeys | boundKeys);
               (seen & boundKeys).empty() && !seen.empty()) {
        reader.read.least = 1;
    } else if (membersOf(seen & boundKeys).size() > 1 &&
               !(seen & EnumSet{QuantityKey::Is, QuantityKey::Not}).empty()) {
        throw BadValue(R"(has more than one of "is", "not" and a range)");
    }
    reader.finish();
    return reader.read;
}

void readWay(Element value, bool allowsState, std::vector<Requirement>& way, Remarks& remarks) {
    RequirementReader someCard(remarks);
    for (const auto [name, member] : asObject(value)) {
        try {
            if (member.is_null()) {
                continue;
            }
            if (way.size() >= mostRuleParts) {
                throw BadValue(fmt::format("is past the limit of {} requirements", mostRuleParts));
            }
            if (name == "ranks" || name == "suits") {
                someCard.take(name == "ranks" ? QuantityKey::Ranks : QuantityKey::Suits, member);
            } else if (name == "and") {
                readWay(member, allowsState, way, remarks);
            } else {
                way.push_back(readRequirement(name, member, allowsState, remarks));
            }
        } catch (BadValue& bad) {
            bad.prepend(name);
            throw;
        }
    }
    if (someCard.read != Requirement()) {
        way.push_back(atLeast(someCard.read.quantity.feature, 1));
    }
}

} // namespace

void RefuseUnknown::operator()(std::string_view name, Element) const {
    throw BadValue("is not a known field" + didYouMean(name, keys));
}

bool looksLikeFeature(std::string_view path) {
    return std::any_of(conditionNames().begin(), conditionNames().end(),
                       [&](std::string_view name) { return isMisspelling(path, name); });
}

Name readStatePath(std::string_view path) { return readPath(path); }

CardSet readCardSet(Element value, Remarks& remarks) {
    RequirementReader reader(remarks);
    reader.members(value, cardKeys - EnumSet{QuantityKey::From});
    return reader.read.quantity.feature.cards;
}

Quantity readQuantity(Element value, Remarks& remarks) {
    return RequirementReader::quantity(value, featureKeys | operationKeys, remarks);
}

Condition readCondition(Element value, Remarks& remarks, bool allowsState) {
    Condition condition;
    const auto addWay = [&](Element way) {
        readWay(way, allowsState, condition.ways.emplace_back(), remarks);
    };
    value.is_array() ? eachElement(value, mostRuleParts, addWay) : addWay(value);
    if (condition.ways.empty()) {
        throw BadValue("is empty, so no hand could meet it");
    }
    return std::count(condition.ways.begin(), condition.ways.end(), std::vector<Requirement>()) > 0
               ? Condition()
               : condition;
}

} // namespace cascade::json
