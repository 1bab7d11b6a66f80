#pragma once

#include "recorder/live/recording.h"

#include <QThread>

namespace cascade {

/// Listens and records to a replay on a thread of its own, so that neither a slow disk holds up its
/// owner nor a busy owner the hands.
class BackgroundRecording {
public:
    /// Called on the recording's thread.
    struct Observer {
        std::function<void(uint16_t port)> onListening;
        std::function<void(size_t games)> onConnections;
        std::function<void(Block)> onStored;
        std::function<void(const Problem&)> onProblem;
        /// Always the last: the file is closed, or was never opened.
        std::function<void()> onEnded;
    };

    /// Appends to `path` if it exists.
    BackgroundRecording(std::string path, uint16_t port, CheckSettings settings, Observer observer);
    BackgroundRecording(const BackgroundRecording&) = delete;
    BackgroundRecording& operator=(const BackgroundRecording&) = delete;
    /// Stops, and waits for the file to be closed.
    ~BackgroundRecording();

    /// Returns at once.
    void stop();

private:
    void record(const std::string& path, uint16_t port, const CheckSettings& settings);

    Observer observer_;
    std::atomic<bool> stopRequested_ = false;
    std::unique_ptr<QThread> thread_;
};

} // namespace cascade
