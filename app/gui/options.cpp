#include "app/gui/options.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <QStringList>

namespace cascade::gui {
namespace {

QSize sizeFrom(const std::string& text) {
    const QStringList sides = QString::fromStdString(text).toLower().split('x');
    const QSize size(sides.value(0).toInt(), sides.value(1).toInt());
    return sides.size() == 2 && size == size.expandedTo({200, 200}).boundedTo({8000, 8000}) ? size : QSize();
}

} // namespace

tl::expected<Options, int> parseOptions(int argc, char** argv) {
    Options options;
    GameFit& fit = options.fit;
    std::string amounts;
    std::string size;
    std::string theme;
    CLI::App program("Step through recorded hands and see where their tracks diverge.", "cascade-gui");
    program.set_version_flag("--version", "cascade-gui " CASCADE_VERSION);
    program.footer("Examples:\n"
                   "  cascade-gui run.cascade --rules rules.json\n"
                   "  cascade-gui reports/ --hand run-7/hand-12 --event 9\n"
                   "  cascade-gui run.cascade --theme dark --size 1280x720 --screenshot run.png");
    program.add_option("FILE", options.paths, "Files or folders of hands; - for standard input")
        ->type_name("");
    program.add_option("--hand", options.hand, "Start on this hand, not on the first divergence")
        ->type_name("ID");
    program.add_option("--event", options.event, "Start on this event, counted from 0")
        ->check(CLI::Range(0, 1'000'000).description(""))
        ->type_name("N");
    program
        .add_option("--action", options.actions,
                    "Once loaded, run this action, such as show-what-if; may be repeated")
        ->allow_extra_args(false)
        ->type_name("NAME");
    program.add_option("--screenshot", options.screenshot, "Once loaded, save a picture and exit")
        ->type_name("F.png");
    program.add_option("--size", size, "The window's size, such as 1280x720")
        ->check([](const std::string& text) {
            return sizeFrom(text).isValid() ? "" : "must be like 1280x720, each from 200 to 8000";
        })
        ->type_name("WxH");
    program.add_option("--theme", theme, "Default: the one chosen last")
        ->transform(CLI::IsMember({"system", "light", "dark"}, CLI::ignore_case).description(""))
        ->type_name("light|dark|system");

    CLI::App& game = *program.add_option_group("Fitting your game");
    game.add_option("--rules", fit.rulesPath, "A ruleset, or a folder of them chosen by meta.build")
        ->type_name("PATH");
    game.add_option("--goldens", fit.goldenPaths, "Take each hand's golden from these files, by equal spec")
        ->allow_extra_args(false)
        ->type_name("PATH");
    game.add_option("--amounts", amounts, "recorded: take each effect's amounts from the harness track")
        ->transform(CLI::IsMember({"spec", "recorded"}, CLI::ignore_case).description(""))
        ->type_name("spec|recorded");
    game.add_option("--map", fit.mapPath, "Rename the game's own fields, event types and values")
        ->type_name("FILE");
    game.add_option("--resolver", fit.resolverCommand, "Run the game's resolver in place of ours")
        ->type_name("CMD");
    game.add_option("--resolver-timeout", fit.resolverTimeoutSeconds,
                    "Seconds to wait for one answer (default 15)")
        ->check(CLI::Range(0.01, 86400.0).description(""))
        ->type_name("S");
    game.add_flag("--exact", fit.compare.exact, "Doubles must have equal bits, not agree within 1e-9");
    game.add_flag("--strict-timing", fit.compare.strictTiming, "A beat that runs long is a divergence");
    try {
        program.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return tl::unexpected(program.exit(error) == 0 ? 0 : troubleStatus);
    }
    fit.recordedAmounts = amounts == "recorded";
    options.size = sizeFrom(size);
    if (!theme.empty()) {
        options.theme = theme == "light" ? Theme::Light : theme == "dark" ? Theme::Dark : Theme::System;
    }
    return options;
}

} // namespace cascade::gui
