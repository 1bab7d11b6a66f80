#include "model/causes/many_hands/inquiry.h"

#include "model/causes/faults/catalog.h"
#include "model/causes/many_hands/fault_pool.h"
#include "model/causes/many_hands/misfire_search.h"
#include "model/causes/one_hand/scoring_search.h"
#include "model/reference/trust.h"

namespace cascade {
namespace {

/// A bug that strikes one hand in twenty then shows about ten times.
constexpr size_t firstQuestions = 240;
/// Probes cost far less than questions, so many are made to find the few on which rivals differ.
constexpr size_t probesToChooseFrom = 3000;
/// A charm that fires one time in five answers alike this often in one test out of two hundred.
constexpr size_t purityQuestions = 24;

std::vector<Subject> suspectsOf(const Diagnosis& diagnosis) {
    return diagnosis.misfirings ? mapped(diagnosis.misfirings->suspects, &Suspect::subject)
                                : std::vector<Subject>();
}

std::string kindOf(const Diagnosis& diagnosis, std::optional<Subject> suspect) {
    return suspect ? effectKey(suspect->place, suspect->id) : diagnosis.symptom.key();
}

/// The first effect that fires otherwise in one answer than in another.
std::optional<Subject> whatDiffers(const HandSpec& spec, const Contributions& a, const Contributions& b) {
    std::optional<Subject> found;
    forEachSeat(spec, [&](Seat seat, const Effect& effect) {
        const bool copies = effect.rule != nullptr && effect.rule->copies();
        if (!found && !copies &&
            !std::ranges::equal(firingsOf(a, seat), firingsOf(b, seat), {}, &Contribution::amounts,
                                &Contribution::amounts)) {
            found = {seat.place, effect.id};
        }
    });
    return found;
}

} // namespace

bool Inquiry::mayAsk(const std::string& kind) {
    // A second try, since the first report may have had two bugs. An inbox has a few dozen kinds.
    constexpr int mostTries = 2;
    constexpr size_t mostKinds = 128;
    return (asked_.size() < mostKinds || asked_.contains(kind)) && ++asked_[kind] <= mostTries;
}

void Inquiry::askAgain(const Evaluation& hand, size_t times) {
    std::vector<Evaluation> again(times, Evaluation{{questionLike(hand, hand.hand.spec)}});
    evaluate(again, settings_, Depth::Bind);
    settings_.gameResolver->resolveAfresh(again);
    for (Evaluation& other : filtered(again, [](const Evaluation& own) { return !own.error; })) {
        evaluateAgainst(Track(*other.gameTrack), other, settings_);
        if (const auto subject = other.error
                                     ? std::nullopt
                                     : whatDiffers(hand.spec(), hand.contributions, other.contributions)) {
            impure_.insert(*subject);
        }
    }
}

void Inquiry::testPurity() {
    // A few hundred questions in all, which for one report is as thorough as for a diverging hand.
    constexpr size_t mostHands = 100;
    const size_t hands = std::min(sample_.size(), mostHands);
    for (const EvaluationPtr& hand : sample_.first(hands)) {
        if (hand->gameTrack && scores(hand->spec())) {
            askAgain(*hand, std::min(purityQuestions, 2 * mostHands / hands));
        }
    }
}

void Inquiry::testPurity(Report& report) {
    Diagnosis& diagnosis = report.diagnosis;
    const Evaluation& hand = *report.evaluation;
    if (diagnosis.culprit == Culprit::Ui || !hand.gameTrack) {
        return;
    }
    const std::vector<Subject> suspects = suspectsOf(diagnosis);
    const auto culprit = [&]() -> const Subject* {
        return firstWhere(impure_, [&](Subject own) {
            return diagnosis.misfirings ? contains(suspects, own) : seatIn(hand.spec(), own).has_value();
        });
    };
    if (culprit() == nullptr &&
        mayAsk("pure/" + kindOf(diagnosis, suspects.empty() ? std::nullopt : std::optional(suspects[0])))) {
        askAgain(hand, purityQuestions);
    }
    // The resolver's own departure from the rules may have another cause.
    if (const Subject* subject = culprit();
        subject != nullptr && (diagnosis.track != TrackId::Resolver || diagnosis.misfirings)) {
        diagnosis.fits = {{shared(impure(subject->place, subject->id))}};
        diagnosis.misfirings.reset();
        diagnosis.canProve = true;
        diagnosis.answers = purityQuestions;
    }
}

std::vector<Inquiry::Answer> Inquiry::ask(const Evaluation& report,
                                          const std::vector<HandSpec>& specs) const {
    std::vector<Evaluation> hands =
        mapped(specs, [&](const HandSpec& spec) { return Evaluation{{questionLike(report, spec)}}; });
    evaluate(hands, settings_, Depth::Bind);
    settings_.gameResolver->resolve(hands);
    std::vector<Answer> answers;
    for (const Evaluation& asked : filtered(hands, [](const Evaluation& own) { return !own.error; })) {
        const auto hand = std::make_shared<Evaluation>(Evaluation{{asked.hand}});
        adoptArchetype(hand->hand.spec, *asked.gameTrack);
        evaluateAgainst(*asked.gameTrack, *hand, settings_, Depth::Judge);
        const bool holdsImpure = std::ranges::any_of(
            impure_, [&](Subject own) { return seatIn(hand->hand.spec, own).has_value(); });
        if (!hand->error && !holdsImpure) {
            const bool healthy = !hand->verdict.resolverDeparts();
            answers.push_back({{hand, healthy ? Diagnosis() : diagnose(*hand).front()},
                               Evidence(*hand, TrackId::Resolver),
                               healthy});
        }
    }
    return answers;
}

Faults Inquiry::rivalsAmong(const Report& report, std::vector<Answer>& answers) const {
    const std::vector<Subject> suspects = suspectsOf(report.diagnosis);
    std::vector<Report> alike{report};
    std::vector<EvaluationPtr> healthy;
    for (const Answer& answer : answers) {
        const std::vector<Subject> own = suspectsOf(answer.report.diagnosis);
        if (answer.healthy) {
            healthy.push_back(answer.report.evaluation);
        } else if (std::ranges::find_first_of(own, suspects) != own.end() || own == suspects) {
            alike.push_back(answer.report);
        }
    }
    MisfireSearch(nullptr, healthy, MisfireSearch::Source::FaultyResolver).extend(alike);
    std::vector<Hypothesis> distinct;
    for (const Report& own : alike) {
        for (const Hypothesis& faults : own.diagnosis.fits) {
            for (const FaultPtr& fault :
                 filtered(faults, [](const FaultPtr& one) { return one->kind->bend != nullptr; })) {
                addOnce(distinct, {fault});
            }
        }
    }
    return mapped(distinct, [](const Hypothesis& own) { return own[0]; });
}

/// Leaves those that no healthy answer contradicts and that give the most of the others, and returns how
/// many.
size_t Inquiry::keepBest(Faults& rivals, const std::vector<Answer>& answers) {
    size_t most = 1;
    Faults best;
    for (const FaultPtr& rival : rivals) {
        const auto gives = [&](const Answer& own) { return trial_.run(own.evidence, rival.get()).whole(); };
        if (std::ranges::any_of(answers, [&](const Answer& own) {
                return own.healthy && !gives(own) && trial_.run(own.evidence, nullptr).whole();
            })) {
            continue;
        }
        const auto given = static_cast<size_t>(
            std::ranges::count_if(answers, [&](const Answer& own) { return !own.healthy && gives(own); }));
        if (given > std::exchange(most, std::max(most, given))) {
            best.clear();
        }
        if (given == most) {
            best.push_back(rival);
        }
    }
    rivals = std::move(best);
    return most;
}

Inquiry::Survivors Inquiry::inquire(const Report& report, std::optional<Subject> suspect) {
    const Evaluation& hand = *report.evaluation;
    const Probes probes(hand, suspect ? suspect->id : Name(), sample_, nullptr, Probes::Purpose::Asking,
                        probesToChooseFrom);
    std::vector<HandSpec> specs{hand.hand.spec};
    size_t next = 0;
    for (; next < firstQuestions; ++next) {
        specs.push_back(probes.question(next));
    }
    std::vector<Answer> answers = ask(hand, specs);
    Survivors left{rivalsAmong(report, answers)};
    // Each has to be this report's bug, and not another that the made-up hands have met.
    std::erase_if(left.faults, [&](const FaultPtr& fault) {
        const Evidence evidence(hand, TrackId::Resolver);
        const Match without = trial_.run(evidence, nullptr);
        const Match with = trial_.run(evidence, fault.get());
        return !with.whole() && !(suspect ? Subject{fault->place, fault->subject} == *suspect
                                          : with.reachesFurtherThan(without));
    });
    left.answers = keepBest(left.faults, answers);
    // A hand tells if the likeliest fault differs on it from a rival, or else from no fault at all.
    constexpr size_t questionsInARound = 24;
    while (!left.faults.empty() && next < probes.size() && answers.size() < 2 * firstQuestions) {
        const Faults& rivals = left.faults;
        for (specs.clear(); next < probes.size() && specs.size() < questionsInARound; ++next) {
            const auto tells = [&](const FaultPtr& rival) {
                return probes.differOn(next, rivals[0].get(), rival.get());
            };
            if (std::any_of(rivals.begin() + 1, rivals.end(), tells) ||
                (left.answers < questionsInARound && tells(nullptr))) {
                specs.push_back(probes.question(next));
            }
        }
        std::ranges::move(ask(hand, specs), std::back_inserter(answers));
        left.answers = keepBest(left.faults, answers);
    }
    // A fault that gives only some of what the effect does wrong has met a bigger bug by luck. A few strays
    // are to be expected, since the rules were learned from other hands than these.
    const auto strays = std::ranges::count_if(answers, [&](const Answer& own) {
        return suspect && !left.faults.empty() && suspectsOf(own.report.diagnosis) == std::vector{*suspect} &&
               !trial_.run(own.evidence, left.faults[0].get()).whole();
    });
    return static_cast<size_t>(strays) * 20 > left.answers ? Survivors() : left;
}

bool Inquiry::takeWhatWasFound(Report& report) {
    std::vector<Hypothesis> fits =
        fitsAmong(mapped(found_, &Survivors::faults), Evidence(*report.evaluation, TrackId::Resolver));
    if (fits.empty()) {
        return false;
    }
    report.diagnosis.answers =
        firstWhere(found_, [&](const Survivors& own) { return contains(own.faults, fits[0][0]); })->answers;
    append(report.diagnosis.ruledOut, std::exchange(report.diagnosis.fits, std::move(fits)));
    return true;
}

void Inquiry::settle(std::span<Report> reports) {
    std::vector<std::pair<Report*, std::string>> asked;
    for (Report& report : reports) {
        const Diagnosis& diagnosis = report.diagnosis;
        if (diagnosis.track != TrackId::Resolver || diagnosis.answers > 0) {
            continue;
        }
        std::vector<std::optional<Subject>> suspects =
            mapped(suspectsOf(diagnosis), [](Subject own) { return std::optional(own); });
        suspects.resize(std::max<size_t>(suspects.size(), 1));
        for (const auto& suspect : suspects) {
            if (!takeWhatWasFound(report) && mayAsk(kindOf(diagnosis, suspect))) {
                if (Survivors left = inquire(report, suspect); !left.faults.empty()) {
                    std::ranges::stable_sort(left.faults, {}, &Fault::assumptions);
                    found_.push_back(std::move(left));
                }
            }
        }
        asked.emplace_back(&report, kindOf(diagnosis, suspects[0]));
    }
    // Last, since a later report may have settled an earlier one's bug. Failing that, the answers have ruled
    // out every scoring fault that the report alone suggests.
    for (const auto& [report, kind] : asked) {
        if (report->diagnosis.answers == 0 && !takeWhatWasFound(*report) && asked_.contains(kind)) {
            report->diagnosis.ruleOut(
                [](const Hypothesis& faults) { return faults[0]->kind->bend != nullptr; });
        }
    }
}

} // namespace cascade
