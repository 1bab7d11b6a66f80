#include "app/tasks/options/fit_options.h"

namespace cascade {

std::vector<Option> fitOptionsInto(GameFit& fit) {
    static constexpr std::array<std::string_view, 2> amountSources{"spec", "recorded"};
    return {
        {"--rules", "PATH", "A ruleset, a folder of them chosen by meta.build, or demo",
         textInto(fit.rulesPath)},
        {"--map", "FILE", "Rename your game's fields, event types and values while reading",
         textInto(fit.mapPath)},
        {"--resolver", "CMD", "Score with your game's resolver, run by this shell command",
         textInto(fit.resolverCommand)},
        {"--resolver-timeout", "S", "Seconds to wait for one answer (default 15)",
         numberOf(0.01, 86400, [&fit](double seconds) { fit.resolverTimeoutSeconds = seconds; })},
        {"--amounts", "spec|recorded", "recorded: take each effect's amounts from the harness track",
         choiceOf(amountSources, [&fit](size_t source) { fit.recordedAmounts = source == 1; })},
        {"--goldens", "PATH", "Take each hand's golden from these files, by equal spec",
         eachInto(fit.goldenPaths)},
        {"--exact", "", "Doubles must have equal bits, not agree within 1e-9", flagInto(fit.compare.exact)},
        {"--strict-timing", "", "A beat that runs long is a divergence", flagInto(fit.compare.strictTiming)},
        {"--template", "FILE",
         "A Mustache template for exported tests, with your game's constructors; or example",
         textInto(fit.templatePath)},
    };
}

} // namespace cascade
