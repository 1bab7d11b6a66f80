#include "app/tasks/watch/what_moved.h"

#include "model/scoring/lists.h"
#include "model/text/numbers.h"
#include "model/text/spelling.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <set>
#include <unordered_map>

namespace cascade {
namespace {

/// More are only counted, so that the news stays a few lines long.
constexpr size_t mostBugsTold = 4;

/// More evidence may have refined its key.
bool isSameBug(const BugStamp& a, const BugStamp& b) {
    return a.key == b.key || contains(a.formerKeys, b.key) || contains(b.formerKeys, a.key);
}

const BugStamp* counterpartIn(const CheckStamp& check, const BugStamp& bug) {
    const BugStamp* same = firstWhere(check.bugs, [&](const BugStamp& own) { return own.key == bug.key; });
    return same != nullptr ? same
                           : firstWhere(check.bugs, [&](const BugStamp& own) { return isSameBug(own, bug); });
}

/// By its effect, unless that has another bug too.
std::string bugName(const CheckStamp& check, const BugStamp& bug) {
    const bool alone = std::ranges::count(check.bugs, bug.subject, &BugStamp::subject) == 1;
    return !bug.subject.empty() && alone ? fmt::format("The {} bug", bug.subject)
                                         : fmt::format("The bug \"{}\"", bug.cause);
}

size_t reportsAmong(const CheckStamp& check, const std::set<size_t>& hands) {
    std::set<size_t> reports;
    for (const size_t hand : hands) {
        reports.insert(check.hands[hand].report);
    }
    return reports.size();
}

/// Goldens are nobody's reports.
std::string_view nounFor(const CheckStamp& check, const std::set<size_t>& hands) {
    return std::ranges::any_of(hands, [&](size_t hand) { return check.hands[hand].hasGolden; }) ? "hand"
                                                                                                : "report";
}

/// Pairs the hands of two checks. It tells first of the bugs, and then of the hands that those leave out.
class Movements {
public:
    Movements(const CheckStamp& before, const CheckStamp& after)
        : before_(before), after_(after), later_(before.hands.size()), earlier_(after.hands.size()) {
        // Hands that are alike pair in order, so the first has to be at the back.
        std::unordered_map<size_t, std::vector<size_t>> unpaired;
        for (size_t then = before.hands.size(); then-- > 0;) {
            unpaired[before.hands[then].identity].push_back(then);
        }
        for (size_t now = 0; now < after.hands.size(); ++now) {
            if (std::vector<size_t>& alike = unpaired[after.hands[now].identity]; !alike.empty()) {
                earlier_[now] = alike.back();
                later_[alike.back()] = now;
                alike.pop_back();
            }
        }
    }

    std::string text() {
        if (before_.triaged && after_.triaged) {
            tellWhatIsGone();
            std::ranges::for_each(after_.bugs, [this](const BugStamp& bug) { tellIfNew(bug); });
        }
        std::vector<std::string> rest = otherChanges();
        if (news_.size() > mostBugsTold) {
            rest.insert(rest.begin(),
                        counted(news_.size() - mostBugsTold, "more change is", "more changes are") +
                            " not told here.");
            news_.resize(mostBugsTold);
        }
        if (rest.empty()) {
            rest.push_back(
                std::string(news_.empty() ? "No verdict or score changed" : "Nothing else changed") +
                (after_.errors > 0 ? " in the hands that could be checked." : "."));
        }
        append(news_, rest);
        return fmt::format("{}", fmt::join(news_, " "));
    }

private:
    /// Whether the hand agrees, or has only other bugs that it had before. One that cannot be checked, or is
    /// wrong in a new way, may still have this bug.
    bool isRidOf(const BugStamp& bug, size_t then, size_t now) const {
        const auto holders = filtered(std::views::iota(size_t{0}, after_.bugs.size()),
                                      [&](size_t own) { return after_.bugs[own].hands.contains(now); });
        const auto isAnotherOldOne = [&](size_t own) {
            const BugStamp* old = counterpartIn(before_, after_.bugs[own]);
            return old != nullptr && old->hands.contains(then) && !isSameBug(after_.bugs[own], bug);
        };
        return after_.hands[now].status == Status::Agrees ||
               (!holders.empty() && std::ranges::all_of(holders, isAnotherOldOne));
    }

    struct Riddance {
        /// Earlier hands.
        std::set<size_t> all;
        std::set<size_t> staying;
        /// A player's recording shows the bug for good, however well it is fixed.
        bool onlyFromTheCode = false;
    };

    void addRiddanceOf(const BugStamp& bug, Riddance& riddance) const {
        const BugStamp* successor = counterpartIn(after_, bug);
        const bool leftTheCode =
            successor != nullptr && bug.inResolver == true && successor->inResolver == false;
        riddance.onlyFromTheCode |= leftTheCode;
        for (const size_t then : bug.hands) {
            riddance.all.insert(then);
            const auto now = later_[then];
            if (!now || !(isRidOf(bug, then, *now) || (leftTheCode && successor->hands.contains(*now)))) {
                riddance.staying.insert(then);
            }
        }
    }

    /// One slip in an effect may have made several groups. If all of them went at once, they are one bug.
    void tellWhatIsGone() {
        std::map<std::string, Riddance> bySubject;
        for (const BugStamp& bug : before_.bugs) {
            addRiddanceOf(bug, bySubject[bug.subject]);
        }
        std::set<std::string> toldWhole;
        for (const BugStamp& bug : before_.bugs) {
            if (bug.subject.empty() || !bySubject[bug.subject].staying.empty()) {
                Riddance own;
                addRiddanceOf(bug, own);
                tellIfGone(bugName(before_, bug), own);
            } else if (toldWhole.insert(bug.subject).second) {
                tellIfGone(fmt::format("The {} bug", bug.subject), bySubject[bug.subject]);
            }
        }
    }

    void tellIfGone(const std::string& name, const Riddance& riddance) {
        const size_t all = reportsAmong(before_, riddance.all);
        const size_t gone = all - reportsAmong(before_, riddance.staying);
        if (gone == 0) {
            return;
        }
        news_.push_back(
            fmt::format("{} is gone from {} of {}{}.", name, grouped(static_cast<int64_t>(gone)),
                        counted(all, nounFor(before_, riddance.all)),
                        riddance.onlyFromTheCode ? "; only what was recorded still shows it" : ""));
        for (const size_t then : riddance.all) {
            if (!riddance.staying.contains(then)) {
                told_.insert(*later_[then]);
            }
        }
    }

    void tellIfNew(const BugStamp& bug) {
        const BugStamp* old = counterpartIn(before_, bug);
        std::set<size_t> fresh;
        for (const size_t now : bug.hands) {
            if (old == nullptr || !earlier_[now] || !old->hands.contains(*earlier_[now])) {
                fresh.insert(now);
            }
        }
        if (old != nullptr && old->inResolver == false && bug.inResolver == true) {
            news_.push_back(bugName(after_, bug) + " is back in today's code.");
            told_.insert(bug.hands.begin(), bug.hands.end());
        } else if (old != nullptr && old->cause != bug.cause) {
            news_.push_back(fmt::format("{} now reads: {}.", bugName(before_, *old), bug.cause));
        }
        if (fresh.empty()) {
            return;
        }
        const size_t count = reportsAmong(after_, fresh);
        const std::string noun(nounFor(after_, fresh));
        const auto wasScoredAsRecorded = [&](size_t now) {
            return earlier_[now] && !after_.hands[now].hasGolden &&
                   before_.hands[*earlier_[now]].status == Status::Agrees &&
                   before_.hands[*earlier_[now]].scoring != after_.hands[now].scoring;
        };
        if (old != nullptr) {
            news_.push_back(
                fmt::format("{} is in {}.", bugName(after_, bug), counted(count, "more " + noun)));
        } else if (bug.inResolver == false && std::ranges::all_of(fresh, wasScoredAsRecorded)) {
            news_.push_back(fmt::format("Today's code no longer gives what {} recorded: {}.",
                                        counted(count, noun), bug.cause));
        } else {
            news_.push_back(fmt::format("New in {}: {}.", counted(count, noun), bug.cause));
        }
        told_.insert(fresh.begin(), fresh.end());
    }

    std::vector<std::string> otherChanges() const {
        std::array<uint64_t, statusNames.size()> turned{};
        uint64_t altered = 0;
        for (size_t now = 0; now < after_.hands.size(); ++now) {
            if (!earlier_[now] || told_.contains(now)) {
                continue;
            }
            const HandStamp& was = before_.hands[*earlier_[now]];
            const HandStamp& is = after_.hands[now];
            if (was.status != is.status) {
                ++turned[static_cast<size_t>(is.status)];
            } else if (was.scoring != is.scoring || was.judgement != is.judgement) {
                ++altered;
            }
        }
        std::vector<std::string> sentences;
        const auto tell = [&](uint64_t hands, std::string_view one, std::string_view many) {
            if (hands > 0) {
                sentences.push_back(fmt::format("{} {}.", counted(hands, "hand"), hands == 1 ? one : many));
            }
        };
        const auto turnedTo = [&](Status status) { return turned[static_cast<size_t>(status)]; };
        const auto unpaired = [](const auto& partners) {
            return static_cast<uint64_t>(std::ranges::count(partners, std::optional<size_t>()));
        };
        tell(turnedTo(Status::Agrees), "now agrees", "now agree");
        tell(turnedTo(Status::Diverged), "now diverges", "now diverge");
        tell(turnedTo(Status::Unchecked), "now has nothing to compare", "now have nothing to compare");
        tell(turnedTo(Status::Error), "can no longer be checked", "can no longer be checked");
        tell(altered, "scores differently, with the same verdict",
             "score differently, with the same verdict");
        tell(unpaired(earlier_), "is new", "are new");
        tell(unpaired(later_), "is no longer there", "are no longer there");
        if (sentences.empty() && before_.errors != after_.errors) {
            sentences.push_back(fmt::format("The errors went from {} to {}.", before_.errors, after_.errors));
        }
        return sentences;
    }

    const CheckStamp& before_;
    const CheckStamp& after_;
    /// By a hand's position in one check, its position in the other.
    std::vector<std::optional<size_t>> later_;
    std::vector<std::optional<size_t>> earlier_;
    std::vector<std::string> news_;
    /// The later hands that `news_` accounts for.
    std::set<size_t> told_;
};

} // namespace

std::string whatMoved(const CheckStamp& before, const CheckStamp& after) {
    return Movements(before, after).text();
}

std::string CheckHistory::add(std::optional<CheckStamp> check) {
    std::string news = last_ && check ? whatMoved(*last_, *check) : "";
    if (!check || check->tellsAnything()) {
        last_ = std::move(check);
    }
    return news;
}

} // namespace cascade
