#pragma once

#include "model/causes/many_hands/triage_result.h"
#include "recorder/files/problem.h"

#include <QJsonObject>

namespace cascade {

enum class BugStatus : uint8_t { New, Confirmed, Fixed, Intended };
inline constexpr std::array<std::string_view, 4> bugStatusNames{"new", "confirmed", "fixed", "intended"};

struct BugNote {
    BugStatus status = BugStatus::New;
    /// With `Fixed`: the first build that should not have it.
    std::string fixedIn;
    std::string text;

    /// "confirmed", "fixed in 1.4.2"
    std::string statusText() const;
    bool operator==(const BugNote&) const = default;
};

/// By the numbers in their names.
bool isEarlierBuild(const std::string& a, const std::string& b);

/// The group's builds that are the one it was fixed in, or later.
std::vector<std::string> returnedIn(const BugNote& note, const TriageGroup& group);

/// It is marked fixed, but such a build has it, or the game's resolver does.
bool hasRegressed(const BugNote& note, const TriageGroup& group);

/// What people have said of some reports. Bugs are kept by their key, or one that their reports had, and
/// bookmarks by a hand's content, so both outlive reloading, converting and new reports. Members that it does
/// not know are kept.
class TriageNotes {
public:
    /// Beside one file, else in the folder of the first path. Empty for standard input.
    static std::string pathFor(const std::vector<std::string>& inputs);
    /// No file is no notes.
    static OrProblem<TriageNotes> load(const std::string& path);
    OrProblem<void> save(const std::string& path) const;

    BugNote bug(const TriageGroup& group) const;
    void setBug(const TriageGroup& group, const BugNote& note);

    /// By a group's key, the key of the one that it was merged into. See `withMerges`.
    std::map<std::string, std::string> merges() const;
    void merge(const std::string& key, const std::string& into);
    void unmerge(const TriageGroup& member);

    bool hasBookmarks() const;
    bool isBookmarked(const Hand& hand) const;
    void setBookmarked(const Hand& hand, bool marked);

    /// For others who keep something in the same file.
    QJsonObject section(const QString& name) const { return document_[name].toObject(); }
    void setSection(const QString& name, const QJsonObject& entries) { document_[name] = entries; }

private:
    QJsonValue entryOf(const TriageGroup& group) const;
    void setEntry(const QString& section, const QString& key, const QJsonValue& value);

    QJsonObject document_;
};

} // namespace cascade
