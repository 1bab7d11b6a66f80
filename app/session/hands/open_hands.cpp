#include "app/session/hands/open_hands.h"

#include "app/tasks/pipeline/settle_profile.h"
#include "model/scoring/lists.h"
#include "recorder/game/command_resolver.h"
#include "recorder/input/input_files.h"
#include "recorder/input/stream_copy.h"

#include <QFileInfo>

namespace cascade::gui {
namespace {

constexpr auto loadingTitle = "Checking hands";
constexpr auto surveyTitle = "Looking over the hands";

struct LoadedSettings {
    std::vector<Problem> warnings;
    OrProblem<CheckSettings> settings;
};

/// Blocks of a mail or a gzip file are not `rereadable` either, but those files can be opened again.
bool isOfStream(const Block& block) {
    return !block.rereadable && (block.file.text() == "stdin" || isStream(std::string(block.file.text())));
}

} // namespace

/// One block's worth of results.
struct OpenHands::Batch {
    BlockPtr block;
    bool held = false;
    std::vector<HandMark> marks;
    std::vector<HandStamp> stamps;
    std::vector<RunStretch> stretches;
    CheckTally tally;
    std::vector<HandIndex> sought;
    std::vector<Problem> problems;
};

OpenHands::OpenHands(Jobs& jobs) : jobs_(jobs), settings_(std::make_shared<CheckSettings>()) {}

void OpenHands::open(std::vector<std::string> paths, std::string recordingPath) {
    recordingPath_ = std::move(recordingPath);
    paths_ = std::move(paths);
    held_.clear();
    heldAnnounced_ = 0;
    clear(false);
    reload();
}

void OpenHands::setFit(GameFit fit) {
    fit_ = std::move(fit);
    reload();
}

void OpenHands::clear(bool reloading) {
    emit aboutToReset(reloading);
    loading_ = false;
    jobs_.cancelThoseOnOpenHands();
    store_ = {};
    marks_.clear();
    stamps_.clear();
    runs_ = {};
    tally_ = {};
    problems_.clear();
    errors_ = heldStored_ = 0;
    partial_ = false;
    loading_ = true;
    emit reset();
    emit problemsChanged();
}

bool OpenHands::surveying() const { return jobs_.running(surveyTitle); }

void OpenHands::reload() {
    emit aboutToRead();
    // A stream's hands are shown as they come, each judged alone, and all are checked again once it ends.
    std::vector<std::string> files = paths_;
    awaitsAStream_ = std::erase_if(files, isStream) > 0;
    const auto read = [fit = fit_, files, held = held_](JobControl& job) {
        LoadedSettings loaded;
        loaded.settings = loadSettings(fit, loaded.warnings).map([&](CheckSettings settings) {
            restResolverWhenIdle(settings);
            Pass pass =
                job.attached({.paths = files, .source = sourceOf(held), .settings = std::move(settings)});
            settleProfile(pass);
            return std::move(pass.settings);
        });
        return loaded;
    };
    const auto apply = [this](LoadedSettings result) {
        if (!result.settings) {
            fit_ = workingFit_.value_or(fit_);
            loading_ = jobs_.running(loadingTitle);
            note(result.settings.error());
            emit problemsChanged();
            emit refused(result.settings.error());
            return;
        }
        workingFit_ = fit_;
        settings_ = std::make_shared<const CheckSettings>(std::move(*result.settings));
        clear(true);
        for (const Problem& warning : result.warnings) {
            note(warning);
        }
        emit problemsChanged();
        load({.paths = paths_, .settings = *settings_}, {});
    };
    const auto stopped = [this, own = ++reloads_] {
        if (own == reloads_ && !jobs_.running(loadingTitle)) {
            fit_ = workingFit_.value_or(fit_);
            partial_ |= std::exchange(loading_, false);
            emit loaded();
        }
    };
    jobs_.run({.title = surveyTitle, .outlivesHands = true, .quiet = files.empty(), .onStopped = stopped},
              read, apply);
}

void OpenHands::append(Block block) {
    block.rereadable = false;
    held_.push_back(std::make_shared<const StoredBlock>(block));
    if (!loading_) {
        loadHeld();
    }
}

std::function<Pass()> OpenHands::passMaker() const {
    return [paths = paths_, held = held_, settings = settings_] {
        return Pass{.paths = paths, .source = sourceOf(held), .settings = *settings};
    };
}

void OpenHands::loadHeld() {
    const std::vector waiting(held_.begin() + static_cast<std::ptrdiff_t>(heldStored_), held_.end());
    load({.source = sourceOf(waiting), .settings = *settings_, .threads = waiting.size() > 4 ? 0U : 1U},
         waiting);
}

void OpenHands::load(Pass pass, std::vector<BlockPtr> held) {
    loading_ = true;
    const JobOptions options{
        .title = loadingTitle, .quiet = pass.paths.empty(), .yields = true, .onStopped = [this] {
            if (std::exchange(loading_, false)) {
                partial_ = true;
                emit loaded();
            }
        }};
    const auto work = [this, pass = std::move(pass), held = std::move(held),
                       sought = sought_](JobControl& job) {
        Pass own = job.attached(pass);
        std::vector<Problem> problems;
        own.onProblem = [&](const Problem& problem) { problems.push_back(problem); };
        size_t collected = 0;
        std::atomic<size_t> handsMet = 0;
        runPass<Batch>(
            own,
            [&](const Evaluation& evaluation, Batch& batch) {
                const auto offset = static_cast<HandIndex>(batch.marks.size());
                if (sought && evaluation.hand.displayName() == *sought) {
                    batch.sought.push_back(offset);
                }
                if (const auto place = evaluation.error ? std::nullopt : runPlaceOf(evaluation.hand)) {
                    extendStretches(batch.stretches, offset, *place);
                }
                batch.marks.emplace_back(evaluation.verdict);
                batch.tally.add(evaluation);
                if (handsMet <= CheckStamp::mostHands) {
                    batch.stamps.emplace_back(evaluation);
                }
            },
            [&](Batch& batch, Block& block) {
                handsMet += batch.marks.size();
                batch.held = !held.empty();
                batch.problems = std::exchange(problems, {});
                batch.block = batch.held ? held[collected++] : nullptr;
                // A hand is decoded again when it is shown, and needs the field map then too.
                if (!batch.block || batch.block->outline().fieldMap != block.fieldMap) {
                    block.problems.clear();
                    batch.block = std::make_shared<const StoredBlock>(block);
                }
                job.post([this, done = std::make_shared<Batch>(std::move(batch))] { take(*done); });
            });
        return problems;
    };
    jobs_.run(options, work, [this](const std::vector<Problem>& rest) {
        Batch last{.problems = rest};
        take(last);
        loading_ = false;
        if (heldStored_ < held_.size()) {
            loadHeld();
        } else if (awaitsAStream_ && std::ranges::none_of(paths_, isStream)) {
            loading_ = true;
            reload();
        } else {
            emit loaded();
        }
    });
}

void OpenHands::take(Batch& batch) {
    const bool appended = batch.held && heldStored_ >= heldAnnounced_;
    if (batch.held) {
        heldAnnounced_ = std::max(heldAnnounced_, ++heldStored_);
    } else if (batch.block && isOfStream(batch.block->outline())) {
        // A stream can be read only once, so from now on its blocks stand in for its path.
        std::erase(paths_, standardInput);
        std::erase(paths_, batch.block->outline().file.text());
        held_.insert(held_.begin() + static_cast<std::ptrdiff_t>(heldStored_++), batch.block);
        ++heldAnnounced_;
    }
    const HandIndex first = store_.size();
    if (!batch.marks.empty()) {
        store_.append(batch.block);
        marks_.insert(marks_.end(), batch.marks.begin(), batch.marks.end());
        runs_.append(std::move(batch.stretches), first);
        cascade::append(stamps_, batch.stamps);
        if (marks_.size() > CheckStamp::mostHands) {
            stamps_.clear();
        }
    }
    tally_.add(batch.tally);
    for (const Problem& problem : batch.problems) {
        note(problem);
    }
    if (!batch.problems.empty()) {
        emit problemsChanged();
    }
    if (!batch.marks.empty()) {
        emit grew(first, store_.size() - first, appended);
    }
    for (const HandIndex offset : batch.sought) {
        emit met(first + offset);
    }
}

void OpenHands::note(const Problem& problem) {
    constexpr size_t mostKept = 1000;
    errors_ += problem.isError() ? 1 : 0;
    if (problems_.size() < mostKept) {
        problems_.push_back(problem);
    }
}

} // namespace cascade::gui
