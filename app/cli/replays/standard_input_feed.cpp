#include "app/cli/replays/standard_input_feed.h"

#include <unistd.h>

#include <cerrno>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace cascade::cli {

/// Shared with the thread, which may be blocked in a read until the process ends.
struct StandardInputFeed::Channel {
    std::mutex mutex;
    std::condition_variable emptied;
    StandardInputFeed* owner = nullptr;
    std::string bytes;
    bool ended = false;
};

StandardInputFeed::StandardInputFeed(std::function<void(std::string_view)> onBytes)
    : onBytes_(std::move(onBytes)), channel_(std::make_shared<Channel>()) {
    channel_->owner = this;
    std::thread([channel = channel_] { readUntilEnd(*channel); }).detach();
}

StandardInputFeed::~StandardInputFeed() {
    const std::lock_guard lock(channel_->mutex);
    channel_->owner = nullptr;
}

void StandardInputFeed::readUntilEnd(Channel& channel) {
    constexpr size_t mostWaiting = size_t{1} << 20U;
    std::string buffer(size_t{64} << 10U, '\0');
    for (bool ended = false; !ended;) {
        const auto got = read(0, buffer.data(), static_cast<unsigned>(buffer.size()));
        if (got < 0 && errno == EINTR) {
            continue;
        }
        std::unique_lock lock(channel.mutex);
        channel.emptied.wait(lock, [&] { return channel.bytes.size() < mostWaiting; });
        if (channel.owner == nullptr) {
            return;
        }
        if (channel.bytes.empty()) {
            QMetaObject::invokeMethod(
                &channel.owner->context_, [owner = channel.owner] { owner->deliver(); },
                Qt::QueuedConnection);
        }
        channel.ended = ended = got <= 0;
        channel.bytes.append(buffer, 0, ended ? 0 : static_cast<size_t>(got));
    }
}

void StandardInputFeed::deliver() {
    std::unique_lock lock(channel_->mutex);
    const std::string bytes = std::exchange(channel_->bytes, {});
    const bool ended = channel_->ended;
    lock.unlock();
    channel_->emptied.notify_one();
    if (!bytes.empty()) {
        onBytes_(bytes);
    }
    if (ended) {
        onBytes_({});
    }
}

} // namespace cascade::cli
