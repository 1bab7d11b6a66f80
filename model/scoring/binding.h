#pragma once

#include "model/scoring/hand_spec.h"
#include "model/scoring/ruleset.h"

#include <tl/expected.hpp>

namespace cascade {

/// Why one hand cannot be scored.
struct HandError {
    /// A path such as "spec.arcana[2]".
    std::string field;
    std::string cause;
};

/// Something a user should know about where a spec's numbers came from.
struct BindingNote {
    enum class Kind : uint8_t { DemoEffect, DemoCap, DemoThreshold, UnknownIsNeutral };
    Kind kind = Kind::DemoEffect;
    Place place = Place::Sticker;
    Name id;

    bool fromDemo() const { return kind != Kind::UnknownIsNeutral; }
    bool operator==(const BindingNote&) const = default;
};

std::string describe(const BindingNote& note);

/// Fills in every number that `spec` does not carry from `rules`, and appends to `notes`.
/// What counts as written is left alone, so a spec can be bound again to other rules.
/// On an unknown bare id the other effects are still bound.
tl::expected<void, HandError> bind(HandSpec& spec, const Ruleset& rules, std::vector<BindingNote>& notes);

} // namespace cascade
