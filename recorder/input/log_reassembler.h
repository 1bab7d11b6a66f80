#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

namespace cascade {

/// What starts a line of the Dart package's LogSink: `@cascade:KEY:PART/PARTS:PAYLOAD:@`.
constexpr std::string_view logTag = "@cascade:";

/// Rejoins records from the tagged lines of a phone's log. Parts may interleave, repeat or be lost.
/// A record that the log repeats is given once.
class LogReassembler {
public:
    struct Record {
        /// The same for all records of one run of one game.
        std::string sender;
        std::string json;
    };

    static bool isTagged(std::string_view line);

    /// Takes a line that `isTagged`, and gives the record if that was its last missing part.
    std::optional<Record> add(std::string_view line);
    /// Gives up on the records that still lack a part.
    void finish();
    /// One sentence for each record given up since the last call.
    std::vector<std::string> takeLosses();

private:
    struct Partial {
        uint64_t arrival = 0;
        size_t expected = 0;
        size_t bytes = 0;
        std::map<size_t, std::string> parts;
    };
    using Partials = std::map<std::string, Partial, std::less<>>;

    void giveUp(Partials::iterator partial);
    void makeRoom();
    bool wasDelivered(size_t digest) const;
    void noteDelivered(size_t digest);

    Partials open_;
    /// Digests of the lines of recent records, and of those before them.
    std::array<std::unordered_set<size_t>, 2> delivered_;
    uint64_t arrivals_ = 0;
    size_t heldBytes_ = 0;
    std::vector<std::string> losses_;
};

} // namespace cascade
