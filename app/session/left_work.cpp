#include "app/session/left_work.h"

#include "app/tasks/options/project_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>

namespace cascade::gui {
namespace {

constexpr auto lastProjectKey = "work/last-project";

/// A path cannot be a key: its slashes would make groups, and its case may be lost.
QString workKey(const std::string& project) {
    return "work/" + QCryptographicHash::hash(QByteArray::fromStdString(project), QCryptographicHash::Sha256)
                         .toHex()
                         .left(16);
}

QString absolutePath(std::string_view path) {
    return QFileInfo(QString::fromStdString(std::string(path))).absoluteFilePath();
}

} // namespace

LeftWork LeftWork::read(const QSettings& settings, const std::string& project) {
    const auto value = [&](const char* name) { return settings.value(workKey(project) + "/" + name); };
    const QString hand = value("hand").toString();
    return {value("files").toStringList(),
            value("page").toString(),
            hand.isEmpty() ? std::nullopt : std::optional(hand.toStdString()),
            value("hand-file").toString(),
            value("ordinal").toULongLong(),
            value("row").toInt(),
            QJsonDocument::fromJson(value("options").toString().toUtf8()).object(),
            value("resolver-folder").toString()};
}

void LeftWork::write(QSettings& settings, const std::string& project) const {
    const auto set = [&](const char* name, const QVariant& value) {
        settings.setValue(workKey(project) + "/" + name, value);
    };
    settings.setValue(lastProjectKey, QString::fromStdString(project));
    set("files", files);
    set("page", page);
    set("hand", QString::fromStdString(hand.value_or("")));
    set("hand-file", handFile);
    set("ordinal", static_cast<qulonglong>(ordinal));
    set("row", row);
    set("options", QString::fromUtf8(QJsonDocument(options).toJson(QJsonDocument::Compact)));
    set("resolver-folder", resolverFolder);
}

std::string LeftWork::lastProject(const QSettings& settings) {
    return settings.value(lastProjectKey).toString().toStdString();
}

void LeftWork::noteHands(Session& session) {
    const OpenHands& hands = session.hands();
    QStringList open;
    for (const std::string& path :
         hands.recordingPath().empty() ? hands.paths() : std::vector{hands.recordingPath()}) {
        if (const QFileInfo file(QString::fromStdString(path)); file.isFile() || file.isDir()) {
            open << file.absoluteFilePath();
        }
    }
    const Evaluation* shown = session.cursor().unsaved() ? nullptr : session.cursor().hand();
    // No hand is shown while the same files reload, and that must not erase the noted one.
    if (std::exchange(files, open) != open || shown != nullptr) {
        hand = shown != nullptr ? shown->hand.id : std::nullopt;
        handFile = shown != nullptr ? absolutePath(shown->hand.origin.file.text()) : QString();
        ordinal = shown != nullptr ? shown->hand.origin.ordinal : 0;
        row = session.cursor().row();
    }
}

void LeftWork::noteFit(const GameFit& fit, bool changed) {
    GameFit plain;
    if (!fit.projectPath.empty() && !applyProject(fit.projectPath, allFitOptions, plain)) {
        return;
    }
    const QJsonObject given = projectMembers(plain);
    const QJsonObject own = projectMembers(fit);
    const QJsonObject before = std::exchange(options, {});
    for (const QString& name : own.keys()) {
        if (own[name] != given[name] && (changed || before.contains(name))) {
            options[name] = own[name];
        }
    }
    resolverFolder = QDir(QString::fromStdString(fit.resolverFolder)).absolutePath();
}

OrProblem<GameFit> LeftWork::fit(const std::string& project) const {
    GameFit fit;
    return (project.empty() ? OrProblem<void>() : applyProject(project, allFitOptions, fit))
        .and_then([&] { return applyMembers(options, resolverFolder, fit); })
        .map([&] { return fit; });
}

Landing::Wish LeftWork::place() const {
    if (!QFileInfo::exists(handFile)) {
        return {};
    }
    return {hand, Origin{.file = Name(handFile.toStdString()), .ordinal = ordinal}, atRow(row)};
}

} // namespace cascade::gui
