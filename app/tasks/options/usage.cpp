#include "app/tasks/options/usage.h"

#include "model/text/spelling.h"

#include <QByteArray>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>

namespace cascade {
namespace {

using OptionTaken = tl::expected<void, std::string>;

OptionReader anyText(std::function<void(const std::string&)> store, bool repeated = false) {
    return {[store = std::move(store)](const std::string& text) {
                store(text);
                return OptionTaken();
            },
            repeated};
}

} // namespace

Option& Usage::add(std::string names, std::string valueName, std::string help, OptionReader reader) {
    return options.emplace_back(
        Option{std::move(names), std::move(valueName), std::move(help), std::move(reader)});
}

Option& Usage::addFlag(std::string names, std::string help, bool& value) {
    return add(std::move(names), "", std::move(help), flagInto(value));
}

Option& Usage::require(std::string argument, std::string help, OptionReader reader) {
    Option& option = add(std::move(argument), "", std::move(help), std::move(reader));
    option.required = true;
    return option;
}

OptionReader textInto(std::string& value) {
    return anyText([&value](const std::string& text) { value = text; });
}

OptionReader textInto(std::optional<std::string>& value) {
    return anyText([&value](const std::string& text) { value = text; });
}

OptionReader eachInto(std::vector<std::string>& values) {
    return anyText([&values](const std::string& text) { values.push_back(text); }, true);
}

OptionReader flagInto(bool& value) {
    static constexpr std::array<std::string_view, 2> names{"false", "true"};
    return choiceOf(names, [&value](size_t position) { value = position == 1; });
}

OptionReader choiceOf(std::span<const std::string_view> names, std::function<void(size_t)> store) {
    return {[names, store = std::move(store)](const std::string& text) -> OptionTaken {
        const auto position = findIgnoringCase<size_t>(names, text);
        if (!position) {
            return tl::unexpected(fmt::format("\"{}\" is not one of {}", text, fmt::join(names, ", ")));
        }
        store(*position);
        return {};
    }};
}

OptionReader wholeNumberOf(uint64_t least, uint64_t most, std::function<void(uint64_t)> store) {
    return {[least, most, store = std::move(store)](const std::string& text) -> OptionTaken {
        uint64_t number = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
        if (error != std::errc() || end != text.data() + text.size() || number < least || number > most) {
            return tl::unexpected(
                fmt::format("\"{}\" is not a whole number from {} to {}", text, least, most));
        }
        store(number);
        return {};
    }};
}

OptionReader numberOf(double least, double most, std::function<void(double)> store) {
    return {[least, most, store = std::move(store)](const std::string& text) -> OptionTaken {
        bool read = false;
        const double number = QByteArray::fromStdString(text).toDouble(&read);
        if (!read || !(number >= least && number <= most)) {
            return tl::unexpected(fmt::format("\"{}\" is not a number from {} to {}", text, least, most));
        }
        store(number);
        return {};
    }};
}

} // namespace cascade
