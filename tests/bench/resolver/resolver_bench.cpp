// Prints the hands that one thread resolves in a second, events and all, from specs in memory.
#include "app/tasks/options/game_fit.h"
#include "app/tasks/pipeline/pipeline.h"
#include "model/rules/resolver.h"

#include <fmt/format.h>

#include <chrono>

int main(int argc, char** argv) {
    using namespace cascade;
    using Clock = std::chrono::steady_clock;
    // As many as the Dart programs take.
    constexpr size_t mostSpecs = 10'000;
    std::vector<HandSpec> specs;
    std::atomic<bool> enough = false;
    runPass<std::vector<HandSpec>>(
        {.paths = {argv + 1, argv + argc},
         .settings = {.rules = {.given = {demoRuleset()}}},
         .depth = Depth::Bind,
         .cancelled = &enough},
        [](const Evaluation& evaluation, std::vector<HandSpec>& part) {
            part.push_back(evaluation.hand.spec);
        },
        [&](const std::vector<HandSpec>& part, const Block&) {
            specs.insert(specs.end(), part.begin(), part.end());
            enough = specs.size() >= mostSpecs;
        });
    if (specs.empty()) {
        fmt::print(stderr, "usage: resolver_bench FILE, with hands in it\n");
        return 2;
    }
    specs.resize(std::min(specs.size(), mostSpecs));

    const Conventions conventions;
    Events events;
    double hands = 0;
    size_t produced = 0;
    const auto start = Clock::now();
    while (Clock::now() - start < std::chrono::seconds(2)) {
        for (const HandSpec& spec : specs) {
            produced += resolve(spec, conventions, events) ? events.size() : 0;
        }
        hands += static_cast<double>(specs.size());
    }
    const std::chrono::duration<double> took = Clock::now() - start;
    fmt::print("{:.0f} hands/s, {:.1f} events/hand\n", hands / took.count(),
               static_cast<double>(produced) / hands);
}
