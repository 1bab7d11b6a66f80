#include "app/gui/options.h"

#include "app/tasks/options/arguments.h"
#include "app/tasks/options/fit_arguments.h"
#include "app/tasks/options/project_file.h"
#include "model/text/spelling.h"

#include <QStringList>

#include <iostream>

namespace cascade::gui {
namespace {

OptionReader sizeInto(QSize& size) {
    return {[&size](const std::string& text) -> tl::expected<void, std::string> {
        const QStringList sides = QString::fromStdString(text).toLower().split('x');
        size = QSize(sides.value(0).toInt(), sides.value(1).toInt());
        if (sides.size() != 2 || size != size.expandedTo({200, 200}).boundedTo({8000, 8000})) {
            return tl::unexpected<std::string>("must be like 1280x720, each from 200 to 8000");
        }
        return {};
    }};
}

} // namespace

tl::expected<Options, int> parseOptions(int argc, char** argv) {
    static constexpr std::array<std::string_view, 3> themeNames{"system", "light", "dark"};
    static constexpr std::array themes{Theme::System, Theme::Light, Theme::Dark};
    Options options;
    Usage usage{"cascade-gui", "Step through recorded hands and see where their tracks diverge.",
                "Examples:\n"
                "  cascade-gui run.cascade --rules rules.json\n"
                "  cascade-gui reports/ --hand run-7/hand-12 --event 9\n"
                "  cascade-gui run.cascade --theme dark --size 1280x720 --screenshot run.png"};
    usage.add("FILE", "", "Files or folders of hands, or - for standard input. Default: those open last",
              eachInto(options.paths));
    usage.add("--hand", "ID", "Start on this hand, not on the first divergence", textInto(options.hand));
    usage.add("--event", "N", "Start on this event, counted from 0",
              wholeNumberOf(0, 1'000'000, [&](uint64_t event) { options.event = static_cast<int>(event); }));
    usage.add("--action", "NAME", "Once loaded, run this action, such as show-what-if; may be repeated",
              eachInto(options.actions));
    usage.add("--screenshot", "F.png", "Once loaded, save a picture and exit", textInto(options.screenshot));
    usage.add("--size", "WxH", "The window's size, such as 1280x720", sizeInto(options.size));
    usage.add("--theme", "light|dark|system", "Default: the one chosen last",
              choiceOf(themeNames, [&](size_t theme) { options.theme = themes[theme]; }));
    FitArguments fit;
    const size_t ownOptions = usage.options.size();
    fit.declare(usage, allFitOptions);
    bool fitGiven = false;
    for (Option& option : std::span(usage.options).subspan(ownOptions)) {
        option.reader.take = [&fitGiven, take = option.reader.take](const std::string& text) {
            fitGiven = true;
            return take(text);
        };
    }

    const ParsedArguments parsed = parseArguments(usage, {argv, static_cast<size_t>(argc)});
    if (!parsed.answer.empty()) {
        std::cout << parsed.answer;
        return tl::unexpected(0);
    }
    if (!parsed.error.empty()) {
        std::cerr << "cascade-gui: " << printable(parsed.error) << " (see cascade-gui --help)\n";
        return tl::unexpected(troubleStatus);
    }
    if (const auto project = takeProjectFile(options.paths)) {
        fit.open(*project);
    }
    const auto settled = fit.settle();
    if (!settled) {
        std::cerr << "cascade-gui: " << printable(settled.error().text()) << '\n';
        return tl::unexpected(troubleStatus);
    }
    options.fit = *settled;
    options.resumes = options.paths.empty() && !fitGiven && !options.hand && options.screenshot.empty();
    return options;
}

} // namespace cascade::gui
