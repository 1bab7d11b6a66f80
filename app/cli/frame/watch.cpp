#include "app/cli/frame/watch.h"

#include "app/tasks/pipeline/settle_profile.h"
#include "app/tasks/watch/game_watch.h"
#include "app/tasks/watch/what_moved.h"
#include "model/features/filter/filter.h"
#include "model/scoring/lists.h"
#include "model/text/spelling.h"
#include "recorder/game/build_command.h"
#include "recorder/input/stream_copy.h"

#include <QEventLoop>
#include <QTime>
#include <fmt/format.h>

namespace cascade::cli {
namespace {

class Watchable : public Command {
public:
    Watchable(CommandMaker make, News news) : make_(make), news_(news), once_(make()) {}

    Usage declare() override {
        Usage usage = once_->declare();
        for (Option& option : usage.options) {
            option.reader.take = [this, plain = option](const std::string& value) {
                given_.emplace_back(plain, value);
                return plain.reader.take(value);
            };
        }
        usage.addFlag("--watch", "Build and run again whenever the game, the rules or the hands change",
                      watches_);
        return usage;
    }

    Exit run(Console& console) override {
        if (!watches_) {
            return once_->run(console);
        }
        readSharedOptions();
        if (const std::string* stream = firstWhere(inputs_, isStream)) {
            console.report(
                {.place = "--watch", .cause = *stream + " can be read only once; give a file or a folder"});
            return Exit::Trouble;
        }
        auto fit = buildableFit(console);
        if (!fit) {
            return Exit::Trouble;
        }
        QEventLoop waiting;
        GameWatch watch([&waiting] { waiting.quit(); });
        for (bool usable = true;;) {
            if (usable) {
                watch.followSources(*fit);
            }
            const bool built = usable && buildIfDue(*fit, watch, console);
            watch.beginCheck(*fit, inputs_);
            if (built) {
                runAfresh(*fit, watch);
            }
            console.remark("Watching for changes. Ctrl+C ends it.");
            if (!console.flush()) {
                return Exit::Trouble;
            }
            waiting.exec();
            console.remark(fmt::format("\n--- {} ---", QTime::currentTime().toString().toStdString()));
            // While the project file cannot be used, what it named before is still watched.
            const auto now = buildableFit(console);
            usable = now.has_value();
            fit = usable ? now : fit;
        }
    }

private:
    void giveAgain(const Usage& usage) const {
        for (const auto& [given, value] : given_) {
            for (const Option& option : usage.options) {
                if (option.names == given.names) {
                    // It was taken once already.
                    std::ignore = option.reader.take(value);
                }
            }
        }
    }

    void readSharedOptions() {
        Usage shared;
        options_.declareFit(shared, judgingOptions);
        options_.declareWhere(shared);
        options_.declareJson(shared, "");
        giveAgain(shared);
        for (const auto& [option, value] : given_) {
            if (option.positional()) {
                options_.paths.push_back(value);
            }
            if (option.positional() || option.valueName == "PATH") {
                inputs_.push_back(value);
            } else if (option.valueName == "CMD") {
                append(inputs_, filesNamedBy({value}));
            }
        }
    }

    std::optional<GameFit> buildableFit(Console& console) const {
        auto fit = options_.settleFit(console);
        if (fit && !fit->unapprovedBuild.empty()) {
            console.report({.cause = fit->projectPath + " asks to run a build that you have not approved: " +
                                     fit->unapprovedBuild + ". If you trust it, run cascade allow"});
            return std::nullopt;
        }
        return fit;
    }

    /// False while the last build is one that failed.
    bool buildIfDue(const GameFit& fit, GameWatch& watch, Console& console) {
        const std::atomic<bool> never = false;
        while (watch.buildIsDue() && !fit.buildCommand.empty()) {
            console.remark(printable("Building: " + fit.buildCommand));
            watch.beginBuild();
            failure_ = runBuild(buildOf(fit), never);
            watch.endBuild();
        }
        if (!failure_ || fit.buildCommand.empty()) {
            return true;
        }
        console.remark(failure_->output);
        console.report({.cause = "the build " + failure_->how +
                                 ", so nothing was checked, and earlier verdicts are stale"});
        return false;
    }

    /// A command and its console both keep what one run has done.
    void runAfresh(const GameFit& fit, const GameWatch& watch) {
        Console console;
        const std::unique_ptr<Command> command = make_();
        giveAgain(command->declare());
        command->run(console);
        const bool sound = console.confirm();
        console.flush();
        const auto pass =
            sound && news_ == News::WhatMoved && !watch.changedDuringCheck() ? quietPass(fit) : std::nullopt;
        if (!pass) {
            return;
        }
        std::optional<CheckStamp> stamp = stampCheck(*pass);
        if (const std::string moved = watch.changedDuringCheck() ? "" : history_.add(std::move(stamp));
            !moved.empty()) {
            const Paint paint = options_.json ? Paint{} : console.paint();
            console.summarise(options_.json, paint(Tone::Strong, printable(moved)));
        }
    }

    /// The command has said what there is to say about the options, and why they cannot be used.
    std::optional<Pass> quietPass(const GameFit& fit) const {
        std::vector<Problem> warnings;
        const auto settings = loadSettings(fit, warnings);
        const auto filter = Filter::parse(options_.where);
        if (!settings || !filter || !fit.unapprovedResolver.empty()) {
            return std::nullopt;
        }
        Pass pass{.paths = options_.paths, .settings = *settings, .threads = options_.threads};
        pass.where = [filter = *filter](const Evaluation& evaluation) {
            return filter.empty() || filter.matches(evaluation);
        };
        settleProfile(pass);
        return pass;
    }

    CommandMaker make_;
    News news_;
    /// It declares the options, and runs if there is no --watch.
    std::unique_ptr<Command> once_;
    std::vector<std::pair<Option, std::string>> given_;
    bool watches_ = false;
    HandOptions options_;
    std::vector<std::string> inputs_;
    std::optional<BuildFailure> failure_;
    CheckHistory history_;
};

} // namespace

std::unique_ptr<Command> watchable(CommandMaker make, News news) {
    return std::make_unique<Watchable>(make, news);
}

} // namespace cascade::cli
