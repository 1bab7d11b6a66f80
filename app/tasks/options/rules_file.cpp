#include "app/tasks/options/rules_file.h"

#include "app/tasks/options/game_fit.h"

namespace cascade {

std::string fileOf(const Ruleset& rules, const std::string& rulesPath) {
    if (namesTheDemo(rulesPath)) {
        return {};
    }
    const QDir folder(QString::fromStdString(rulesPath));
    if (rulesPath.empty() || !folder.exists()) {
        return rulesPath;
    }
    for (const QString& name : folder.entryList({"*.json"}, QDir::Files, QDir::Name)) {
        std::vector<Problem> warnings;
        std::string file = folder.filePath(name).toStdString();
        if (const auto own = loadRuleset(file, warnings); own && own->builds == rules.builds) {
            return file;
        }
    }
    return {};
}

} // namespace cascade
