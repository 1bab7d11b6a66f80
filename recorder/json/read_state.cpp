#include "recorder/json/json_values.h"

#include <algorithm>

namespace cascade::json {

void readStateValue(Element value, StateValue& into, Remarks& remarks) {
    using Type = simdjson::dom::element_type;
    switch (value.type()) {
    case Type::BOOL: into.held = asBool(value); break;
    case Type::INT64: into.held = asInteger(value); break;
    case Type::UINT64:
    case Type::DOUBLE: into.held = asNumber(value, remarks); break;
    case Type::STRING: into.make<std::string>() = asString(value); break;
    case Type::ARRAY: {
        auto& items = into.make<StateValue::List>();
        size_t count = 0;
        const simdjson::dom::array array = value.get_array().value_unsafe();
        for (const Element item : array) {
            readStateValue(item, count < items.size() ? items[count] : items.emplace_back(), remarks);
            ++count;
        }
        items.resize(count);
        break;
    }
    case Type::OBJECT: {
        Members members;
        for (const auto [name, member] : asObject(value)) {
            members.emplace_back(name, member);
        }
        readState(members, into.make<RunState>(), remarks);
        break;
    }
    default: into = {};
    }
}

void readState(Members& members, RunState& into, Remarks& remarks) {
    // Names lie in the parser's buffer in their order, so equal ones keep it.
    std::sort(members.begin(), members.end(), [](const auto& a, const auto& b) {
        const int order = a.first.compare(b.first);
        return order != 0 ? order < 0 : a.first.data() < b.first.data();
    });
    into.resize(static_cast<size_t>(members.size()));
    auto field = into.begin();
    for (const auto& [name, member] : members) {
        overwrite(field->name, name);
        readStateValue(member, field++->value, remarks);
    }
}

} // namespace cascade::json
