#include "app/tasks/watch/game_watch.h"

#include "model/scoring/lists.h"
#include "recorder/files/read_file.h"
#include "recorder/game/shell_command.h"
#include "recorder/input/file_head.h"

#include <QFile>
#include <QFileInfo>

#include <utility>

namespace cascade {

GameWatch::GameWatch(std::function<void()> onDue)
    : onDue_(std::move(onDue)), inputs_([this] {
          if (changedDuringCheck()) {
              checkIsDue_ = true;
              onDue_();
          }
      }),
      sources_([this] {
          if (!building_ && !editedSources().empty()) {
              buildIsDue_ = true;
              onDue_();
          }
      }) {}

void GameWatch::beginCheck(const GameFit& fit, std::vector<std::string> hands) {
    std::vector<std::string> paths = std::move(hands);
    append(paths, fit.goldenPaths);
    append(paths, std::array{fit.rulesPath, fit.mapPath, fit.projectPath});
    append(paths, filesNamedBy({fit.resolverCommand, fit.resolverFolder}));
    namedInputs_.clear();
    for (const std::string& path : paths) {
        namedInputs_.insert(QFileInfo(QString::fromStdString(path)).absoluteFilePath().toStdString());
    }
    inputs_.watch(std::move(paths));
    checkIsDue_ = false;
}

bool GameWatch::changedDuringCheck() const {
    return std::ranges::any_of(inputs_.changedFiles(),
                               [this](const std::string& file) { return mattersToCheck(file); });
}

/// Notes and reports are saved among the hands, and must not set off the check that saves them again.
bool GameWatch::mattersToCheck(const std::string& file) const {
    static const QStringList dataSuffixes{"json", "jsonl", "ndjson", "cascade", "gz"};
    const QString suffix = QFileInfo(QString::fromStdString(file)).suffix();
    if (namedInputs_.contains(file) || dataSuffixes.contains(suffix, Qt::CaseInsensitive)) {
        return true;
    }
    if (suffix == "cascade-notes") {
        return false;
    }
    const auto opened = openForReading(file);
    const std::string head = opened ? headOf(**opened) : "";
    return !opened || showsHands(head) || obstacleIn(head);
}

void GameWatch::followSources(const GameFit& fit) {
    resolverFiles_ = filesNamedBy({fit.resolverCommand, fit.resolverFolder});
    if (fit.sourcePaths != sourcePaths_ || fit.buildCommand != buildCommand_) {
        buildCommand_ = fit.buildCommand;
        sourcePaths_ = fit.sourcePaths;
        sources_.watch(sourcePaths_);
        buildIsDue_ = !buildCommand_.empty();
    }
}

std::vector<std::string> GameWatch::editedSources() const {
    return filtered(sources_.changedFiles(), [](const std::string& file) { return !file.ends_with('~'); });
}

void GameWatch::beginBuild() {
    sources_.watch(sourcePaths_);
    building_ = true;
    buildIsDue_ = false;
}

/// A build may itself write among the sources, and must not set itself off for ever. So the resolver does not
/// count, and neither does a file that has come out just as it did in the last build.
void GameWatch::endBuild() {
    const std::vector<std::string> edited = editedSources();
    sources_.watch(sourcePaths_);
    const auto earlier = std::exchange(changedInBuild_, {});
    for (const std::string& file : edited) {
        const size_t content = std::hash<std::string>()(readSmallFile(file).value_or(""));
        changedInBuild_[file] = content;
        const bool sameAgain = earlier.contains(file) && earlier.at(file) == content;
        const bool isTheProgram =
            contains(resolverFiles_, file) && QFileInfo(QString::fromStdString(file)).isExecutable();
        buildIsDue_ |= !sameAgain && !isTheProgram;
    }
    building_ = false;
}

} // namespace cascade
