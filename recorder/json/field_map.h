#pragma once

#include "recorder/files/problem.h"

#include <array>
#include <map>
#include <memory>

namespace cascade {

/// A game's own names for fields, event types and values, and ours for each.
class FieldMap {
public:
    /// The kind of object that a field is in.
    enum class Scope : uint8_t { Record, Spec, Card, Effect, Track, Event, Shown, Any };

    /// `place` names the file in problems.
    static OrProblem<std::shared_ptr<const FieldMap>> parse(std::string_view text, const std::string& place);

    /// The record with our names. Text that is not JSON, or needs no renaming, comes back as it is.
    /// The result lives in `record` or in `buffer`.
    std::string_view apply(std::string_view record, std::string& buffer, Scope scope = Scope::Record) const;

private:
    using Renames = std::map<std::string, std::string, std::less<>>;
    class Reader;
    class Rewriter;

    std::array<Renames, static_cast<size_t>(Scope::Any) + 1> fields_;
    /// By our name for the field; event types are the values of "type".
    std::map<std::string, Renames, std::less<>> values_;
};

} // namespace cascade
