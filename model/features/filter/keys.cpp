#include "model/features/filter/keys.h"

#include "model/text/spelling.h"

namespace cascade {

std::span<const KeyInfo> filterKeys() {
    using enum KeyValues;
    using Key = FilterKey;
    static constexpr std::array<std::string_view, 8> traits{"golden", "harness", "ui",   "engine",
                                                            "hitch",  "cause",   "echo", "softener"};
    static constexpr std::array<KeyInfo, static_cast<size_t>(Key::Text)> keys{{
        {Key::Verdict, "verdict", Choices, statusNames, Depth::Judge, "what the check came to"},
        {Key::Blamed, "blame", Choices, culpritNames, Depth::Judge, "who is wrong"},
        {Key::Track, "track", Choices, trackNames, Depth::Judge, "a track that diverges"},
        {Key::Kind, "kind", Choices, divergenceKindNames, Depth::Judge, "a kind of divergence"},
        {Key::Field, "field", Choices, fieldNames, Depth::Judge, "a field that diverges"},
        {Key::Event, "event", Choices, eventTypeNames, Depth::Resolve, "an event type, in any track"},
        {Key::Source, "source", Texts, {}, Depth::Resolve, "a card or an effect's id"},
        {Key::Has, "has", Choices, traits, Depth::Judge, "a recorded track, or a trait"},
        {Key::Outcome, "outcome", Choices, outcomeNames, Depth::Decode, "how the hand ended"},
        {Key::Score, "score", Numbers, {}, Depth::Resolve, "the resolver's score"},
        {Key::Chips, "chips", Numbers, {}, Depth::Resolve, "the resolver's chips"},
        {Key::Mult, "mult", Numbers, {}, Depth::Resolve, "the resolver's mult"},
        {Key::Hits, "hits", Numbers, {}, Depth::Decode, "the number of hits"},
        {Key::Cards, "cards", Numbers, {}, Depth::Decode, "the number of cards"},
        {Key::Arcana, "arcana", Numbers, {}, Depth::Decode, "the number of charms"},
        {Key::Id, "id", Texts, {}, Depth::Decode, "the hand's id"},
        {Key::File, "file", Texts, {}, Depth::Decode, "the file it came from"},
        {Key::Meta, "meta.", Texts, {}, Depth::Decode, "a meta field, as in meta.build:1.4"},
        {Key::State, "state.", Texts, {}, Depth::Decode, "run state, as in state.gold>5"},
    }};
    return keys;
}

const KeyInfo* findFilterKey(std::string_view name) {
    for (const KeyInfo& info : filterKeys()) {
        if (equalIgnoringCase(info.name, info.takesAField() ? name.substr(0, info.name.size()) : name)) {
            return &info;
        }
    }
    // No key of ours has a dot, so a path can do without "state.".
    return name.find('.') != std::string_view::npos ? &filterKeys().back() : nullptr;
}

} // namespace cascade
