#include "app/tasks/triage/triage_notes.h"

#include "model/text/spelling.h"
#include "recorder/files/atomic_file.h"
#include "recorder/files/read_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QVersionNumber>
#include <fmt/format.h>

namespace cascade {
namespace {

constexpr int notesVersion = 2;
/// Format 1 kept a bug under its sentence. A sentence cannot be turned into a key without its hands, so such
/// notes wait here until their group is met, and move when they are next edited.
constexpr auto bySentence = "bugsBySentence";

/// Format 1 named a symptom by the record's own fields: "the addChips of PipScore".
std::string inRecordNames(const Symptom& symptom) {
    const std::string type(symptom.type.text());
    switch (symptom.kind) {
    case DivergenceKind::Order: return "a misplaced " + type;
    case DivergenceKind::Extra: return "an extra " + type;
    case DivergenceKind::Missing: return "a missing " + type;
    case DivergenceKind::Timing: return "a beat's timing";
    default: return fmt::format("the {}{}{}", nameOf(symptom.field), type.empty() ? "" : " of ", type);
    }
}

/// The sentence as format 1 worded it. tests/cli/triage/notes_test.cpp holds these to the frozen ones.
QString sentenceKey(const TriageGroup& group) {
    constexpr std::array<std::pair<const char*, const char*>, 6> reworded{{
        {"the charms' ", "the arcana's "},
        {"the charms are left out", "the arcana are left out"},
        {"multiply before the charms", "multiply before the arcana"},
        {"multiply after the charms", "multiply after the arcana"},
        {"the last charm in the tray", "the last arcanum in the tray"},
        {"a charm that adds nothing", "an arcanum that adds nothing"},
    }};
    const std::string cause = group.symptom
                                  ? "unexplained: it first goes wrong at " + inRecordNames(*group.symptom)
                                  : group.plainCause;
    QString key = QString::fromStdString(fmt::format("{}: {}", nameOf(group.culprit), cause));
    for (const auto& [now, then] : reworded) {
        key.replace(now, then);
    }
    return key;
}

/// "v1.4.2+7" reads as 1.4.2.7, which orders Flutter's build numbers too.
QVersionNumber versionOf(const std::string& build) {
    static const QRegularExpression notDigits("[^0-9]+");
    return QVersionNumber::fromString(
               QString::fromStdString(build).split(notDigits, Qt::SkipEmptyParts).join('.'))
        .normalized();
}

/// Stored in users' files, so it must never change. It leaves out the numbers, which depend on the ruleset.
QString contentKey(const Hand& hand) {
    std::string content =
        fmt::format("{}|{}|{}|", hand.id.value_or(""), nameOf(hand.spec.outcome), hand.spec.hitCount);
    for (const Card& card : hand.spec.cards) {
        content += nameOf(card).text();
    }
    forEachEffect(hand.spec, [&](Place, size_t slot, const Effect& effect) {
        content += fmt::format("|{}:{}", slot, effect.id.text());
    });
    return QCryptographicHash::hash(QByteArray::fromStdString(content), QCryptographicHash::Sha256)
        .toHex()
        .left(32);
}

} // namespace

std::string BugNote::statusText() const {
    return std::string(bugStatusNames[static_cast<size_t>(status)]) +
           (status == BugStatus::Fixed && !fixedIn.empty() ? " in " + fixedIn : "");
}

bool isEarlierBuild(const std::string& a, const std::string& b) { return versionOf(a) < versionOf(b); }

std::vector<std::string> returnedIn(const BugNote& note, const TriageGroup& group) {
    std::vector<std::string> builds;
    const QVersionNumber fixed = versionOf(note.fixedIn);
    for (const auto& [build, hands] : group.builds.hands) {
        if (note.status == BugStatus::Fixed && hands > 0 &&
            (build == note.fixedIn || (!fixed.isNull() && versionOf(build) >= fixed))) {
            builds.push_back(build);
        }
    }
    return builds;
}

bool hasRegressed(const BugNote& note, const TriageGroup& group) {
    return !returnedIn(note, group).empty() || (note.status == BugStatus::Fixed && group.inResolver == true);
}

std::string TriageNotes::pathFor(const std::vector<std::string>& inputs) {
    if (inputs.empty() || inputs[0] == standardInput) {
        return {};
    }
    const QFileInfo first(QString::fromStdString(inputs[0]));
    if (inputs.size() == 1 && !first.isDir()) {
        return first.dir().filePath(first.completeBaseName() + ".cascade-notes").toStdString();
    }
    return (first.isDir() ? QDir(first.filePath()) : first.dir())
        .filePath("triage.cascade-notes")
        .toStdString();
}

OrProblem<TriageNotes> TriageNotes::load(const std::string& path) {
    TriageNotes notes;
    if (!QFileInfo::exists(QString::fromStdString(path))) {
        return notes;
    }
    const auto text = readSmallFile(path);
    if (!text) {
        return tl::unexpected(text.error());
    }
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(QByteArray::fromStdString(*text), &error);
    if (!document.isObject()) {
        return problemWith(path, error.error == QJsonParseError::NoError
                                     ? "must be a JSON object"
                                     : fmt::format("not valid JSON at byte {}: {}", error.offset,
                                                   error.errorString().toStdString()));
    }
    notes.document_ = document.object();
    if (notes.document_.value("version").toInt(notesVersion) > notesVersion) {
        return problemWith(path, "was written by a newer Cascade");
    }
    if (notes.document_.value("version").toInt(1) == 1 && notes.document_.contains("bugs")) {
        notes.document_[bySentence] = notes.document_.take("bugs");
    }
    return notes;
}

OrProblem<void> TriageNotes::save(const std::string& path) const {
    QJsonObject document = document_;
    document["version"] = notesVersion;
    return saveFile(path, QJsonDocument(document).toJson().toStdString(), Existing::Replace);
}

BugNote TriageNotes::bug(const TriageGroup& group) const {
    const QJsonValue entry = entryOf(group);
    return {findIgnoringCase<BugStatus>(bugStatusNames, entry["status"].toString().toStdString())
                .value_or(BugStatus::New),
            entry["fixedIn"].toString().toStdString(), entry["note"].toString().toStdString()};
}

void TriageNotes::setBug(const TriageGroup& group, const BugNote& note) {
    QJsonObject entry = entryOf(group).toObject();
    entry["status"] = bugStatusNames[static_cast<size_t>(note.status)].data();
    entry["fixedIn"] = QString::fromStdString(note.fixedIn);
    entry["note"] = QString::fromStdString(note.text);
    setEntry("bugs", QString::fromStdString(group.key), entry);
    if (document_.contains(bySentence)) {
        setEntry(bySentence, sentenceKey(group), QJsonValue::Undefined);
    }
}

QJsonValue TriageNotes::entryOf(const TriageGroup& group) const {
    const QJsonObject bugs = document_["bugs"].toObject();
    std::vector keys{group.key};
    append(keys, group.formerKeys);
    for (const std::string& key : keys) {
        const QString own = QString::fromStdString(key);
        // Files hold such keys for a bug that was seen in the game's resolver.
        const QString inResolver = QString(own).replace("harness/", "resolver/");
        if (bugs.contains(own) || bugs.contains(inResolver)) {
            return bugs[bugs.contains(own) ? own : inResolver];
        }
    }
    return document_[bySentence][sentenceKey(group)];
}

std::map<std::string, std::string> TriageNotes::merges() const {
    std::map<std::string, std::string> all;
    const QJsonObject entries = document_["merges"].toObject();
    for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
        if (entry->isString()) {
            all.emplace(entry.key().toStdString(), entry->toString().toStdString());
        }
    }
    return all;
}

void TriageNotes::merge(const std::string& key, const std::string& into) {
    // A group may stand for one that has no report now, and then takes all that was merged into that one
    // along.
    auto links = merges();
    std::string root = key;
    while (auto link = links.extract(root)) {
        root = link.mapped();
    }
    setEntry("merges", QString::fromStdString(root), QString::fromStdString(into));
}

void TriageNotes::unmerge(const TriageGroup& member) {
    std::vector keys{member.key};
    append(keys, member.formerKeys);
    for (const std::string& key : keys) {
        setEntry("merges", QString::fromStdString(key), QJsonValue::Undefined);
    }
}

bool TriageNotes::hasBookmarks() const { return !document_["bookmarks"].toObject().isEmpty(); }

bool TriageNotes::isBookmarked(const Hand& hand) const {
    return hasBookmarks() && document_["bookmarks"][contentKey(hand)].isObject();
}

void TriageNotes::setBookmarked(const Hand& hand, bool marked) {
    const QJsonObject entry{{"id", QString::fromStdString(hand.id.value_or("").substr(0, 200))}};
    setEntry("bookmarks", contentKey(hand), marked ? QJsonValue(entry) : QJsonValue(QJsonValue::Undefined));
}

/// Inserting an undefined value removes the key.
void TriageNotes::setEntry(const QString& section, const QString& key, const QJsonValue& value) {
    QJsonObject entries = document_.value(section).toObject();
    entries.insert(key, value);
    document_[section] = entries;
}

} // namespace cascade
