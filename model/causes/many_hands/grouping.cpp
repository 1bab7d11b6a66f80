#include "model/causes/many_hands/grouping.h"

#include "model/causes/many_hands/group_words.h"

#include <cmath>
#include <numeric>

namespace cascade {
namespace {

/// A run may have a build for each report, and a group names only so many.
constexpr size_t mostSpreadValues = 64;

Spread spreadOf(const TriageGroup& group, const TriageResult& result, Name TriageCase::*which,
                const std::set<std::string>& seen) {
    std::unordered_map<Name, uint64_t> counts;
    for (const uint32_t index : group.cases) {
        if (const Name value = result.cases[index].*which; !value.empty()) {
            ++counts[value];
        }
    }
    // The commonest stay, and among equals the last by length and name, which for builds are the newest.
    std::vector<std::tuple<uint64_t, size_t, Name>> ranked;
    ranked.reserve(counts.size());
    for (const auto& [value, hands] : counts) {
        ranked.emplace_back(hands, value.text().size(), value);
    }
    std::sort(ranked.rbegin(), ranked.rend());
    Spread spread;
    for (const auto& [hands, length, value] : ranked) {
        (spread.hands.size() < mostSpreadValues ? spread.hands[std::string(value.text())]
                                                : spread.elsewhere) += hands;
    }
    for (auto value = seen.begin(); value != seen.end() && spread.hands.size() < mostSpreadValues; ++value) {
        spread.hands.try_emplace(*value, 0);
    }
    return spread;
}

std::set<std::string> valuesSeen(std::span<const EvaluationPtr> sample, const TriageResult& result,
                                 std::string_view key, Name TriageCase::*which) {
    std::set<std::string> seen;
    const auto note = [&](std::string_view value) {
        if (!value.empty() && seen.size() < mostSpreadValues) {
            seen.emplace(value);
        }
    };
    for (const EvaluationPtr& evaluation : sample) {
        note(evaluation->hand.metaValue(key));
    }
    for (const TriageCase& own : result.cases) {
        note((own.*which).text());
    }
    return seen;
}

TriageGroup groupFor(const Casebook& book, const Attribution& attribution,
                     const std::vector<const Signature*>& members) {
    const Cause& cause = book.causes[attribution.causes[0]];
    TriageGroup group{.culprit = cause.culprit, .standing = attribution.standing};
    if (members[0]->example->gameTrack && cause.culprit != Culprit::Ui) {
        group.inResolver = cause.answers > 0 || std::ranges::any_of(members, [](const Signature* own) {
                               return own->diagnosis.track == TrackId::Resolver;
                           });
        group.culprit = *group.inResolver ? Culprit::Resolver : group.culprit;
    }
    return group;
}

} // namespace

void formGroups(const Casebook& book, std::span<const EvaluationPtr> sample, TriageResult& result) {
    const Standings standings(book, sample, result.learned);
    struct Gathered {
        std::vector<const Signature*> members;
        uint64_t hands = 0;
        double points = 0;
    };
    std::vector<double> pointsBySignature(book.signatures.size());
    for (const TriageCase& own : result.cases) {
        pointsBySignature[own.signature] += std::abs(own.points);
    }
    std::map<Attribution, Gathered> byAttribution;
    for (size_t i = 0; i < book.signatures.size(); ++i) {
        result.suspectsBySignature.push_back(
            mapped(book.signatures[i].diagnosis.implicated(), &Suspect::subject));
        for (const Attribution& attribution : standings.of(book.signatures[i])) {
            Gathered& gathered = byAttribution[attribution];
            gathered.members.push_back(&book.signatures[i]);
            gathered.hands += book.signatures[i].count;
            gathered.points += pointsBySignature[i];
        }
    }
    std::vector<std::pair<Attribution, Gathered>> ranked(byAttribution.begin(), byAttribution.end());
    const auto rank = [&](const auto& entry) {
        const Cause& cause = book.causes[entry.first.causes[0]];
        return std::tuple(entry.first.standing, ~entry.second.hands, -entry.second.points, cause.culprit,
                          std::string_view(cause.key));
    };
    std::ranges::stable_sort(ranked, [&](const auto& a, const auto& b) { return rank(a) < rank(b); });

    result.groupsBySignature.resize(book.signatures.size());
    for (const auto& [attribution, gathered] : ranked) {
        for (const Signature* member : gathered.members) {
            result.groupsBySignature[static_cast<size_t>(member - book.signatures.data())].push_back(
                static_cast<uint32_t>(result.groups.size()));
        }
        result.groups.push_back(groupFor(book, attribution, gathered.members));
    }
    for (uint32_t index = 0; index < result.cases.size(); ++index) {
        const TriageCase& own = result.cases[index];
        for (const uint32_t at : result.groupsBySignature[own.signature]) {
            TriageGroup& group = result.groups[at];
            group.cases.push_back(index);
            (own.points < 0 ? group.pointsLost : group.pointsGained) += std::abs(own.points);
        }
    }
    const auto builds = valuesSeen(sample, result, "build", &TriageCase::build);
    const auto platforms = valuesSeen(sample, result, "platform", &TriageCase::platform);
    std::vector<HandTraits> traits =
        mapped(sample, [](const EvaluationPtr& own) { return traitsOf(own->hand); });
    for (size_t i = 0; i < ranked.size(); ++i) {
        TriageGroup& group = result.groups[i];
        group.builds = spreadOf(group, result, &TriageCase::build, builds);
        group.platforms = spreadOf(group, result, &TriageCase::platform, platforms);
        describeGroup({book, standings, sample, traits, ranked[i].first, ranked[i].second.members}, group);
    }
    const auto keys = mapped(result.groups, &TriageGroup::key);
    const std::set<std::string> taken(keys.begin(), keys.end());
    for (size_t i = 0; i < ranked.size(); ++i) {
        for (const Signature* member : ranked[i].second.members) {
            append(result.groups[i].formerKeys, filtered(member->possibleKeys, [&](const std::string& key) {
                       return !taken.contains(key);
                   }));
        }
    }
}

void addGroups(std::vector<TriageGroup> groups, std::vector<TriageCase> cases,
               std::span<const EvaluationPtr> sample, TriageResult& result) {
    const auto firstCase = static_cast<uint32_t>(result.cases.size());
    for (TriageCase& own : cases) {
        own.signature = static_cast<uint32_t>(result.groupsBySignature.size());
        result.groupsBySignature.emplace_back();
        result.cases.push_back(std::move(own));
    }
    const auto builds = valuesSeen(sample, result, "build", &TriageCase::build);
    const auto platforms = valuesSeen(sample, result, "platform", &TriageCase::platform);
    for (TriageGroup& group : groups) {
        std::ranges::for_each(group.cases, [&](uint32_t& index) { index += firstCase; });
        group.builds = spreadOf(group, result, &TriageCase::build, builds);
        group.platforms = spreadOf(group, result, &TriageCase::platform, platforms);
        result.groups.push_back(std::move(group));
    }
    std::ranges::stable_sort(
        result.groups, {}, [](const TriageGroup& own) { return std::pair(own.standing, ~own.cases.size()); });
    std::ranges::for_each(result.groupsBySignature, [](auto& own) { own.clear(); });
    for (uint32_t at = 0; at < result.groups.size(); ++at) {
        for (const uint32_t index : result.groups[at].cases) {
            addOnce(result.groupsBySignature[result.cases[index].signature], at);
        }
    }
}

} // namespace cascade
