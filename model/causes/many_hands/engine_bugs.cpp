#include "model/causes/many_hands/engine_bugs.h"

#include "model/laws/law_words.h"
#include "model/text/spelling.h"
#include "model/words/verdict_words.h"

#include <fmt/format.h>

namespace cascade {
namespace {

/// What the engine knew when it made the step, and how the hand after it was recorded.
std::set<std::string> flagsIn(const HandSpec& earlier, const Meta* later) {
    std::set<std::string> flags;
    for (const auto& [name, value] : earlier.runState) {
        if (value == StateValue{true}) {
            flags.insert(name);
        }
    }
    for (const auto& [key, text] : later != nullptr ? later->entries : Meta().entries) {
        if (text == "true") {
            flags.insert("meta." + key);
        }
    }
    return flags;
}

void addTo(EngineBugs::Kind& kind, const EngineBugs::Kind& more) {
    if (kind.cases.empty()) {
        kind = more;
        return;
    }
    append(kind.cases, more.cases);
    kind.outcomes |= more.outcomes;
    std::erase_if(kind.flags, [&](const std::string& flag) { return !more.flags.contains(flag); });
}

/// A fitted slip has to fit two breaches, unless it only says what was seen.
Slip commonestSlip(const EngineBugs::Kinds& kinds) {
    std::map<Slip, size_t> fits;
    for (const auto& [slips, kind] : kinds) {
        for (const Slip& slip : std::span(slips).first(slips.size() - 1)) {
            fits[slip] += kind.cases.size();
        }
    }
    std::erase_if(
        fits, [](const auto& entry) { return entry.first.kind == Slip::Kind::OffBy && entry.second < 2; });
    return fits.empty()
               ? Slip()
               : std::ranges::max_element(fits, {}, [](const auto& entry) { return entry.second; })->first;
}

/// Those that most hands lack.
std::string flagWords(const EngineBugs::Kind& kind,
                      std::span<const std::shared_ptr<const Evaluation>> sample) {
    const auto rare = filtered(kind.flags, [&](const std::string& flag) {
        const auto with = std::ranges::count_if(sample, [&](const auto& own) {
            return flagsIn(own->hand.spec, own->hand.meta.get()).contains(flag);
        });
        return with * 2 <= std::ssize(sample);
    });
    return rare.empty()
               ? ""
               : fmt::format(", {} with {}", kind.cases.size() > 1 ? "always" : "here", listed(rare));
}

} // namespace

void EngineBugs::add(const std::shared_ptr<const Evaluation>& hand, uint32_t index) {
    for (const Ruling& breach : hand->verdict.breaches) {
        const HandSpec& earlier = breach.earlier ? breach.earlier->spec : hand->hand.spec;
        addTo(byLaw_[{breach.owner, breach.law->state}][slipsIn(breach)],
              {{index}, {earlier.outcome}, flagsIn(earlier, hand->hand.meta.get()), hand, breach});
    }
}

std::vector<TriageGroup> EngineBugs::groups(std::span<const std::shared_ptr<const Evaluation>> sample) const {
    std::vector<TriageGroup> groups;
    for (auto [law, left] : byLaw_) {
        const size_t first = groups.size();
        while (!left.empty()) {
            const Slip slip = commonestSlip(left);
            Kind all;
            std::vector<Slip> rivals;
            std::erase_if(left, [&](const auto& entry) {
                const bool fits = contains(entry.first, slip);
                if (fits) {
                    rivals = filtered(all.cases.empty() ? entry.first : rivals, [&](const Slip& other) {
                        return other != slip && other != Slip() && slip != Slip() &&
                               contains(entry.first, other);
                    });
                    addTo(all, entry.second);
                }
                return fits;
            });
            const auto wordsOf = [&](const Slip& own) { return slipWords(own, all.breach, all.outcomes); };
            // A move that counts something has slips that we do not know, such as counting the wrong cards,
            // and in a step or two they look like these.
            const Move* due = all.breach.move;
            const bool mayMiscount = due != nullptr && due->amount.per &&
                                     (all.cases.size() <= 2 || groups.size() > first || !left.empty());
            const bool borneOut =
                rivals.empty() && !mayMiscount &&
                (!slip.fitted() || (all.cases.size() > 2 && slip.kind != Slip::Kind::OtherClass));
            TriageGroup& group = groups.emplace_back(TriageGroup{
                .key = fmt::format("engine/{}/{}/{}", law.first.text(), law.second.text(), slip.key()),
                .cause = wordsOf(slip) + flagWords(all, sample),
                .plainCause = wordsOf(slip),
                .culprit = Culprit::Engine,
                .standing = slip == Slip() ? Standing::Unexplained
                                           : (borneOut ? Standing::Explained : Standing::Candidate),
                .cases = all.cases,
                .alternatives = mapped(rivals, wordsOf),
                .remark = fmt::format("By its law, {}.", sentenceOf(*all.breach.law)),
                .example = all.example});
            group.seen = capitalised(describe(all.breach)) + ".";
            std::ranges::sort(group.cases);
            if (const Name id = all.breach.subject(); !id.empty()) {
                group.subject = {tenureOf(all.example->hand.spec, id).seat.place, id};
            }
        }
    }
    return groups;
}

} // namespace cascade
