#pragma once

#include "model/verdict/evaluation.h"
#include "recorder/input/line_records.h"
#include "recorder/json/hand_parser.h"
#include "recorder/live/recording_file.h"

#include <QEventLoop>
#include <QTimer>

#include <atomic>

namespace cascade {

/// Stores the hands of any number of senders as they arrive. It needs an event loop on its thread.
class Recording {
public:
    struct Observer {
        /// Hands are in the file. The block holds them if that is a replay.
        std::function<void(Block)> onStored;
        std::function<void(const Problem&)> onProblem;
        /// The file cannot be written any more; `onProblem` has said why.
        std::function<void()> onFailed;
    };

    /// Of `settings` it uses the map, and embeds the given rules.
    Recording(std::unique_ptr<RecordingFile> file, CheckSettings settings, Observer observer);

    /// One stream of text. What it gets wrong, and the ruleset that it embeds, concern only itself.
    class Sender {
    public:
        /// `onOther` gets the lines that are not records.
        Sender(Recording& recording, const std::string& name, std::function<void(std::string_view)> onOther);
        Sender(const Sender&) = delete;
        Sender& operator=(const Sender&) = delete;
        ~Sender() = default;

        /// The hands that these bytes complete are in the file when it returns.
        void feed(std::string_view bytes);
        void finish();
        /// See `LineRecords::passOnPrompt`.
        void passOnPrompt() { lines_.passOnPrompt(); }
        /// Reports a problem with the line being read.
        void complain(std::string cause, Problem::Severity severity = Problem::Severity::Error);
        uint64_t hands() const { return hands_; }

    private:
        void take(std::string_view json, const RulesetPtr& rules);
        void report(const Problem& problem);

        Recording& recording_;
        LineRecords lines_;
        HandParser parser_;
        uint64_t hands_ = 0;
        uint64_t problems_ = 0;
    };

    /// Compacts the file. Senders have to be finished first.
    void close();

    /// By this recording.
    uint64_t stored() const { return stored_; }
    uint64_t handsInFile() const { return file_->hands(); }
    uint64_t errors() const { return errors_; }

private:
    void writeWaiting();

    std::unique_ptr<RecordingFile> file_;
    CheckSettings settings_;
    Observer observer_;
    QTimer syncTimer_;
    Hand hand_;
    std::string mapped_;
    uint64_t stored_ = 0;
    uint64_t errors_ = 0;
    bool failed_ = false;
};

/// Runs `loop` until it is quit or, a moment after `stop` is set, what was on its way has arrived.
/// It polls, since a signal handler may do no more than set a flag.
void runUntil(const std::atomic<bool>& stop, QEventLoop& loop);

} // namespace cascade
