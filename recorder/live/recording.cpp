#include "recorder/live/recording.h"

#include "recorder/json/field_map.h"
#include "recorder/output/embed_rules.h"

namespace cascade {

Recording::Recording(std::unique_ptr<RecordingFile> file, CheckSettings settings, Observer observer)
    : file_(std::move(file)), settings_(std::move(settings)), observer_(std::move(observer)) {
    // Soon enough to be on the disk within a second; seldom enough not to slow a batch runner.
    syncTimer_.setInterval(std::chrono::milliseconds(250));
    syncTimer_.setSingleShot(true);
    syncTimer_.callOnTimeout([this] { file_->sync(); });
}

void Recording::writeWaiting() {
    const size_t count = file_->waiting();
    if (count == 0) {
        return;
    }
    auto block = file_->write();
    if (!block) {
        failed_ = true;
        ++errors_;
        observer_.onProblem(block.error());
        observer_.onFailed();
        return;
    }
    stored_ += count;
    if (!syncTimer_.isActive()) {
        syncTimer_.start();
    }
    observer_.onStored(std::move(*block));
}

void Recording::close() {
    syncTimer_.stop();
    if (const auto closed = file_->close(errors_ > 0); !closed) {
        ++errors_;
        observer_.onProblem(closed.error());
    }
}

Recording::Sender::Sender(Recording& recording, const std::string& name,
                          std::function<void(std::string_view)> onOther)
    : recording_(recording),
      lines_(name, {.onRecord = [this](std::string_view json, const RulesetPtr& rules) { take(json, rules); },
                    .onOther = std::move(onOther),
                    .onProblem = [this](const Problem& problem) { report(problem); }}) {}

void Recording::Sender::feed(std::string_view bytes) {
    lines_.feed(bytes);
    recording_.writeWaiting();
}

void Recording::Sender::finish() {
    lines_.finish();
    recording_.writeWaiting();
}

void Recording::Sender::complain(std::string cause, Problem::Severity severity) {
    report({lines_.place(), "", std::move(cause), severity});
}

void Recording::Sender::take(std::string_view json, const RulesetPtr& rules) {
    if (recording_.failed_) {
        return;
    }
    Hand& hand = recording_.hand_;
    hand.embeddedRules = rules;
    const auto& map = recording_.settings_.fieldMap;
    const auto parsed = parser_.parse(map ? map->apply(json, recording_.mapped_) : json, hand);
    for (Problem& warning : parser_.takeWarnings()) {
        complain(std::move(warning.cause), warning.severity);
    }
    if (!parsed) {
        return report({lines_.place() + (hand.id ? " (" + hand.id->substr(0, 80) + ")" : ""),
                       parsed.error().field, parsed.error().cause + "; it was not recorded"});
    }
    embedGivenRules(hand, recording_.settings_.rules);
    recording_.file_->add(hand);
    ++hands_;
    if (recording_.file_->full()) {
        recording_.writeWaiting();
    }
}

void Recording::Sender::report(const Problem& problem) {
    constexpr uint64_t mostReported = 100;
    recording_.errors_ += problem.isError() ? 1 : 0;
    if (++problems_ <= mostReported) {
        recording_.observer_.onProblem(problem);
    } else if (problems_ == mostReported + 1) {
        recording_.observer_.onProblem({problem.place, "",
                                        "further problems with this sender are only counted",
                                        Problem::Severity::Warning});
    }
}

void runUntil(const std::atomic<bool>& stop, QEventLoop& loop) {
    QTimer tick;
    bool seen = false;
    tick.callOnTimeout([&] {
        if (std::exchange(seen, stop.load())) {
            loop.quit();
        }
    });
    tick.start(std::chrono::milliseconds(40));
    loop.exec();
}

} // namespace cascade
