#include "model/causes/many_hands/casebook.h"

#include "model/causes/faults/catalog.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace cascade {
namespace {

/// These keep memory flat however many hands diverge.
constexpr size_t mostValuesOfANumber = 48;
constexpr size_t mostSignatures = 20'000;
constexpr size_t mostSpecsTold = 8;

std::string keyAmongAll(Culprit culprit, const std::string& key) {
    return fmt::format("{}/{}", nameOf(culprit), key);
}

void absorb(Signature& signature, const Report& report) {
    const Hand& hand = report.evaluation->hand;
    const HandTraits traits = traitsOf(hand);
    signature.count++ == 0 ? void(signature.sharedTraits = traits)
                           : keepShared(signature.sharedTraits, traits);
    if (signature.specs.size() < mostSpecsTold) {
        signature.specs.insert(std::hash<std::string>()(identityOf(hand.spec)));
    }
    for (const Hypothesis& faults : report.diagnosis.fits) {
        for (const FaultPtr& fault : faults) {
            if (fault->circumstance && faults.size() == 1 && &faults == report.diagnosis.fits.data()) {
                signature.circumstances.insert(*fault->circumstance);
            }
            if (boundsThreshold(*fault)) {
                const auto [least, most] = signature.bounds.value_or(std::pair(fault->to, fault->to));
                signature.bounds = {std::min(least, fault->to), std::max(most, fault->to)};
            }
        }
    }
}

std::string unexplainedKey(Subject subject) { return "unexplained/" + effectKey(subject.place, subject.id); }

void notePossibleKeys(Signature& signature, const Diagnosis& diagnosis) {
    constexpr size_t mostKeys = 128;
    constexpr uint64_t mostReports = 32;
    const auto note = [&](const std::string& key) {
        if (signature.possibleKeys.size() < mostKeys) {
            addOnce(signature.possibleKeys, keyAmongAll(diagnosis.accused(), key));
        }
    };
    if (signature.count > mostReports) {
        return;
    }
    for (const auto* list : {&diagnosis.fits, &diagnosis.ruledOut}) {
        for (const Hypothesis& faults : *list) {
            std::ranges::for_each(faults, [&](const FaultPtr& fault) { note(fault->key()); });
        }
    }
    for (const Suspect& suspect : diagnosis.implicated()) {
        note(unexplainedKey(suspect.subject));
    }
    note("unexplained/" + diagnosis.symptom.key());
}

} // namespace

/// A number that has taken very many values is no constant, and one more value would only cost memory.
bool Casebook::admits(Culprit culprit, const Fault& fault) {
    if (!fault.fitted() || fault.changesRule() || causeByKey_.contains(keyAmongAll(culprit, fault.key()))) {
        return true;
    }
    size_t& values = valuesByParameter_[keyAmongAll(culprit, fault.parameter())];
    return values < mostValuesOfANumber && ++values > 0;
}

uint32_t Casebook::causeFor(Cause cause) {
    cause.key = keyAmongAll(cause.culprit, cause.key);
    const auto [entry, added] = causeByKey_.try_emplace(cause.key, causes.size());
    if (added) {
        causes.push_back(std::move(cause));
    } else if (const FaultPtr& known = causes[entry->second].fault;
               known && boundsThreshold(*known) &&
               std::abs(cause.fault->to - known->from) > std::abs(known->to - known->from)) {
        causes[entry->second].fault = cause.fault;
    }
    return entry->second;
}

uint32_t Casebook::file(Report& report) {
    Diagnosis& diagnosis = report.diagnosis;
    const Culprit culprit = diagnosis.accused();
    const bool full = signatures.size() >= mostSignatures;
    std::erase_if(diagnosis.fits, [&](const Hypothesis& faults) {
        return (full && (faults.size() > 1 || faults[0]->fitted())) ||
               !std::ranges::all_of(faults, [&](const FaultPtr& fault) { return admits(culprit, *fault); });
    });
    std::vector<Account> accounts;
    for (const Hypothesis& faults : diagnosis.fits) {
        Account& account = accounts.emplace_back();
        for (const FaultPtr& fault : faults) {
            const auto subject =
                fault->subject.empty() ? std::nullopt : std::optional(Subject{fault->place, fault->subject});
            account.push_back(causeFor({culprit, fault->key(), fault, subject}));
        }
    }
    std::string key =
        fmt::format("{}{}{}", diagnosis.canProve, diagnosis.undecided, nameOf(diagnosis.culprit));
    std::vector<Suspect> suspects = diagnosis.implicated();
    suspects.resize(full ? std::min<size_t>(suspects.size(), 1) : suspects.size());
    for (const auto& [subject, how] : suspects) {
        accounts.push_back({causeFor({culprit, unexplainedKey(subject), nullptr, subject})});
        key += std::to_string(static_cast<int>(how));
    }
    accounts.push_back({causeFor({culprit, "unexplained/" + diagnosis.symptom.key()})});
    std::set<uint32_t> fitting;
    for (const Account& account : accounts) {
        key += fmt::format("|{}", fmt::join(account, "+"));
        fitting.insert(account.begin(), account.end());
    }
    for (const uint32_t cause : fitting) {
        constexpr size_t mostBuilds = 64;
        Cause& own = causes[cause];
        ++own.fits;
        own.answers = std::max(own.answers, own.fault ? diagnosis.answers : 0);
        own.builds.insert(own.builds.size() < mostBuilds ? Name(report.evaluation->hand.metaValue("build"))
                                                         : Name());
    }
    const auto [entry, added] = signatureByKey_.try_emplace(std::move(key), signatures.size());
    Signature& signature = added ? signatures.emplace_back(Signature{.accounts = std::move(accounts)})
                                 : signatures[entry->second];
    absorb(signature, report);
    notePossibleKeys(signature, diagnosis);
    if (added || report.evaluation->events.size() < signature.example->events.size()) {
        signature.diagnosis = std::move(diagnosis);
        signature.example = report.evaluation;
    }
    return entry->second;
}

} // namespace cascade
