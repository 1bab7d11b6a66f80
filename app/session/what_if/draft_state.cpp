#include "app/session/what_if/draft_state.h"

#include "model/scoring/limits.h"
#include "model/text/spelling.h"

#include <QStringList>

namespace cascade::gui {
namespace {

void addLeaves(const StateValue& value, StateLeaf at, std::vector<StateLeaf>& into) {
    constexpr size_t mostLeaves = 1000;
    const auto descend = [&](const std::string& step, const StateValue& child) {
        if (into.size() < mostLeaves) {
            StateLeaf below = at;
            below.path.push_back(step);
            below.label += (below.label.empty() ? "" : ".") + step.substr(0, 80);
            addLeaves(child, std::move(below), into);
        }
    };
    if (const auto* fields = value.as<RunState>();
        fields != nullptr && (!fields->empty() || at.path.empty())) {
        for (const StateField& field : *fields) {
            descend(field.name, field.value);
        }
    } else if (const auto* list = value.as<StateValue::List>(); list != nullptr && !list->empty()) {
        for (size_t position = 0; position < list->size(); ++position) {
            descend(std::to_string(position), (*list)[position]);
        }
    } else {
        at.text = value.as<std::string>() != nullptr ? *value.as<std::string>() : stateText(value);
        into.push_back(std::move(at));
    }
}

StateValue& fieldIn(RunState& fields, const std::string& name) {
    const auto at = std::partition_point(fields.begin(), fields.end(),
                                         [&](const StateField& field) { return field.name < name; });
    return (at != fields.end() && at->name == name ? at : fields.insert(at, {name, {}}))->value;
}

/// Makes what is missing on the way. Null if the path runs through a plain value, or past a list's end.
StateValue* reach(RunState& root, std::span<const std::string> path) {
    StateValue* value = &fieldIn(root, path.front());
    for (const std::string& step : path.subspan(1)) {
        if (value->as<std::monostate>() != nullptr) {
            value->held = RunState();
        }
        auto* list = std::get_if<StateValue::List>(&value->held);
        const auto position = static_cast<size_t>(typedInteger(step).value_or(-1));
        if (auto* fields = std::get_if<RunState>(&value->held)) {
            value = &fieldIn(*fields, step);
        } else if (list != nullptr && position <= list->size()) {
            list->resize(std::max(list->size(), position + 1));
            value = &(*list)[position];
        } else {
            return nullptr;
        }
    }
    return value;
}

/// A game reads each field as one type, so a value keeps the type that it has.
Edited assign(StateValue& value, std::string_view text) {
    const auto hold = [&](auto typed) { value.held = typed; };
    const bool isFlag = equalIgnoringCase(text, "true") || equalIgnoringCase(text, "false");
    const bool isNew = value.as<std::monostate>() != nullptr;
    if (value.as<RunState>() != nullptr || value.as<StateValue::List>() != nullptr) {
        return tl::unexpected<std::string>("this holds other fields; add one as in counters.tower=3");
    }
    if (value.as<bool>() != nullptr || (isNew && isFlag)) {
        hold(equalIgnoringCase(text, "true"));
        return isFlag ? Edited() : tl::unexpected("\"" + std::string(text) + "\" is neither true nor false");
    }
    if (value.as<int64_t>() != nullptr || (isNew && typedInteger(text))) {
        return typedInteger(text).map(hold);
    }
    if (value.as<double>() != nullptr || (isNew && typedNumber(text))) {
        return typedNumber(text).map(hold);
    }
    hold(std::string(text));
    return {};
}

} // namespace

std::vector<StateLeaf> stateLeavesOf(const HandSpec& spec) {
    std::vector<StateLeaf> leaves;
    addLeaves({spec.runState}, {}, leaves);
    const auto addEntry = [&](uint16_t entry, Name owner) {
        addLeaves({spec.state(entry)}, {entry, {}, std::string(owner.text())}, leaves);
    };
    for (const Card& card : spec.cards) {
        addEntry(card.state, nameOf(card));
    }
    forEachEffect(spec, [&](Place, size_t, const Effect& effect) { addEntry(effect.state, effect.id); });
    return leaves;
}

const StateValue& stateOf(const HandSpec& spec, const StateLeaf& leaf) {
    const StateValue* value =
        findField(leaf.entry == 0 ? spec.runState : spec.state(leaf.entry), leaf.path.front());
    for (const std::string& step : std::span(leaf.path).subspan(1)) {
        const auto* fields = value->as<RunState>();
        value = fields != nullptr ? findField(*fields, step)
                                  : &(*value->as<StateValue::List>())[std::stoul(step)];
    }
    return *value;
}

Edited setState(Draft& draft, const StateLeaf& leaf, std::string_view text) {
    HandSpec& spec = draft.spec;
    StateValue* value = reach(leaf.entry == 0 ? spec.runState : spec.entryStates[leaf.entry - 1], leaf.path);
    return value != nullptr ? assign(*value, text)
                            : tl::unexpected("the run state has no place for " + leaf.label);
}

Edited setState(Draft& draft, std::string_view label, std::string_view text) {
    for (const StateLeaf& leaf : stateLeavesOf(draft.spec)) {
        if (leaf.label == label) {
            return setState(draft, leaf, text);
        }
    }
    static const QStringList ours{"cards",  "outcome",  "hitCount", "archetype",           "houseRules",
                                  "arcana", "softener", "mercyCap", "engineMomentMinChips"};
    const QStringList steps = QString::fromUtf8(label).split('.');
    if (steps.contains("") || ours.contains(steps.front()) || steps.size() > qsizetype{limits::nesting / 2}) {
        return tl::unexpected("\"" + std::string(label) + "\" is no name for a field of the game's own");
    }
    StateLeaf leaf{.label = std::string(label)};
    std::transform(steps.begin(), steps.end(), std::back_inserter(leaf.path),
                   std::mem_fn(&QString::toStdString));
    return setState(draft, leaf, text);
}

} // namespace cascade::gui
