#include "model/scoring/name.h"

#include "model/text/short_text.h"

#include <array>
#include <mutex>
#include <unordered_set>

namespace cascade {
namespace {

const std::string* intern(std::string_view text) {
    static std::mutex mutex;
    static std::unordered_set<std::string> pool;
    const std::lock_guard lock(mutex);
    return &*pool.emplace(text).first;
}

} // namespace

Name::Name(std::string_view text) {
    if (text.empty()) {
        return;
    }
    // A game has few ids, so a per-thread cache keeps parallel readers off the pool's lock.
    thread_local std::array<const std::string*, 4096> recent{};
    const std::string*& cached = recent[(TextEnds(text).hash() >> 40U) % recent.size()];
    if (cached == nullptr || !sameText(*cached, text)) {
        cached = intern(text);
    }
    text_ = cached;
}

} // namespace cascade
