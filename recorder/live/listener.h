#pragma once

#include "recorder/live/recording.h"

#include <QTcpServer>

#include <list>

namespace cascade {

/// The Dart package's SocketSink connects here unless told otherwise.
constexpr uint16_t defaultRecordingPort = 7421;
constexpr size_t mostConnections = 64;

/// Takes JSON Lines from games on this machine. It listens on loopback only and never replies.
class Listener {
public:
    Listener();
    Listener(const Listener&) = delete;
    Listener& operator=(const Listener&) = delete;
    ~Listener();

    /// Port 0 picks a free one. Games that connect now wait for `feed`.
    OrProblem<uint16_t> listen(uint16_t port);
    /// `recording` outlives this. `onConnections` hears how many games there are whenever that changes.
    void feed(Recording& recording, std::function<void(size_t)> onConnections);
    /// Takes in what has arrived, then hangs up.
    void stop();

private:
    struct Connection;
    using Connections = std::list<Connection>;

    void accept();
    /// False if it was dropped.
    bool read(Connections::iterator connection);
    void hangUp(Connections::iterator connection);
    void drop(Connections::iterator connection, const std::string& why, bool losesHands);

    QTcpServer server_;
    Recording* recording_ = nullptr;
    std::function<void(size_t)> onConnections_;
    /// The one that has been silent for longest comes first.
    Connections connections_;
    uint64_t accepted_ = 0;
};

} // namespace cascade
