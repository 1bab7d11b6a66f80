#pragma once

#include <algorithm>
#include <functional>
#include <ranges>
#include <vector>

/// What C++23's ranges would give us.
namespace cascade {

template <class Part = std::identity>
bool contains(const std::ranges::range auto& items, const auto& value, const Part& part = {}) {
    return std::ranges::any_of(items, [&](const auto& item) { return std::invoke(part, item) == value; });
}

/// Null if no item passes.
auto* firstWhere(std::ranges::range auto&& items, const auto& test) {
    const auto found = std::ranges::find_if(items, test);
    return found != std::ranges::end(items) ? &*found : nullptr;
}

template <class Item> void addOnce(std::vector<Item>& items, std::type_identity_t<Item> item) {
    if (!contains(items, item)) {
        items.push_back(std::move(item));
    }
}

template <class Item> void append(std::vector<Item>& items, const std::ranges::range auto& more) {
    items.insert(items.end(), std::ranges::begin(more), std::ranges::end(more));
}

template <std::ranges::range Items> auto filtered(const Items& items, const auto& test) {
    std::vector<std::ranges::range_value_t<Items>> some;
    std::ranges::copy_if(items, std::back_inserter(some), std::cref(test));
    return some;
}

auto mapped(const std::ranges::range auto& items, const auto& make) {
    std::vector<std::decay_t<decltype(std::invoke(make, *std::ranges::begin(items)))>> made;
    std::ranges::transform(items, std::back_inserter(made), std::cref(make));
    return made;
}

} // namespace cascade
