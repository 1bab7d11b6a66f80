#pragma once

#include <string_view>

namespace cascade::fuzz {

bool registerFuzzer(const char* name, void (*run)(std::string_view input)) noexcept;

/// Stops the run, as a finding, unless `holds`.
void require(bool holds, const char* promise);

} // namespace cascade::fuzz

/// Starts a function of `std::string_view input`. Its seeds are the files in seeds/NAME/, its
/// optional dictionary is NAME.dict, and the environment variable CASCADE_FUZZER=NAME chooses it.
#define CASCADE_FUZZER(name)                                                                                 \
    void fuzz_##name(std::string_view input);                                                                \
    const bool registered_##name = cascade::fuzz::registerFuzzer(#name, fuzz_##name);                        \
    void fuzz_##name(std::string_view input)
