#include "app/tasks/goldens/blessing.h"

#include "app/tasks/goldens/golden_file.h"
#include "model/text/numbers.h"
#include "recorder/files/atomic_file.h"
#include "recorder/game/command_resolver.h"
#include "recorder/input/input_files.h"

#include <QDir>
#include <fmt/format.h>

#include <list>
#include <unordered_set>

namespace cascade {
namespace {

class Blessing {
public:
    Blessing(const RunComparison& comparison, const Approval& approval, const BlessOptions& options,
             const Pass& pass)
        : comparison_(comparison), approval_(approval), options_(options), pass_(pass),
          run_(*comparison.runs.a), inOtherFiles_(comparison.runs.sides.a.settings.goldens != nullptr) {}

    BlessResult run() {
        plan();
        // First, since that reads the hands again, and their files are about to change.
        result_.rules = rulesToApprove(comparison_, approval_, options_.rulesPath);
        const size_t refusals = result_.problems.size();
        rewriteFiles();
        if (unsteady_ > 0) {
            result_.problems.push_back(
                {.cause = counted(unsteady_, "hand was", "hands were") +
                          " not blessed, since the result is no longer the one that was compared. The game "
                          "has changed meanwhile, or its resolver is not pure"});
        }
        if (result_.problems.size() > refusals) {
            result_.rules.files.clear();
        }
        std::erase_if(result_.rules.files, [&](const ApprovedRules::File& file) { return !saved(file); });
        std::ranges::sort(result_.hands);
        return std::move(result_);
    }

private:
    void plan() {
        uint64_t refused = 0;
        std::set<Name> streams;
        for (uint32_t hand = 0; hand < comparison_.hands.size(); ++hand) {
            const GoldenState& golden = comparison_.goldens[hand];
            const HandIndex position = comparison_.hands[hand].pair.a;
            if (golden.current || !approval_.takesSomeOf(comparison_, hand)) {
                continue;
            }
            if (golden.departs && !approval_.byName && !approval_.hand) {
                ++refused;
            } else if (golden.joined != nullptr) {
                editsOf(golden.joined->origin)
                    .try_emplace(golden.joined->origin.ordinal,
                                 GoldenFile::Edit{hand, &golden.joined->track});
            } else if (inOtherFiles_) {
                added_.push_back(hand);
            } else if (const Origin origin = run_.originOf(position);
                       run_.locate(position).block->outline().rereadable) {
                editsOf(origin)[origin.ordinal] = {hand};
            } else if (streams.insert(origin.file).second) {
                result_.problems.push_back(cannotBeRewritten(std::string(origin.file.text())));
            }
        }
        for (const GoldenIndex::Golden* golden :
             options_.prune ? comparison_.unusedGoldens : std::vector<const GoldenIndex::Golden*>()) {
            editsOf(golden->origin)[golden->origin.ordinal] = {std::nullopt, &golden->track};
        }
        if (!added_.empty()) {
            edits_[options_.goldensPath];
        }
        if (refused > 0) {
            refuse(refused);
        }
    }

    GoldenFile::Edits& editsOf(const Origin& origin) {
        const std::string file(origin.file.text());
        const bool takesNewOnes =
            inOtherFiles_ && QFileInfo(QString::fromStdString(file)) ==
                                 QFileInfo(QString::fromStdString(options_.goldensPath));
        return edits_[takesNewOnes ? options_.goldensPath : file];
    }

    void refuse(uint64_t hands) {
        result_.problems.push_back(
            {.cause = fmt::format(
                 "{} blessed, since the game's resolver breaks the steps or the rules there. If that is "
                 "meant, name each change with --cause, or give --cause all",
                 counted(hands, "hand") +
                     (options_.dryRun ? " would not be" : (hands == 1 ? " was not" : " were not"))),
             .severity = options_.dryRun ? Problem::Severity::Warning : Problem::Severity::Error});
    }

    std::vector<NewGoldenHand> goldensFor(std::span<const uint32_t> hands) {
        std::vector<NewGoldenHand> goldens = newGoldensFor(comparison_, approval_, hands);
        for (size_t i = 0; i < hands.size(); ++i) {
            const bool made = goldens[i].hand.trackCount() > 0;
            if (goldens[i].unsteady) {
                ++unsteady_;
            } else if (!approval_.takesAllOf(comparison_, hands[i])) {
                ++(made ? result_.inPart : result_.entangled);
            }
            if (made) {
                result_.hands.push_back(hands[i]);
            }
        }
        return goldens;
    }

    void addNewHands(GoldenFile& file) {
        constexpr size_t handsAtOnce = 1024;
        std::unordered_set<size_t> specs;
        for (size_t first = 0; first < added_.size() && !isCancelled(pass_); first += handsAtOnce) {
            for (const auto& [hand, unsteady] :
                 goldensFor(std::span(added_).subspan(first, std::min(handsAtOnce, added_.size() - first)))) {
                // A golden is found by its spec, so one does for all the hands that share it.
                if (hand.trackCount() > 0 &&
                    specs.insert(std::hash<std::string>()(identityOf(hand.spec))).second) {
                    file.add(hand);
                }
            }
        }
    }

    FileStamp stampOf(const std::string& path) const {
        if (options_.asFirstRead.contains(path)) {
            return options_.asFirstRead.at(path);
        }
        return inOtherFiles_ ? FileStamp::of(path) : run_.stampOf(path);
    }

    void rewriteFiles() {
        const CheckSettings& settings = comparison_.runs.sides.b.settings;
        const GoldenFile::Source source = [&](std::span<const uint32_t> hands) {
            return mapped(goldensFor(hands), [](const NewGoldenHand& own) {
                const Track* golden = own.hand.track(TrackId::Golden);
                return golden != nullptr ? std::optional(*golden) : std::nullopt;
            });
        };
        // Nothing is saved before the resolver's answers are confirmed, which ends its process; and each file
        // that waits is open.
        constexpr size_t mostWaiting = 100;
        std::list<GoldenFile> waiting;
        for (const auto& [path, edits] : edits_) {
            const bool adds = !added_.empty() && path == options_.goldensPath;
            const bool drops = std::ranges::any_of(edits, [](const auto& own) { return !own.second.hand; });
            GoldenFile& file = waiting.emplace_back(path, stampOf(path), adds || drops, options_.dryRun);
            file.edit(edits, source, pass_);
            if (adds) {
                addNewHands(file);
            }
            if (waiting.size() == mostWaiting || path == edits_.rbegin()->first) {
                save(std::exchange(waiting, {}), confirmAnswers(settings));
            }
        }
    }

    void save(std::list<GoldenFile> files, const OrProblem<void>& answersHold) {
        if (!answersHold) {
            result_.problems.push_back(answersHold.error());
        }
        for (GoldenFile& file : files) {
            const OrProblem<void> done =
                !answersHold         ? problemWith(file.path(),
                                                   "was left alone, since the resolver's answers cannot be trusted")
                : isCancelled(pass_) ? problemWith(file.path(), "was left alone, since the work was stopped")
                                     : file.save();
            if (!done) {
                result_.problems.push_back(done.error());
            } else if (file.written() + file.dropped() > 0) {
                result_.files.push_back({file.path(), file.written(), file.dropped()});
            }
        }
    }

    bool saved(const ApprovedRules::File& rules) {
        const OrProblem<void> done =
            options_.dryRun ? OrProblem<void>()
                            : AtomicFile::create(rules.path, Existing::Replace, rules.asRead)
                                  .and_then([&](AtomicFile file) {
                                      return file.write(rules.text).and_then([&] { return file.commit(); });
                                  });
        if (!done) {
            result_.problems.push_back(done.error());
        }
        return done.has_value();
    }

    const RunComparison& comparison_;
    const Approval& approval_;
    const BlessOptions& options_;
    const Pass& pass_;
    const StoredRun& run_;
    bool inOtherFiles_;
    std::map<std::string, GoldenFile::Edits> edits_;
    std::vector<uint32_t> added_;
    uint64_t unsteady_ = 0;
    BlessResult result_;
};

} // namespace

uint64_t BlessResult::blessed() const {
    uint64_t goldens = 0;
    for (const File& file : files) {
        goldens += file.written;
    }
    return goldens;
}

std::vector<std::string> BlessResult::remarks() const {
    std::vector<std::string> lines;
    for (const ApprovedRules::File& file : rules.files) {
        for (const std::string& change : file.changes) {
            lines.push_back(fmt::format("{}: {}", file.path, change));
        }
    }
    append(lines, rules.shortfalls);
    if (inPart > 0) {
        lines.push_back(counted(inPart, "hand has", "hands have") +
                        " another cause too, and took the accepted ones alone.");
    }
    if (entangled > 0) {
        lines.push_back(counted(entangled, "hand has", "hands have") +
                        " another cause too, which could not be taken apart from the accepted ones. Come "
                        "back to that once the other is settled.");
    }
    return lines;
}

BlessResult bless(const RunComparison& comparison, const Approval& approval, const BlessOptions& options,
                  Pass pass) {
    pass.settings = comparison.runs.sides.b.settings;
    return Blessing(comparison, approval, options, pass).run();
}

std::map<std::string, FileStamp> stampsOf(const std::vector<std::string>& paths) {
    std::map<std::string, FileStamp> stamps;
    std::vector<Problem> reportedLater;
    for (const std::string& path : expandFolders(paths, reportedLater)) {
        stamps[path] = FileStamp::of(path);
    }
    return stamps;
}

std::string fileForNewGoldens(const std::vector<std::string>& goldenPaths) {
    const QDir folder(QString::fromStdString(goldenPaths.front()));
    return folder.exists() ? folder.filePath("goldens.jsonl").toStdString() : goldenPaths.front();
}

} // namespace cascade
