#include "app/tasks/triage/save_calibration.h"

#include "model/laws/law_words.h"
#include "model/rules/rule_words.h"
#include "model/text/numbers.h"
#include "model/text/spelling.h"
#include "recorder/files/atomic_file.h"
#include "recorder/files/read_file.h"
#include "recorder/input/json_file_kind.h"
#include "recorder/json/rule_json.h"
#include "recorder/json/ruleset_text.h"
#include "recorder/output/ruleset_splice.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <fmt/format.h>

namespace cascade {
namespace {

/// What one ruleset says of an inference's subject.
struct Stated {
    RulesetMember member;
    /// Set for an effect.
    std::optional<Place> place;
    std::optional<Rule> rule;
    std::string json;
    /// As a note gives it. Empty if the ruleset says nothing.
    std::string words;

    /// For laws: how their note ends.
    std::string ending;

    bool sameAs(const Stated& other) const {
        return words == other.words && rule == other.rule && ending == other.ending;
    }
};

QJsonValue jsonValueOf(std::string_view json) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(fmt::format("[{}]", json))).array().at(0);
}

/// An id matches in any letter case, so a second spelling would take the first one's hands.
Name idAsSpeltIn(const Ruleset& rules, Place place, Name id) {
    const auto& table = rules.at(place);
    const auto alike = std::ranges::find_if(
        table, [&](const auto& entry) { return equalIgnoringCase(entry.first.text(), id.text()); });
    return table.contains(id) || alike == table.end() ? id : alike->first;
}

Stated statedIn(const Ruleset& rules, std::string_view subject) {
    const size_t dot = subject.find('.');
    Stated stated{
        .member = {dot == std::string_view::npos ? "" : subject.substr(0, dot), subject.substr(dot + 1)}};
    for (const Place place : allPlaces) {
        if (stated.member.section == tableNameOf(place)) {
            const Name id = idAsSpeltIn(rules, place, Name(stated.member.name));
            stated.member.name = id.text();
            stated.place = place;
            stated.rule = ruleOf(rules, place, id);
            stated.words = stated.rule ? sentenceOf(*stated.rule) : "";
            return stated;
        }
    }
    stated.json = memberOf(rules.original, stated.member);
    if (stated.member.section == lawsSection) {
        const auto laws = lawsOf(rules, Name(stated.member.name));
        stated.json = laws.empty() ? "" : lawsJson(laws);
        stated.words = sentenceOf(laws);
        stated.ending = noteEnding(finePrintOf(laws));
        return stated;
    }
    const QJsonValue value = jsonValueOf(stated.json);
    stated.words = value.isDouble() ? readable(value.toDouble()) : value.toVariant().toString().toStdString();
    return stated;
}

/// A note is "SUBJECT: CERTAINTY: DETAIL", and its detail starts or ends with the value that was written.
bool vouchesFor(QString note, std::string_view subject, const Stated& stated) {
    if (!note.endsWith(QString::fromStdString(stated.ending)) ||
        (stated.ending.empty() && note.endsWith(']'))) {
        return false;
    }
    note.chop(QString::fromStdString(stated.ending).size());
    static const QRegularExpression thousands(R"((?<=\d),(?=\d))");
    const QString value = QRegularExpression::escape(QString::fromStdString(stated.words).remove(thousands));
    const QRegularExpression gives(
        QString(R"(^: [a-z ]+: (%1([,:] | in | \(\d)|.*(written as|;) %1$))").arg(value));
    return note.remove(0, QString::fromUtf8(subject).size()).remove(thousands).contains(gives);
}

constexpr RulesetMember notesMember{.name = "notes"};

std::string withNotes(const std::string& ruleset, const QJsonArray& notes) {
    QByteArrayList lines;
    for (const auto& note : notes) {
        lines << "\n    " + QJsonDocument(QJsonArray{note}).toJson(QJsonDocument::Compact).mid(1).chopped(1);
    }
    return withMember(ruleset, notesMember, "[" + lines.join(',').toStdString() + "\n  ]");
}

class RulesetUpdate {
public:
    RulesetUpdate(std::string text, const Ruleset& old, const Ruleset& learned)
        : saved_{.text = std::move(text), .wasThere = true}, old_(old), learned_(learned) {
        const QJsonValue notes = jsonValueOf(memberOf(old.original, notesMember));
        notes_ = notes.isArray() || notes.isUndefined() ? notes.toArray() : QJsonArray{notes};
    }

    void take(const Inference& inference, const std::string& note) {
        const Stated before = statedIn(old_, inference.subject);
        const Stated now = statedIn(learned_, inference.subject);
        const auto oldNote = noteStarting(inference.subject + ": ");
        if (!before.words.empty()) {
            // A note leaves out a rule's fine print, so it cannot tell who wrote that.
            const bool byHand = oldNote == notes_.end() ||
                                !vouchesFor(oldNote->toString(), inference.subject, before) ||
                                (before.words == now.words && before.rule && now.rule &&
                                 withoutDoubts(*before.rule) != withoutDoubts(*now.rule));
            const bool showsNothing = inference.certainty == Certainty::Unseen ||
                                      inference.certainty == Certainty::TooRare ||
                                      inference.certainty == Certainty::Unproven ||
                                      (now.words.empty() && inference.certainty != Certainty::Varies);
            if (!showsNothing && byHand && !before.sameAs(now) &&
                inference.certainty != Certainty::NotUnderstood) {
                saved_.disagreements.push_back(fmt::format("{} was written by hand, so it stays \"{}\"; the "
                                                           "hands show \"{}\". To take that, delete it and "
                                                           "calibrate again",
                                                           inference.subject, before.words,
                                                           inference.detail));
            }
            if (byHand || showsNothing) {
                keptOthers_ |= !before.sameAs(now);
                return;
            }
        }
        notes_.insert(oldNote == notes_.end() ? oldNote : notes_.erase(oldNote),
                      QString::fromStdString(note));
        if (!before.sameAs(now) && inference.certainty != Certainty::Unseen) {
            write(inference.subject, before, now);
        }
    }

    /// `verdict` is the note on the learned ruleset as a whole.
    SavedCalibration finish(const std::string& verdict) {
        if (const auto stale = noteStarting(std::string(verdictOpening)); stale != notes_.end()) {
            notes_.erase(stale);
        }
        if (!keptOthers_) {
            notes_.append(QString::fromStdString(verdict));
        }
        if (old_.learned && memberOf(saved_.text, {.name = "wary"}).empty()) {
            saved_.text = withMember(saved_.text, {.name = "wary"}, "true");
        }
        saved_.text = withNotes(saved_.text, notes_);
        return saved_;
    }

private:
    QJsonArray::iterator noteStarting(const std::string& start) {
        return std::find_if(notes_.begin(), notes_.end(), [&](const auto& note) {
            return note.toString().startsWith(QString::fromStdString(start));
        });
    }

    void write(const std::string& subject, const Stated& before, const Stated& now) {
        saved_.text = now.place && now.rule
                          ? withRule(saved_.text, *now.place, Name(before.member.name), *now.rule)
                          : withMember(saved_.text, before.member, now.json);
        // What a rule may alter, and where a law was put to the test, differ with every run and are no news.
        if (before.words == now.words) {
            return;
        }
        saved_.changes.push_back(fmt::format("{}: {} → {}", subject,
                                             before.words.empty() ? "not stated" : before.words,
                                             now.words.empty() ? "not stated" : now.words));
    }

    SavedCalibration saved_;
    const Ruleset& old_;
    const Ruleset& learned_;
    QJsonArray notes_;
    /// The result differs from the learned ruleset, so what is known of that does not hold for it.
    bool keptOthers_ = false;
};

} // namespace

std::string withApprovedRule(const std::string& text, const Ruleset& old, Place place, Name id,
                             const Rule& rule) {
    const std::string subject = fmt::format("{}.{}", tableNameOf(place), id.text());
    std::string edited = withRule(text, place, id, rule);
    QJsonArray notes = jsonValueOf(memberOf(text, notesMember)).toArray();
    for (QJsonValueRef note : notes) {
        if (note.toString().startsWith(QString::fromStdString(subject + ": ")) &&
            vouchesFor(note.toString(), subject, statedIn(old, subject))) {
            note = QString::fromStdString(
                fmt::format("{}: approved: {}, with its goldens", subject, sentenceOf(rule)));
            return withNotes(edited, notes);
        }
    }
    return edited;
}

OrProblem<SavedCalibration> laidOver(const std::string& text, const std::string& path,
                                     const CalibrationRun& run) {
    if (text.find_first_not_of(" \t\r\n") == std::string::npos) {
        return SavedCalibration{.text = run.text()};
    }
    std::vector<Problem> warnings;
    const auto old = parseRuleset(text, "", warnings);
    if (!old || kindOfJsonFile(path) == JsonFileKind::Project) {
        return problemWith(path, "was left as it is, since it is not a ruleset: " +
                                     (old ? "it is a project file" : old.error().text()));
    }
    if (run.read.errors > 0) {
        return problemWith(path, "was left as it is, since some input could not be read");
    }
    return parseRuleset(run.text(), path, warnings).map([&](const Ruleset& learned) {
        RulesetUpdate update(text, *old, learned);
        const std::vector<std::string> notes = run.notes();
        for (size_t i = 0; i < run.calibration.inferences.size(); ++i) {
            update.take(run.calibration.inferences[i], notes[i]);
        }
        return update.finish(notes.back());
    });
}

OrProblem<SavedCalibration> saveCalibration(const std::string& path, const CalibrationRun& run) {
    auto file = AtomicFile::create(path, Existing::Replace);
    if (!file) {
        return tl::unexpected(file.error());
    }
    return (FileStamp::of(path) == FileStamp() ? OrProblem<std::string>() : readSmallFile(path))
        .and_then([&](const std::string& text) { return laidOver(text, path, run); })
        .and_then([&](const SavedCalibration& saved) {
            return file->write(saved.text).and_then([&] { return file->commit(); }).map([&] {
                return saved;
            });
        });
}

} // namespace cascade
