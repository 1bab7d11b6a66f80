#include "model/causes/many_hands/group_words.h"

#include "model/causes/faults/catalog.h"
#include "model/causes/many_hands/reach.h"
#include "model/rules/rule_words.h"
#include "model/text/numbers.h"
#include "model/text/spelling.h"
#include "model/words/divergence_words.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

namespace cascade {
namespace {

std::string seenIn(const Evaluation& hand, Culprit culprit) {
    const PairResult& pair = *hand.verdict.evidenceAgainst(culprit);
    return capitalised(
               describe(firstCause(pair.comparison), hand.trackOf(pair.against), hand.trackOf(pair.track))) +
           ".";
}

class GroupWriter {
public:
    GroupWriter(const GroupEvidence& evidence, TriageGroup& group)
        : on_(evidence), group_(group), index_(evidence.attribution.causes[0]),
          cause_(evidence.book.causes[index_]), shared_(evidence.members.front()->sharedTraits) {
        for (const Signature* member : on_.members) {
            keepShared(shared_, member->sharedTraits);
        }
    }

    void run() {
        group_.key = cause_.key;
        group_.subject = cause_.subject;
        group_.undecided =
            std::ranges::all_of(on_.members, [](const Signature* own) { return own->diagnosis.undecided; });
        const Signature& example = takeExample();
        group_.seen = seenIn(*example.example, example.diagnosis.culprit);
        if (!cause_.fault) {
            describeUnexplained(example);
        } else if (on_.attribution.causes.size() > 1) {
            describeEitherOr();
        } else {
            describeFault();
        }
        if (group_.culprit == Culprit::Golden && example.example->leftItsGolden()) {
            remarks_.emplace_back("That is said of the golden, which the game no longer gives. bless "
                                  "--dry-run says what changed.");
        }
        group_.remark = fmt::format("{}", fmt::join(remarks_, " "));
    }

private:
    const Signature& takeExample() {
        const auto size = [](const Signature* own) {
            return std::pair(own->accounts[own->chosen].size(), own->example->events.size());
        };
        const Signature& best =
            **std::ranges::min_element(on_.members, [&](auto* a, auto* b) { return size(a) < size(b); });
        group_.example = best.example;
        group_.exampleFaults = cause_.fault ? best.diagnosis.fits[best.chosen] : Hypothesis();
        return best;
    }

    std::vector<const HandTraits*> healthyTraits() const {
        std::vector<const HandTraits*> healthy;
        for (size_t hand = 0; hand < on_.sample.size(); ++hand) {
            const bool comparable = !cause_.subject || contains(on_.traits[hand], subjectTrait());
            // A hand that scores nothing gives most bugs no chance to show.
            if (comparable && isHealthy(*on_.sample[hand], cause_.culprit) &&
                on_.sample[hand]->events.size() > 1) {
                healthy.push_back(&on_.traits[hand]);
            }
        }
        return healthy;
    }

    HandTrait subjectTrait() const {
        return {HandTrait::Kind::Effect, static_cast<int32_t>(cause_.subject->place), cause_.subject->id};
    }

    static std::string listOf(HandTraits traits) {
        traits.resize(std::min<size_t>(traits.size(), 3));
        std::vector<std::string> words;
        std::ranges::transform(traits, std::back_inserter(words), std::mem_fn(&HandTrait::words));
        return listed(words);
    }

    /// The number that nearly all members fit with, each with a value of its own; else nothing.
    std::string varyingNumber() const {
        std::map<std::string, std::pair<std::set<uint32_t>, uint64_t>> byParameter;
        for (const Signature* member : on_.members) {
            const auto fitted = std::ranges::find_if(member->accounts, [&](const Account& account) {
                const FaultPtr& fault = on_.book.causes[account[0]].fault;
                return account.size() == 1 && fault && fault->fitted() && !fault->changesRule();
            });
            if (fitted != member->accounts.end()) {
                auto& [values, hands] = byParameter[on_.book.causes[(*fitted)[0]].fault->parameter()];
                values.insert((*fitted)[0]);
                hands += member->count;
            }
        }
        constexpr size_t beyondDoubt = 32;
        const auto varying = std::ranges::find_if(byParameter, [&](const auto& entry) {
            const auto& [values, hands] = entry.second;
            return values.size() >= beyondDoubt ||
                   (values.size() >= 3 && hands * 4 >= group_.cases.size() * 3);
        });
        return varying != byParameter.end() ? varying->first : "";
    }

    std::string misfiringWords() const {
        std::set<Misfiring> ways;
        for (const Signature* member : on_.members) {
            for (const Suspect& suspect : member->diagnosis.implicated()) {
                if (suspect.subject == cause_.subject) {
                    ways.insert(suspect.how);
                }
            }
        }
        constexpr std::array clauses{"gives other amounts than it should",
                                     "fires where it should not",
                                     "is silent where it should fire",
                                     "is held where cards score too often or too seldom",
                                     "repeats its card too often",
                                     "repeats its card too seldom",
                                     "gives no chips for its repeat",
                                     "gives other chips for its repeat",
                                     "makes other charms fire again for the wrong cards"};
        const auto words =
            mapped(ways, [&](Misfiring how) { return std::string(clauses[static_cast<size_t>(how)]); });
        return effectName(cause_.subject->place, cause_.subject->id) + " " + listed(words, "or");
    }

    void describeUnexplained(const Signature& example) {
        const std::string number = varyingNumber();
        const Symptom& symptom = example.diagnosis.symptom;
        group_.symptom = number.empty() ? std::optional(symptom) : std::nullopt;
        group_.plainCause =
            "unexplained: " +
            (number.empty() ? "it first goes wrong at " + topicOf(symptom.kind, symptom.field, symptom.type)
                            : "each hand needs its own value for " + number);
        group_.cause =
            cause_.subject && number.empty() ? "unexplained: " + misfiringWords() : group_.plainCause;
        if (const HandTraits telling = tellingTraits(shared_, group_.cases.size(), healthyTraits());
            !telling.empty()) {
            group_.cause += ", always " + listOf(telling);
            remarks_.push_back("Most healthy hands are not so.");
        }
    }

    void describeEitherOr() {
        std::vector<std::string> sentences;
        group_.key.clear();
        for (const uint32_t index : on_.attribution.causes) {
            const Cause& own = on_.book.causes[index];
            sentences.push_back(own.fault->sentence());
            group_.key += (group_.key.empty() ? "" : "|") + own.key;
            group_.subject = own.subject == group_.subject ? group_.subject : std::nullopt;
        }
        group_.cause = group_.plainCause = fmt::format("{}", fmt::join(sentences, "; or "));
        remarks_.emplace_back(
            "Other hands show each of these, and either would write exactly these records.");
    }

    void stateRivals() {
        constexpr size_t mostWordings = 2;
        std::vector<std::string> stated{group_.plainCause};
        for (const uint32_t index : on_.standings.wordings(index_)) {
            const Fault& other = *on_.book.causes[index].fault;
            // One that takes more for granted would only say the same at greater length.
            const bool asPlain = other.assumptions() <= cause_.fault->assumptions() + 0.15;
            if (asPlain && !contains(stated, other.sentence()) && stated.size() <= mostWordings) {
                group_.cause += "; or " + stated.emplace_back(other.sentence());
            }
        }
        for (const uint32_t index : on_.standings.rivals(index_)) {
            group_.rivals.push_back(on_.book.causes[index].fault);
            if (const std::string sentence = group_.rivals.back()->sentence(); !contains(stated, sentence)) {
                addOnce(group_.alternatives, sentence);
            }
        }
    }

    /// Healthy hands of the group's own builds speak against the cause, unless it has a condition.
    void narrow() {
        const auto spared =
            mapped(cause_.reach.sparedHands, [&](uint32_t hand) { return &on_.traits[hand]; });
        // How a hand was played has nothing to do with its spec, so for that any healthy hand will do.
        HandTraits ofPlay = shared_;
        std::erase_if(ofPlay, [&](const HandTrait& trait) {
            return trait.kind > HandTrait::Kind::SlowMode || cause_.culprit != Culprit::Ui ||
                   cause_.fault->aboutSlowMode();
        });
        HandTraits& condition = group_.condition =
            tellingTraits(ofPlay, group_.cases.size(), healthyTraits());
        const auto sparedWith = [&] {
            return std::ranges::count_if(spared, [&](const HandTraits* traits) {
                return std::ranges::all_of(condition,
                                           [&](const HandTrait& own) { return contains(*traits, own); });
            });
        };
        if (const HandTraits telling = sparedWith() > 0 && condition.empty()
                                           ? tellingTraits(shared_, group_.cases.size(), spared)
                                           : HandTraits();
            !telling.empty()) {
            condition.push_back(telling.front());
        }
        group_.cause += condition.empty() ? "" : ", but only " + listOf(condition);
        if (const auto against = static_cast<double>(sparedWith()); against > 0) {
            const double scale = cause_.reach.spared / static_cast<double>(cause_.reach.sparedHands.size());
            const auto hands = static_cast<int64_t>(group_.cases.size());
            remarks_.push_back(fmt::format("It shows in {} of {} {} hands where it could.", grouped(hands),
                                           scale > 1 ? "about" : "the",
                                           grouped(hands + std::llround(against * scale))));
        }
    }

    void stateBound() {
        const bool higher = cause_.fault->to > cause_.fault->from;
        double bound = cause_.fault->from;
        for (const Signature* member : on_.members) {
            const auto [least, most] = member->bounds.value_or(std::pair(bound, bound));
            bound = higher ? std::max(bound, most) : std::min(bound, least);
        }
        remarks_.push_back(fmt::format("These hands put it at {} or {}.", grouped(clampToInt(bound)),
                                       higher ? "more" : "less"));
    }

    std::string_view doubtWords() const {
        const Diagnosis& first = on_.members.front()->diagnosis;
        if (first.undecided) {
            return "Amounts are taken on trust here, so the other track may be the wrong one.";
        }
        if (!first.canProve) {
            return "Only the score is known, and a wrong score can fit a fault by luck.";
        }
        return on_.standings.rivals(index_).empty() ? "Too few hands bear it out."
                                                    : "Other faults give these hands too.";
    }

    void describeFault() {
        const Fault& fault = *cause_.fault;
        group_.cause = group_.plainCause = fault.sentence();
        if (fault.changesRule()) {
            group_.ruleBefore = fault.rule->before;
            group_.ruleAfter = fault.rule->after;
        } else if (changesAmount(fault)) {
            group_.ruleBefore = amountWords(static_cast<Gift>(fault.part), {fault.from});
            group_.ruleAfter = amountWords(static_cast<Gift>(fault.part), {fault.to});
        }
        if (cause_.answers > 0 && fault.kind->bend != nullptr) {
            remarks_.push_back(fmt::format("The game's resolver does the same in {} made up to test it.",
                                           counted(cause_.answers, "hand")));
        }
        if (group_.standing == Standing::Candidate) {
            remarks_.emplace_back(doubtWords());
        }
        narrow();
        stateRivals();
        if (boundsThreshold(fault)) {
            stateBound();
        }
    }

    const GroupEvidence& on_;
    TriageGroup& group_;
    uint32_t index_;
    const Cause& cause_;
    HandTraits shared_;
    std::vector<std::string> remarks_;
};

} // namespace

void describeGroup(const GroupEvidence& evidence, TriageGroup& group) { GroupWriter(evidence, group).run(); }

} // namespace cascade
