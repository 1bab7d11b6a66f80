#include "app/tasks/pipeline/find_hand.h"

#include "model/text/numbers.h"
#include "model/text/spelling.h"

#include <fmt/format.h>

#include <utility>

namespace cascade {

OrProblem<Evaluation> findHand(Pass pass, const std::string& id, bool (*bearable)(const Evaluation&)) {
    constexpr size_t mostSuggested = 10'000;
    struct Sightings {
        std::optional<Evaluation> match;
        std::vector<std::string> names;
        uint64_t matches = 0;
        Origin last;
    };
    Sightings all;
    std::atomic<bool> ambiguous = false;
    std::vector<Problem> errors;
    const Depth depth = std::exchange(pass.depth, Depth::Decode);
    pass.cancelled = &ambiguous;
    ProblemGate gate(pass.onProblem);
    // Other hands' troubles matter only if this one is not found.
    pass.onProblem = [&](const Problem& problem) {
        if (problem.isError() && errors.size() < 20) {
            errors.push_back(problem);
        }
    };
    const PassResult result = runPass<Sightings>(
        pass,
        [&](const Evaluation& evaluation, Sightings& part) {
            part.names.push_back(evaluation.hand.displayName());
            const Origin& origin = evaluation.hand.origin;
            if (id.empty() || part.names.back() == id ||
                (id.starts_with(origin.file.text()) && origin.text() == id)) {
                part.last = origin;
                if (part.matches++ == 0) {
                    part.match = evaluation;
                }
            }
        },
        [&](Sightings& part, const Block&) {
            if (!all.match) {
                all.match = std::move(part.match);
            }
            if (all.names.size() < mostSuggested) {
                all.names.insert(all.names.end(), part.names.begin(), part.names.end());
            }
            all.matches += part.matches;
            all.last = part.matches > 0 ? part.last : all.last;
            ambiguous = id.empty() && all.matches > 1;
        });
    if (!all.match || (id.empty() && result.records > 1)) {
        gate.admit(errors);
        const std::vector<std::string_view> names(all.names.begin(), all.names.end());
        return problemWith(
            "", result.records == 0 ? "no hands were found"
                : id.empty()
                    ? fmt::format("there are several hands; choose one with --id, such as \"{}\"", names[0])
                    : fmt::format("no hand has the id \"{}\"{}", id, didYouMean(id, names)));
    }
    if (all.matches > 1) {
        gate.admit(
            {{all.match->hand.origin.text(), "",
              fmt::format("{} have the id \"{}\", and this is the first; --id also takes a place, such as {}",
                          counted(all.matches, "hand"), id, all.last.text()),
              Problem::Severity::Warning}});
    }
    evaluate(std::span(&*all.match, 1), pass.settings, depth);
    if (all.match->error && (bearable == nullptr || !bearable(*all.match))) {
        return tl::unexpected(problemOf(*all.match));
    }
    gate.admit(warningsAbout(*all.match));
    return std::move(*all.match);
}

std::vector<Origin> originsWhere(const Pass& pass, const std::function<bool(Evaluation&)>& wanted) {
    std::vector<Origin> all;
    runPass<std::vector<Origin>>(
        pass,
        [&](Evaluation& evaluation, std::vector<Origin>& part) {
            if (wanted(evaluation)) {
                part.push_back(evaluation.hand.origin);
            }
        },
        [&](const std::vector<Origin>& part, const Block&) {
            all.insert(all.end(), part.begin(), part.end());
        });
    return all;
}

} // namespace cascade
