#include "model/scoring/name.h"

#include "model/text/short_text.h"

#include <array>
#include <deque>
#include <mutex>
#include <unordered_map>

namespace cascade {

const Name::Entry* Name::intern(std::string_view text) {
    static std::mutex mutex;
    static std::deque<Entry> entries;
    static std::unordered_map<std::string_view, const Entry*> byText;
    const std::lock_guard lock(mutex);
    if (const auto known = byText.find(text); known != byText.end()) {
        return known->second;
    }
    Entry& entry = entries.emplace_back(Entry{.text = std::string(text)});
    for (size_t i = 0; i < sizeof(entry.head); ++i) {
        entry.head = entry.head << 8U | (i < text.size() ? static_cast<unsigned char>(text[i]) : 0U);
    }
    return byText[entry.text] = &entry;
}

Name::Name(std::string_view text) {
    if (text.empty()) {
        return;
    }
    // A game has few ids, so a per-thread cache keeps parallel readers off the pool's lock.
    thread_local std::array<const Entry*, 4096> recent{};
    const Entry*& cached = recent[(TextEnds(text).hash() >> 40U) % recent.size()];
    if (cached == nullptr || !sameText(cached->text, text)) {
        cached = intern(text);
    }
    entry_ = cached;
}

} // namespace cascade
