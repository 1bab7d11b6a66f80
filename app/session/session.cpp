#include "app/session/session.h"

#include "app/session/playback/playback.h"
#include "app/session/played_run/current_run.h"
#include "app/session/triage_session.h"
#include "app/session/watch_session.h"
#include "app/session/what_if/explainer.h"
#include "app/tasks/options/project_file.h"
#include "recorder/input/input_files.h"

namespace cascade::gui {

Session::Session()
    : currentRun_(std::make_unique<CurrentRun>(hands_, cursor_, jobs_)),
      whatIf_(std::make_unique<WhatIf>(hands_, cursor_)),
      explainer_(std::make_unique<Explainer>(cursor_, *whatIf_, jobs_)),
      playback_(std::make_unique<Playback>(cursor_, *whatIf_)),
      triage_(std::make_unique<TriageSession>(*this)), watch_(std::make_unique<WatchSession>(*this)) {
    connect(triage_.get(), &TriageSession::failed, this, &Session::failed);
    connect(&jobs_, &Jobs::failed, this, &Session::failed);
    connect(&hands_, &OpenHands::refused, this, &Session::failed);
    connect(&landing_, &Landing::missed, this, &Session::failed);
    connect(&hands_, &OpenHands::grew, this, [this](HandIndex first, HandIndex count, bool appended) {
        if (!appended) {
            return;
        }
        if (followLatest_) {
            cursor_.goTo(first + count - 1);
        }
        for (HandIndex hand = first; hand < first + count; ++hand) {
            if (hands_.mark(hand).status() == Status::Diverged) {
                emit appendedHandDiverged(hand);
                break;
            }
        }
    });
}

Session::~Session() { jobs_.shutDown(); }

void Session::open(std::vector<std::string> paths, std::optional<std::string> hand, RowChoice row) {
    if (const auto project = takeProjectFile(paths)) {
        GameFit fit;
        if (const auto applied = applyProject(*project, allFitOptions, fit); !applied) {
            emit failed(applied.error());
            return;
        }
        hands_.setFit(std::move(fit));
        if (paths.empty()) {
            return;
        }
    }
    const bool required = hand.has_value();
    resume(std::move(paths), {.name = std::move(hand), .row = std::move(row), .required = required});
}

void Session::resume(std::vector<std::string> paths, Landing::Wish place) {
    closePastes();
    hands_.open(std::move(paths));
    landing_.wishFor(std::move(place));
}

void Session::awaitRecording(std::string path) {
    closePastes();
    hands_.open({}, std::move(path));
    landing_.wishFor({});
}

void Session::finishRecording() {
    if (hands_.recordingPath().empty() || hands_.empty()) {
        return;
    }
    Landing::Wish place;
    if (const Evaluation* shown = cursor_.hand(); shown != nullptr && cursor_.index()) {
        place = {shown->hand.id, shown->hand.origin, atRow(cursor_.row())};
    }
    resume({hands_.recordingPath()}, std::move(place));
}

void Session::closePastes() {
    std::ranges::move(std::exchange(openPastes_, {}), std::back_inserter(closedPastes_));
    emit closedPastesChanged();
}

void Session::restorePastes() {
    for (const std::string& text : std::exchange(closedPastes_, {})) {
        paste(text);
    }
    emit closedPastesChanged();
}

void Session::goTo(const Origin& origin, RowChoice row) {
    landing_.wishFor({.origin = origin, .row = std::move(row)});
}

void Session::paste(const std::string& text) {
    const auto split = [text, name = "pasted-" + std::to_string(++pastes_)](JobControl&) {
        std::vector<Block> blocks;
        const auto source = openHandsInText(text, name);
        for (Block block; source->next(block); block = {}) {
            blocks.push_back(std::move(block));
        }
        return blocks;
    };
    jobs_.run({.title = QString("paste %1").arg(pastes_), .outlivesHands = true, .quiet = true}, split,
              [this, text](std::vector<Block> blocks) {
                  const auto first = std::find_if(blocks.begin(), blocks.end(),
                                                  [](const Block& block) { return block.count > 0; });
                  if (first == blocks.end()) {
                      const bool said = !blocks.empty() && !blocks[0].problems.empty();
                      emit failed(said ? blocks[0].problems[0]
                                       : Problem{.cause = "the clipboard holds no hands"});
                      return;
                  }
                  openPastes_.push_back(text);
                  goTo({.file = first->file, .ordinal = first->firstOrdinal});
                  for (Block& block : blocks) {
                      hands_.append(std::move(block));
                  }
              });
}

} // namespace cascade::gui
