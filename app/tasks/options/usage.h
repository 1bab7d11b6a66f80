#pragma once

#include <tl/expected.hpp>

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace cascade {

/// Stores one value of an option, or says what is wrong with it.
struct OptionReader {
    std::function<tl::expected<void, std::string>(const std::string&)> take;
    bool repeated = false;
};

struct Option {
    /// "-f,--force"; without a dash, as in "FILE", it goes by its position.
    std::string names;
    /// "PATH". An option with a dash and without this is a flag.
    std::string valueName;
    std::string help;
    OptionReader reader;
    bool required = false;
    /// The heading that --help lists it under.
    std::string group = "Options";
    /// The long name of an earlier option that may not be given with it.
    std::string excludes;

    bool positional() const { return !names.starts_with('-'); }
    bool flag() const { return !positional() && valueName.empty(); }
    /// "--force"
    std::string longName() const { return names.substr(names.find(',') + 1); }
};

/// What a program or one of its commands takes. Parsing, --help, the manual and completion all read it.
struct Usage {
    std::string name;
    std::string summary;
    std::string footer;
    std::vector<Option> options;
    std::vector<Usage> commands;

    /// The reference is good until the next option is added.
    Option& add(std::string names, std::string valueName, std::string help, OptionReader reader);
    Option& addFlag(std::string names, std::string help, bool& value);
    /// A positional argument that must be given.
    Option& require(std::string argument, std::string help, OptionReader reader);
};

OptionReader textInto(std::string& value);
OptionReader textInto(std::optional<std::string>& value);
OptionReader eachInto(std::vector<std::string>& values);
OptionReader flagInto(bool& value);
OptionReader choiceOf(std::span<const std::string_view> names, std::function<void(size_t)> store);
OptionReader wholeNumberOf(uint64_t least, uint64_t most, std::function<void(uint64_t)> store);
OptionReader numberOf(double least, double most, std::function<void(double)> store);

/// The enumerator at the position where `names` has the text, in any letter case.
template <class Enum>
OptionReader choiceInto(std::optional<Enum>& value, std::span<const std::string_view> names) {
    return choiceOf(names, [&value](size_t position) { value = static_cast<Enum>(position); });
}

template <class Whole>
OptionReader wholeNumberInto(Whole& value, uint64_t least = 0,
                             uint64_t most = std::numeric_limits<Whole>::max()) {
    return wholeNumberOf(least, most, [&value](uint64_t number) { value = static_cast<Whole>(number); });
}

} // namespace cascade
