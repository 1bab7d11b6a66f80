#include "app/tasks/goldens/rejections.h"

#include "app/tasks/triage/triage_notes.h"

namespace cascade {
namespace {

constexpr auto rejectedSection = "rejected";

std::string effectKeyOf(const ChangeCause& cause) {
    return cause.subject ? effectKey(cause.subject->place, cause.subject->id) : "";
}

} // namespace

OrProblem<Rejections> Rejections::load(const std::vector<std::string>& goldenPaths) {
    Rejections rejections;
    rejections.path_ = TriageNotes::pathFor(goldenPaths);
    return rejections.update({}).map([&] { return rejections; });
}

/// More hands or other rules can refine a cause, and with it its key.
bool Rejections::isOf(const std::string& key, const Rejection& rejection, const ChangeCause& cause) {
    const bool mayBeRefined = !rejection.explained || !cause.explained || rejection.title == cause.title;
    return key == cause.key || (cause.subject && rejection.effect == effectKeyOf(cause) && mayBeRefined);
}

std::optional<std::string> Rejections::commentOn(const ChangeCause& cause) const {
    const auto* found = firstWhere(all_, [&](const auto& own) { return isOf(own.first, own.second, cause); });
    return found != nullptr ? std::optional(found->second.comment) : std::nullopt;
}

OrProblem<void> Rejections::set(const ChangeCause& cause, const std::optional<std::string>& comment) {
    return update([&] {
        std::erase_if(all_, [&](const auto& own) { return isOf(own.first, own.second, cause); });
        if (comment) {
            all_[cause.key] = {cause.title, effectKeyOf(cause), cause.explained, *comment};
        }
    });
}

OrProblem<std::vector<std::string>> Rejections::forgetWhatIsGone(const RunComparison& comparison) {
    std::vector<std::string> titles;
    const bool sawEveryGolden = comparison.errors == 0 && comparison.unusedGoldens.empty() &&
                                comparison.tally.count(Change::NotCompared) == 0;
    const auto forget = [&] {
        std::erase_if(all_, [&](const auto& own) {
            const bool gone =
                sawEveryGolden && std::ranges::none_of(comparison.causes, [&](const ChangeCause& cause) {
                    return isOf(own.first, own.second, cause);
                });
            if (gone) {
                titles.push_back(own.second.title);
            }
            return gone;
        });
    };
    return update(forget).map([&] { return titles; });
}

OrProblem<void> Rejections::update(const std::function<void()>& edit) {
    return TriageNotes::load(path_).and_then([&](TriageNotes notes) -> OrProblem<void> {
        const QJsonObject before = notes.section(rejectedSection);
        all_.clear();
        for (auto entry = before.begin(); entry != before.end(); ++entry) {
            const QJsonObject own = entry->toObject();
            const auto text = [&](const char* name) { return own[name].toString().toStdString(); };
            all_[entry.key().toStdString()] = {text("cause"), text("effect"), own["explained"].toBool(),
                                               text("comment")};
        }
        if (!edit) {
            return {};
        }
        edit();
        QJsonObject after;
        for (const auto& [key, own] : all_) {
            after[QString::fromStdString(key)] =
                QJsonObject{{"cause", QString::fromStdString(own.title)},
                            {"effect", QString::fromStdString(own.effect)},
                            {"explained", own.explained},
                            {"comment", QString::fromStdString(own.comment)}};
        }
        notes.setSection(rejectedSection, after);
        if (after != before && path_.empty()) {
            return problemWith("", "a rejection is kept beside the goldens, so they have to be in a file");
        }
        return after != before ? notes.save(path_) : OrProblem<void>();
    });
}

} // namespace cascade
