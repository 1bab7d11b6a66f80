#include "model/words/coverage.h"

#include "model/laws/run_follower.h"
#include "model/text/numbers.h"
#include "model/text/spelling.h"
#include "model/words/verdict_words.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace cascade {
namespace {

struct Aspect {
    std::string_view words;
    FieldSet fields;
};

constexpr std::array<Aspect, 13> aspects{{
    {"order", {Field::Type}},
    {"sources", {Field::Source, Field::Slot}},
    {"amounts", {Field::AddChips, Field::AddMult, Field::XMult, Field::Factor}},
    {"totals", {Field::Chips, Field::Mult}},
    {"engine tag", {Field::EngineMoment}},
    {"score", {Field::Score}},
    {"chips text", {Field::ShownChips}},
    {"mult text", {Field::ShownMult}},
    {"score text", {Field::ShownScore}},
    {"pop-ups", {Field::ShownLabel}},
    {"preview", {Field::Preview}},
    {"timing", {Field::AtMs}},
    {"voice", {Field::Voice}},
}};

std::string share(uint64_t some, uint64_t all, std::string_view noun) {
    return fmt::format("{} of {}", grouped(static_cast<int64_t>(some)), counted(all, noun));
}

/// More than this are counted in the sentence, and named on a line of their own.
constexpr size_t mostTrustedInSentence = 12;

/// Charms first.
std::vector<std::string> idsOf(const std::set<std::pair<Place, Name>>& trusted) {
    std::vector<std::string> ids;
    for (auto own = allPlaces.rbegin(); own != allPlaces.rend(); ++own) {
        for (const auto& [place, id] : trusted) {
            if (place == *own) {
                ids.emplace_back(id.text());
            }
        }
    }
    if (ids.size() == Coverage::mostTrustedNamed) {
        ids.back() = "others";
    }
    return ids;
}

/// The conventions that the input has settled on other values than our defaults.
std::vector<std::string> settledClauses(const Profile& profile) {
    const auto settled = profile.conventions.find(Profile::statedBy(ChosenRules::noRules()));
    std::vector<std::string> clauses;
    for (size_t i = 0; i < conventionCount && settled != profile.conventions.end(); ++i) {
        const ConventionField& field = conventionFields()[i];
        if (const AllowedConventions& allowed = settled->second.front(); !allowed.allows(i, 0)) {
            clauses.emplace_back(field.clauses[field.get(allowed.likeliest)]);
        }
    }
    return clauses;
}

} // namespace

std::string Coverage::aspectsOf(TrackId track, bool compared) const {
    std::vector<std::string> words;
    for (const Aspect& aspect : aspects) {
        const auto [done, due] = tracks_[static_cast<size_t>(track)].doneAndDue(aspect.fields);
        const FieldSet meant = track == TrackId::Ui ? aspect.fields : aspect.fields - beatFields;
        const bool recorded = !(tracks_[static_cast<size_t>(track)].ignored & meant).empty();
        if (due == 0 || (done > 0) != compared || (!compared && recorded)) {
            continue;
        }
        std::string& text = words.emplace_back(aspect.words);
        const bool isCounter = aspect.fields.has(Field::ShownChips) || aspect.fields.has(Field::ShownMult);
        const uint64_t beats = aspect.fields.has(Field::ShownChips) ? texts_.chips : texts_.mult;
        if (compared && isCounter && beats < texts_.beats) {
            text += " on " + share(beats, texts_.beats, "beat");
        } else if (compared && done < due) {
            text += " in " + share(done, due, "hand");
        }
    }
    return compared ? fmt::format("{}", fmt::join(words, ", ")) : listed(words);
}

std::vector<std::string> Coverage::uncheckedSteps(const CheckSettings& settings) const {
    const FollowedRuns* runs = withLaws_ ? settings.profile.runs.get() : nullptr;
    if (runs == nullptr) {
        return inRuns_ ? std::vector<std::string>{"how state moves from hand to hand"}
                       : std::vector<std::string>();
    }
    std::vector<std::string> parts;
    for (const auto& [count, words] :
         {std::pair(runs->unchecked, "some state in " + share(runs->unchecked, runs->steps, "step")),
          {runs->gaps, counted(runs->gaps, "gap in a run", "gaps in runs")},
          {runs->repeated,
           "the steps of " + counted(runs->repeated, "hand") + " with the same run and number"},
          {inRuns_ ? 0 : 1, "how state moves, as no hand has a run"}}) {
        if (count > 0) {
            parts.push_back(words);
        }
    }
    return parts;
}

std::string Coverage::checkedLine(const CheckSettings& settings) const {
    std::vector<std::string> parts;
    for (const TrackId id : recordedTracks) {
        if (const uint64_t hands = tracks_[static_cast<size_t>(id)].hands(); hands > 0) {
            parts.push_back(fmt::format("the {} in {} ({})", spokenName(id), counted(hands, "hand"),
                                        aspectsOf(id, true)));
        }
    }
    if (answers_ > 0) {
        parts.push_back(fmt::format("the game's resolver against the {} in {}",
                                    rulesets_.empty() ? "documented steps" : "rules",
                                    counted(answers_, "hand")));
    }
    if (const auto& runs = settings.profile.runs; withLaws_ && runs && runs->steps > 0) {
        parts.push_back("the state that has a law in " + counted(runs->steps, "step"));
    }
    return fmt::format("Checked {}.{}", parts.empty() ? "nothing" : listed(parts),
                       rulesets_.empty() ? "" : " Rules: " + listed(rulesets_) + ".");
}

std::vector<std::string> Coverage::notCompared(const CheckSettings& settings) const {
    std::vector<std::string> parts;
    std::vector<std::string> absent;
    for (const TrackId id : recordedTracks) {
        const TrackTally& track = tracks_[static_cast<size_t>(id)];
        if (track.kinds.empty() && track.ignored.empty()) {
            absent.emplace_back(spokenName(id));
        } else if (const std::string never = aspectsOf(id, false); !never.empty()) {
            parts.push_back(fmt::format("the {}'s {} (never recorded)", spokenName(id), never));
        }
        std::vector<std::string> ignored;
        for (size_t i = 0; i < fieldNames.size(); ++i) {
            if (track.ignored.has(static_cast<Field>(i))) {
                ignored.emplace_back(fieldNames[i]);
            }
        }
        if (!ignored.empty()) {
            parts.push_back(fmt::format("the {}'s {} in some hands", spokenName(id), listed(ignored)));
        }
    }
    const auto add = [&](uint64_t count, const std::string& text) {
        if (count > 0) {
            parts.push_back(text);
        }
    };
    add(absent.size(), fmt::format("no {} track", listed(absent, "or")));
    append(parts, uncheckedSteps(settings));
    add(cutShort_, "the events left out of " + counted(cutShort_, "skipped or unfinished hand"));
    add(blanks_,
        fmt::format("the totals of {} too little", counted(blanks_, "hand that tells", "hands that tell")));
    add(texts_.unread, counted(texts_.unread, "text") + " that could not be read as a number");
    add(texts_.earlyScores, counted(texts_.earlyScores, "score") + " shown before the last beat");
    add(settings.goldens ? hands_ - goldensJoined_ : 0,
        counted(hands_ - goldensJoined_, "hand") + " with no equal spec among the goldens");
    add(hitches_,
        counted(hitches_, "hitch", "hitches") + " (a beat that ran long; --strict-timing fails on them)");
    return parts;
}

std::string Coverage::trustLine(const CheckSettings& settings) const {
    const std::vector<std::string> ids = idsOf(trusted_);
    const std::string effects =
        ids.size() <= mostTrustedInSentence
            ? listed(ids)
            : counted(ids.size(), "effect") + (ids.size() == mostTrustedNamed ? " or more" : "");
    std::vector<std::string> parts;
    for (const auto& [trusted, words] : {std::pair(!ids.empty(), "the amounts of " + effects),
                                         {trustedLimits_.cap, "the mercy cap"},
                                         {trustedLimits_.threshold, "the engine threshold"}}) {
        if (trusted) {
            parts.push_back(words);
        }
    }
    std::ranges::move(bendsInWords(bends_), std::back_inserter(parts));
    std::vector<std::string> tracks;
    for (const TrackId id : {TrackId::Golden, TrackId::Harness, TrackId::Ui, TrackId::Resolver}) {
        if (witnesses_.has(id)) {
            tracks.emplace_back(spokenName(id));
        }
    }
    std::string line = parts.empty() ? ""
                                     : fmt::format("Taken on trust from the {}: {}.", listed(tracks, "or"),
                                                   fmt::join(parts, "; "));
    if (const auto settled = settledClauses(settings.profile); !settled.empty()) {
        line +=
            fmt::format("{}Settled from the input: {}.", line.empty() ? "" : " ", fmt::join(settled, "; "));
    }
    return line;
}

std::vector<std::string> Coverage::lines(const CheckSettings& settings) const {
    if (hands_ == 0) {
        return {};
    }
    const std::vector<std::string> omitted = notCompared(settings);
    std::vector<std::string> lines{
        checkedLine(settings),
        omitted.empty() ? "" : fmt::format("Not compared: {}.", fmt::join(omitted, "; ")),
        trustLine(settings)};
    if (const std::vector<std::string> ids = idsOf(trusted_); ids.size() > mostTrustedInSentence) {
        lines.push_back("  " + listed(ids));
    }
    std::erase(lines, "");
    return lines;
}

std::string Coverage::gaps(const CheckSettings& settings, size_t room) const {
    std::vector<std::string> parts;
    const auto add = [&](bool holds, const std::string& text) {
        if (holds) {
            parts.push_back(text);
        }
    };
    const TrackTally& ui = tracks_[static_cast<size_t>(TrackId::Ui)];
    // A counter that the game records, and that yet went unjudged, is the gap that a user would least expect.
    for (const Aspect& counter : filtered(aspects, [](const Aspect& own) {
             return !(own.fields & (shownFields | FieldSet{Field::Preview})).empty();
         })) {
        const auto [done, due] = ui.doneAndDue(counter.fields);
        add(done < due && (done > 0 || !(ui.ignored & counter.fields).empty()),
            fmt::format("the UI's {} in {}", counter.words, counted(due - done, "hand")));
    }
    add(texts_.unread > 0 && parts.empty(), counted(texts_.unread, "unreadable text"));
    add(trustsEffects(), fmt::format("what {}{}{}", trusted_.size() == mostTrustedNamed ? "at least " : "",
                                     counted(trusted_.size(), "effect gives", "effects give"),
                                     withoutRules_ ? "" : " in " + counted(handsWithTrust_, "hand")));
    std::ranges::move(bendsInWords(bends_), std::back_inserter(parts));

    append(parts, uncheckedSteps(settings));
    add(blanks_ > 0, "the totals of " + counted(blanks_, "hand"));

    for (const TrackId id : recordedTracks) {
        const std::string never = aspectsOf(id, false);
        add(!never.empty(), fmt::format("the {}'s {}", spokenName(id), never));
    }
    add(hands_ > 0 && ui.kinds.empty(), "the screen");
    add(trustedLimits_.cap, "the mercy cap");
    add(trustedLimits_.threshold, "the engine threshold");
    add(cutShort_ > 0,
        "the rest of " + counted(cutShort_, "hand that was cut short", "hands that were cut short"));
    std::string line;
    size_t named = 0;
    while (named < parts.size() && (named == 0 || line.size() + parts[named].size() < room)) {
        line += (named == 0 ? "" : "; ") + parts[named];
        ++named;
    }
    return line.empty() ? ""
                        : fmt::format("Not checked: {}{}.", line,
                                      named < parts.size() ? "; and more (--verbose)" : "");
}

} // namespace cascade
