#pragma once

#include "model/hand/aside.h"
#include "model/hand/track.h"
#include "model/scoring/hand_error.h"
#include "model/scoring/hand_spec.h"

#include <algorithm>
#include <bit>
#include <memory>

namespace cascade {

struct Ruleset;
using RulesetPtr = std::shared_ptr<const Ruleset>;

/// A record's free-form `meta`.
struct Meta {
    /// Top-level members as text: strings as they are, anything else as JSON.
    std::vector<std::pair<std::string, std::string>> entries;
    /// The text it was read from. Opaque to the model.
    std::string original;

    /// Empty if there is no such member.
    std::string_view find(std::string_view key) const {
        const auto found =
            std::ranges::find_if(entries, [&](const auto& entry) { return entry.first == key; });
        return found != entries.end() ? std::string_view(found->second) : "";
    }
};

/// Where a record was read. Never stored.
struct Origin {
    Name file;
    /// From 1; 0 in a file that has no lines.
    uint64_t line = 0;
    /// From 1, for a record that is not the first on its line; else 0.
    uint32_t column = 0;
    /// Among the file's records, from 0.
    uint64_t ordinal = 0;

    /// "run.jsonl:12", "run.json:1:530", "run.cascade#12"
    std::string text() const {
        const std::string name(file.text());
        if (line == 0) {
            return name + "#" + std::to_string(ordinal + 1);
        }
        return name + ":" + std::to_string(line) + (column > 0 ? ":" + std::to_string(column) : "");
    }
};

/// One record: a spec and what each witness said of it. Readers refill one Hand, to reuse buffers.
struct Hand {
    std::optional<std::string> id;
    std::shared_ptr<const Meta> meta;
    HandSpec spec;
    /// The ruleset that its file embeds for it, if any.
    RulesetPtr embeddedRules;
    std::vector<Aside> asides;
    /// The record's text, kept only when it says something that the members here cannot, such as an unusual
    /// spelling. Writers prefer it, so clear it when you edit a hand.
    std::string original;
    Origin origin;

    /// Its id, else its file and position.
    std::string displayName() const { return id ? *id : origin.text(); }

    /// Null if the track was not recorded.
    const Track* track(TrackId which) const {
        return recorded_.has(which) ? &tracks_[static_cast<size_t>(which)] : nullptr;
    }
    /// It must have been recorded.
    Track& editTrack(TrackId which) { return tracks_[static_cast<size_t>(which)]; }
    /// Starts the track afresh.
    Track& addTrack(TrackId which) {
        recorded_.add(which);
        std::erase_if(asides, [&](const Aside& aside) { return aside.concerns(which); });
        Track& added = tracks_[static_cast<size_t>(which)];
        added.clear();
        return added;
    }
    int trackCount() const { return std::popcount(recorded_.bits()); }
    void removeTracks() { recorded_ = {}; }

    std::string_view metaValue(std::string_view key) const { return meta ? meta->find(key) : ""; }

private:
    EnumSet<TrackId> recorded_;
    std::array<Track, recordedTracks.size()> tracks_;
};

/// What a reader makes of one record.
struct ReadHand {
    Hand hand;
    /// Set if the record is unreadable or, later, cannot be scored.
    std::optional<HandError> error;
};

} // namespace cascade
