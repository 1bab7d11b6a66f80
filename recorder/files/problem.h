#pragma once

#include <tl/expected.hpp>

#include <cstdint>
#include <string>

namespace cascade {

/// Something wrong with a file, for a person to read.
struct Problem {
    enum class Severity : uint8_t { Error, Warning };

    /// "run.jsonl:12", or only the file.
    std::string place;
    /// A path such as "spec.arcana[2]"; may be empty.
    std::string field;
    std::string cause;
    Severity severity = Severity::Error;

    bool isError() const { return severity == Severity::Error; }
    /// Not yet `printable`.
    std::string text() const {
        return (place.empty() ? "" : place + ": ") + (field.empty() ? "" : field + ": ") + cause;
    }
};

template <class Value> using OrProblem = tl::expected<Value, Problem>;

inline tl::unexpected<Problem> problemWith(std::string place, std::string cause) {
    return tl::unexpected(Problem{.place = std::move(place), .cause = std::move(cause)});
}

} // namespace cascade
