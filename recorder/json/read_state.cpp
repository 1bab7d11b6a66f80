#include "model/scoring/limits.h"
#include "model/text/short_text.h"
#include "recorder/json/record_values.h"

#include <algorithm>

namespace cascade::json {
namespace {

void readList(Value& value, StateValue::List& items, Remarks& remarks) {
    size_t count = 0;
    for (auto found : checked(value.get_array())) {
        Value item = checked(found);
        readStateValue(item, count < items.size() ? items[count] : items.emplace_back(), remarks);
        ++count;
    }
    items.resize(count);
}

void readFields(Value& value, RunState& state, Remarks& remarks) {
    StateFiller filler(state);
    for (auto found : checked(value.get_object())) {
        simdjson::ondemand::field field = checked(std::move(found));
        filler.read(checked(field.unescaped_key()), field.value(), remarks);
    }
    filler.finish();
}

} // namespace

void readStateValue(Value& value, StateValue& into, Remarks& remarks) {
    switch (leadOf(value)) {
    case 't':
    case 'f': into.held = asBool(value); break;
    case '"': overwrite(into.make<std::string>(), asString(value)); break;
    case '[':
    case '{':
        if (value.current_depth() > int{limits::nesting}) {
            throw BadValue(nestedTooDeeply());
        }
        isObject(value) ? readFields(value, into.make<RunState>(), remarks)
                        : readList(value, into.make<StateValue::List>(), remarks);
        break;
    case 'n':
        if (!checked(value.is_null())) {
            notJson();
        }
        into = {};
        break;
    default:
        if (int64_t integer = 0; value.get_int64().get(integer) == simdjson::SUCCESS) {
            into.held = integer;
        } else {
            into.held = asNumber(value, remarks);
        }
    }
}

void setAside(const RecordPart& part, std::string_view name, Value& value, Remarks& remarks) {
    if (remarks.asides == nullptr) {
        return passOver(value, remarks);
    }
    readStateValue(value, remarks.asides->emplace_back(Aside{part, {std::string(name)}}).field.value,
                   remarks);
}

void passOver(Value& value, Remarks& remarks) {
    StateValue dropped;
    readStateValue(value, dropped, remarks);
}

void StateFiller::read(std::string_view name, Value& value, Remarks& remarks) {
    for (uint64_t left = ((uint64_t{1} << old_) - 1) & ~reused_; left != 0; left &= left - 1) {
        if (const auto at = static_cast<size_t>(std::countr_zero(left)); sameText(state_[at].name, name)) {
            reused_ |= uint64_t{1} << at;
            return readStateValue(value, state_[at].value, remarks);
        }
    }
    readStateValue(value, state_.emplace_back(StateField{std::string(name)}).value, remarks);
}

void StateFiller::tidy() {
    for (size_t at = old_; at-- > 0;) {
        if ((reused_ >> at & 1U) == 0) {
            state_.erase(state_.begin() + static_cast<ptrdiff_t>(at));
        }
    }
    if (!std::ranges::is_sorted(state_, {}, &StateField::name)) {
        std::ranges::stable_sort(state_, {}, &StateField::name);
    }
}

} // namespace cascade::json
