#pragma once

#include <QObject>

#include <functional>
#include <memory>

namespace cascade::cli {

/// Brings standard input to the event loop as it arrives. It reads on a thread, since not every
/// system can wait for a pipe in an event loop.
class StandardInputFeed {
public:
    /// `onBytes` gets an empty text at the end.
    explicit StandardInputFeed(std::function<void(std::string_view)> onBytes);
    StandardInputFeed(const StandardInputFeed&) = delete;
    StandardInputFeed& operator=(const StandardInputFeed&) = delete;
    ~StandardInputFeed();

private:
    struct Channel;
    static void readUntilEnd(Channel& channel);
    void deliver();

    std::function<void(std::string_view)> onBytes_;
    QObject context_;
    std::shared_ptr<Channel> channel_;
};

} // namespace cascade::cli
