#include "recorder/live/background_recording.h"

#include "recorder/live/listener.h"

namespace cascade {

BackgroundRecording::BackgroundRecording(std::string path, uint16_t port, CheckSettings settings,
                                         Observer observer)
    : observer_(std::move(observer)),
      thread_(QThread::create([this, path = std::move(path), port, settings = std::move(settings)] {
          record(path, port, settings);
          observer_.onEnded();
      })) {
    thread_->start();
}

BackgroundRecording::~BackgroundRecording() {
    stop();
    thread_->wait();
}

void BackgroundRecording::stop() { stopRequested_ = true; }

void BackgroundRecording::record(const std::string& path, uint16_t port, const CheckSettings& settings) {
    Listener listener;
    std::vector<Problem> warnings;
    const auto bound = listener.listen(port);
    auto file = bound.and_then([&](uint16_t) {
        return RecordingFile::open(path, OnExisting::Append, HandFormat::Replay, warnings);
    });
    std::ranges::for_each(warnings, observer_.onProblem);
    if (!file) {
        return observer_.onProblem(file.error());
    }
    Recording recording(std::move(*file), settings,
                        {observer_.onStored, observer_.onProblem, [this] { stop(); }});
    observer_.onListening(*bound);
    listener.feed(recording, observer_.onConnections);
    QEventLoop loop;
    runUntil(stopRequested_, loop);
    listener.stop();
    recording.close();
}

} // namespace cascade
