#pragma once

#include "app/session/session.h"

#include <QJsonObject>
#include <QSettings>

namespace cascade::gui {

/// What was open, as the user's settings keep it for each project, and once for work without a project.
struct LeftWork {
    QStringList files;
    QString page;
    std::optional<std::string> hand;
    QString handFile;
    uint64_t ordinal = 0;
    int row = -1;
    /// The options that were set otherwise than the project has them, as a project file would give them.
    QJsonObject options;
    QString resolverFolder;

    static LeftWork read(const QSettings& settings, const std::string& project);
    /// This also makes `project` the last one.
    void write(QSettings& settings, const std::string& project) const;
    /// Empty if the last work had none.
    static std::string lastProject(const QSettings& settings);

    void noteHands(Session& session);
    /// `changed` says that the options differ from those noted last. If they do not, a new difference from
    /// the project comes from an edit of its file, and is not kept as an option of the user.
    void noteFit(const GameFit& fit, bool changed);
    /// The project as it is now, under `options`. Wherever its resolver comes from, it needs approval.
    OrProblem<GameFit> fit(const std::string& project) const;
    Landing::Wish place() const;
};

} // namespace cascade::gui
