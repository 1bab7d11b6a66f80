#include "model/laws/law_words.h"
#include "model/learn/inference_steps.h"
#include "model/rules/binding.h"
#include "model/text/numbers.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace cascade {
namespace {

/// As for a rule, the sentence comes first or last.
Inference inferenceOn(Name owner, const std::vector<LearnedLaw>& all, std::span<const LawPtr> written) {
    const LearnedLaw& worst = *std::ranges::max_element(
        all, {}, [](const LearnedLaw& own) { return std::pair(own.found(), own.grasp); });
    const std::string cases = counted(worst.cases, owner == ofTheHand() ? "hand" : "step");
    const std::string state = stateName(owner, worst.law);
    Inference inference{fmt::format("{}.{}", lawsSection, owner.text()), certaintyOf(worst.grasp),
                        fmt::format("{} ({})", sentenceOf(written), cases), finePrintOf(written)};
    if (!worst.found()) {
        inference.detail = fmt::format(
            "no law {} {} of {}", worst.grasp == Grasp::TooRare ? "can be told from" : "fits", cases, state);
    } else if (worst.grasp == Grasp::Contradicted) {
        inference.detail = fmt::format("{} breaks its law in {} of {}, such as {}, which may be a bug; {}",
                                       state, grouped(static_cast<int64_t>(worst.exceptions)), cases,
                                       worst.example, sentenceOf(written));
    }
    return inference;
}

} // namespace

void inferLaws(std::vector<LawSighting> hands, const SideBySide& sideBySide, Calibration& into) {
    forEachHand(hands.size(), sideBySide, [&](size_t i) {
        std::vector<BindingNote> notes;
        hands[i].hand.rules = &into.rules;
        std::ignore = cascade::bind(hands[i].hand.spec, into.rules, notes);
    });
    std::map<Name, std::vector<LearnedLaw>> byOwner;
    for (LearnedLaw& learned : learnLaws(hands, sideBySide)) {
        byOwner[learned.owner].push_back(std::move(learned));
    }
    for (const auto& [owner, all] : byOwner) {
        for (const LearnedLaw& learned : filtered(all, std::mem_fn(&LearnedLaw::found))) {
            into.rules.laws[owner].push_back(std::make_shared<const Law>(learned.law));
        }
        into.inferences.push_back(inferenceOn(owner, all, lawsOf(into.rules, owner)));
    }
}

} // namespace cascade
