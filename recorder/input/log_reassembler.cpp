#include "recorder/input/log_reassembler.h"

#include "model/scoring/limits.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

namespace cascade {
namespace {

constexpr size_t mostOpenRecords = 64;
constexpr size_t mostKeyBytes = 64;
constexpr size_t mostParts = 65536;
constexpr size_t mostHeldBytes = 4 * limits::recordBytes;

struct LogPart {
    std::string_view key;
    size_t number = 0;
    size_t count = 0;
    /// None if the log cut the line.
    std::optional<std::string_view> payload;
};

bool takeNumber(std::string_view& text, size_t& number, char terminator) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    text.remove_prefix(static_cast<size_t>(end - text.data()));
    if (error != std::errc() || !text.starts_with(terminator)) {
        return false;
    }
    text.remove_prefix(1);
    return true;
}

std::optional<LogPart> logPartIn(std::string_view line) {
    const size_t tag = line.find(logTag);
    if (tag == std::string_view::npos) {
        return std::nullopt;
    }
    std::string_view rest = line.substr(tag + logTag.size());
    LogPart part{rest.substr(0, rest.find(':'))};
    rest.remove_prefix(std::min(rest.size(), part.key.size() + 1));
    if (part.key.size() > mostKeyBytes || !takeNumber(rest, part.number, '/') ||
        !takeNumber(rest, part.count, ':') || part.number == 0 || part.number > part.count) {
        return std::nullopt;
    }
    if (const size_t end = rest.find(":@"); end != std::string_view::npos) {
        part.payload = rest.substr(0, end);
    }
    return part;
}

/// A line that the log cut is known by its key alone.
size_t digestOf(std::string_view key, std::optional<std::string_view> payload, size_t number) {
    return std::hash<std::string>()(payload ? fmt::format("{}:{}:{}", key, number, *payload)
                                            : std::string(key));
}

} // namespace

bool LogReassembler::isTagged(std::string_view line) { return logPartIn(line).has_value(); }

std::optional<LogReassembler::Record> LogReassembler::add(std::string_view line) {
    const auto part = logPartIn(line);
    if (!part ||
        (!open_.contains(part->key) && wasDelivered(digestOf(part->key, part->payload, part->number)))) {
        return std::nullopt;
    }
    makeRoom();
    auto entry = open_.find(part->key);
    if (entry != open_.end() && entry->second.expected != part->count) {
        giveUp(entry);
    }
    entry = open_.try_emplace(std::string(part->key), Partial{++arrivals_, part->count}).first;
    Partial& partial = entry->second;
    if (part->payload && partial.bytes <= limits::recordBytes && partial.parts.size() < mostParts &&
        partial.parts.try_emplace(part->number, *part->payload).second) {
        partial.bytes += part->payload->size();
        heldBytes_ += part->payload->size();
    }
    if (partial.parts.size() < partial.expected) {
        return std::nullopt;
    }
    Record record{std::string(part->key.substr(0, part->key.rfind('-') + 1))};
    for (const auto& [number, payload] : partial.parts) {
        record.json += payload;
        noteDelivered(digestOf(part->key, payload, number));
    }
    noteDelivered(digestOf(part->key, std::nullopt, 0));
    heldBytes_ -= partial.bytes;
    open_.erase(entry);
    return record;
}

bool LogReassembler::wasDelivered(size_t digest) const {
    return delivered_[0].contains(digest) || delivered_[1].contains(digest);
}

void LogReassembler::noteDelivered(size_t digest) {
    // More lines than a phone's largest log buffer holds.
    constexpr size_t mostRecent = 65536;
    if (delivered_[0].size() == mostRecent) {
        delivered_[1] = std::exchange(delivered_[0], {});
    }
    delivered_[0].insert(digest);
}

void LogReassembler::finish() {
    while (!open_.empty()) {
        giveUp(open_.begin());
    }
}

std::vector<std::string> LogReassembler::takeLosses() { return std::exchange(losses_, {}); }

void LogReassembler::giveUp(Partials::iterator partial) {
    const auto& [key, record] = *partial;
    losses_.push_back(record.bytes > limits::recordBytes
                          ? fmt::format("logged record {} is larger than the limit of {} MiB", key,
                                        limits::recordBytes >> 20U)
                          : fmt::format("logged record {} is lost: the log cut or dropped {} of its {} lines",
                                        key, record.expected - record.parts.size(), record.expected));
    heldBytes_ -= record.bytes;
    open_.erase(partial);
}

void LogReassembler::makeRoom() {
    while (open_.size() > mostOpenRecords || heldBytes_ > mostHeldBytes) {
        giveUp(std::ranges::min_element(open_, {}, [](const auto& entry) { return entry.second.arrival; }));
    }
}

} // namespace cascade
